import type { Node } from '../base/node';
import type { Problems } from '../base/problems';
import type { SourceFile } from '../base/span';
import type { LocaleFile } from '../model/language';
import type { Source } from './source';

export interface ParsedFile {
  /** Inside its pack. */
  path: string;
  file: SourceFile;
  /** Undefined if the file cannot be parsed, which has been reported. */
  documents: Node[] | undefined;
}

/** Where loading gets parsed files: from a Source, or from a bundle that needs no YAML parser. */
export interface PackReader extends Pick<Source, 'find' | 'bundled'> {
  /** A pack's content files in order, pack.yaml first. None if they cannot be read, which has been reported. */
  files(folder: string, problems: Problems): ParsedFile[];
  /** Its translations, which are asked for only when a game is played or checked. */
  locales(folder: string): LocaleFile[];
  /** Those of the engine's own words. */
  readonly engineLocales: readonly LocaleFile[];
}
