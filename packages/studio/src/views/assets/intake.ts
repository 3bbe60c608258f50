// Checks a file that an author gives, before anything is changed.
import type { Path } from '@turnwright/authoring/yaml/edit';
import { limits } from '@turnwright/engine/base/limits';
import { FILE_TYPES, mediaTypeOf, roleOfName } from '@turnwright/engine/base/pack-files';
import { UsageError } from '@turnwright/engine/base/usage-error';
import { extname } from 'pathe';
import { bytesOfFile, sizeInWords } from '../../controls';
import { isText, type Changes } from '../../project/content';
import type { Project } from '../../project/project';
import type { Studio } from '../../studio';
import type { FileChanges } from '../../worker/requests/media-files';

export type Sort = 'image' | 'sound' | 'font';

const SORTS: Record<Sort, { noun: string; formats: string; smaller: string }> = {
  image: { noun: 'picture', formats: 'PNG, JPEG, WebP, AVIF, GIF or SVG', smaller: 'Save it smaller, or as WebP.' },
  sound: { noun: 'sound', formats: 'MP3, Ogg, Opus, M4A or WAV', smaller: 'Shorten it, or save it as MP3.' },
  font: { noun: 'font', formats: 'WOFF2, WOFF, TTF or OTF', smaller: 'Look for it as WOFF2.' },
};

export const nounOf = (sort: Sort): string => SORTS[sort].noun;

/** For a file picker. */
export const acceptOf = (...sorts: Sort[]): string =>
  sorts.flatMap((sort) => Object.keys(FILE_TYPES[sort]).map((ending) => `.${ending}`)).join();

/** Has the browser read it as a player's will. In an `img`, an SVG runs no script and fetches nothing. */
async function tryOut(sort: Sort, bytes: Uint8Array, type: string): Promise<unknown> {
  if (sort === 'font') return new FontFace('trial', bytes as BufferSource).load();
  const element = sort === 'image' ? new Image() : new Audio();
  // That this browser lacks a format says nothing of the file.
  if (element instanceof Audio && !element.canPlayType(type)) return undefined;
  const address = URL.createObjectURL(new Blob([bytes as BlobPart], { type }));
  return new Promise((resolve, reject) => {
    Object.assign(element, {
      onload: resolve,
      onloadedmetadata: resolve,
      onerror: reject,
      preload: 'metadata',
      src: address,
    });
  }).finally(() => URL.revokeObjectURL(address));
}

/** Throws a UsageError unless it is of one of these sorts, and can be used. */
export async function takeIn(file: File, sorts: Sort[]): Promise<{ sort: Sort; bytes: Uint8Array }> {
  const sort = sorts.find((each) => each === roleOfName(file.name));
  if (!sort) {
    const help = sorts.map((each) => `A ${SORTS[each].noun} can be ${SORTS[each].formats}.`).join(' ');
    throw new UsageError(
      `${file.name} is not a ${sorts.map(nounOf).join(' or ')} that a game can use.`,
      roleOfName(file.name) === 'font' ? 'A font is chosen under Theme.' : help,
    );
  }
  if (file.size > limits.mediaFileBytes)
    throw new UsageError(
      `${file.name} is too large: it has ${sizeInWords(file.size)}, and one file may have ${sizeInWords(limits.mediaFileBytes)}.`,
      SORTS[sort].smaller,
    );
  try {
    const bytes = await bytesOfFile(file);
    await tryOut(sort, bytes, mediaTypeOf(file.name)!);
    return { sort, bytes };
  } catch {
    const help = `It may be damaged, or another sort of file under that name. Save it again as ${SORTS[sort].formats}.`;
    throw new UsageError(
      `${file.name} ${file.size === 0 ? 'is empty' : `cannot be opened as a ${nounOf(sort)}`}.`,
      help,
    );
  }
}

export const mediaSizeOf = (project: Project): number =>
  project.paths.reduce((sum, path) => sum + (isText(path) ? 0 : project.bytes(path)!.length), 0);

/** Changes with the bytes of their new files. Throws a UsageError if the project has no room for them. */
export function withBytes(
  project: Project,
  { changes, targets }: FileChanges,
  contents: Uint8Array[],
): { changes: Changes } {
  const all = { ...changes, ...Object.fromEntries(targets.map((path, index) => [path, contents[index]!])) };
  const growth = Object.entries(all).reduce(
    (sum, [path, bytes]) => sum + (isText(path) ? 0 : (bytes?.length ?? 0) - (project.bytes(path)?.length ?? 0)),
    0,
  );
  if (growth > 0 && mediaSizeOf(project) + growth > limits.mediaBytes)
    throw new UsageError(
      `The game's pictures, sounds and fonts would pass their limit of ${sizeInWords(limits.mediaBytes)}.`,
      'Delete some, or make them smaller.',
    );
  return { changes: all };
}

/** Checks a file, and has the value at `path` name it in place of the one that it named. Throws a UsageError. */
export async function replaceFile(
  studio: Studio,
  label: string,
  path: Path,
  file: File,
  sort: Sort,
  stem: string,
): Promise<void> {
  const { bytes } = await takeIn(file, [sort]);
  const name = stem + extname(file.name).toLowerCase();
  await studio.make(label, async () =>
    withBytes(studio.project, await studio.ask('fileReplacement', { path, name }), [bytes]),
  );
}
