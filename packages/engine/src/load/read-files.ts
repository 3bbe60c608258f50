import type { Problems } from '../base/problems';
import type { SourceFile } from '../base/span';
import { decode } from './decode';
import { listFiles, reportUnreadable, startOf } from './files';
import { listLocales } from './locales';
import type { PackReader } from './reader';
import type { Source } from './source';

export interface ReadFile {
  /** Inside its pack. */
  path: string;
  file: SourceFile;
  /** False if it has been reported as garbled. */
  sound: boolean;
}

/** The text of a pack's content files, in order. One that cannot be read is reported and left out. */
export function* readFiles(source: Source, folder: string, problems: Problems): Generator<ReadFile> {
  for (const { path } of listFiles(source, folder, problems) ?? []) {
    let bytes: Uint8Array;
    try {
      bytes = source.read(folder, path);
    } catch (error) {
      reportUnreadable(startOf(source, folder, path), error, problems);
      continue;
    }
    yield { path, ...decode(bytes, source.display(folder, path), folder, problems) };
  }
}

/** A reader of this source that gets its parsed files from `files`. */
export function readerOf(source: Source, files: PackReader['files']): PackReader {
  return {
    find: (reference, from) => source.find(reference, from),
    bundled: () => source.bundled(),
    locales: (folder) => listLocales(source, folder),
    files,
  };
}
