import type { Node } from '../base/node';
import { FILE_TYPES, mediaTypeOf, roleOfName } from '../base/pack-files';
import type { Problems } from '../base/problems';
import { oneOf, quote } from '../base/words';

/** The roles of the files that content can name. */
export type Media = 'image' | 'sound' | 'font' | 'style';

/** A picture, a sound, a font or a style sheet that content names. The engine never reads one. */
export interface NamedFile {
  /** What the theme and the stage call it: the place of its pack in `packs`, a slash, and its path. */
  readonly key: string;
  /** That of the pack which names it. */
  readonly folder: string;
  readonly path: string;
  readonly media: Media;
  /** Such as `image/png`. */
  readonly type: string;
  /** Where it is named. */
  readonly node: Node;
}

/** A written path with `/` between its parts and no `.` or `..`. Undefined if it leads out of the pack. */
export function pathInPack(written: string): string | undefined {
  if (/^([\\/]|~[\\/]|[a-z][\w+.-]*:)/i.test(written)) return undefined;
  const parts: string[] = [];
  for (const part of written.normalize().split(/[\\/]/)) {
    if (part === '..' && parts.pop() === undefined) return undefined;
    if (!/^\.{0,2}$/.test(part)) parts.push(part);
  }
  return parts.join('/');
}

/** The key of the file that a node names. `packs` has the folders of the chain as its keys, in order. */
export function fileKeyOf({ string, file }: Node, packs: ReadonlyMap<string, unknown>): string | undefined {
  const path = string && pathInPack(string.trim());
  return path && `${[...packs.keys()].indexOf(file.folder)}/${path}`;
}

/** For a name that is no file's at all. */
const NO_PATHS: Partial<Record<Media, string>> = {
  image: 'The id of an image will not do here.',
  font: "For a font of the player's own, set `--font-text` in the theme's `css`.",
};

/** The file that a node names. Whether it is there is checked apart. */
export function readFileName(
  node: Node,
  media: Media,
  packs: ReadonlyMap<string, unknown>,
  problems: Problems,
): NamedFile | undefined {
  if (node.string === undefined) return undefined;
  const path = pathInPack(node.string.trim());
  const type = path && roleOfName(path) === media && mediaTypeOf(path);
  if (path && type) return { key: fileKeyOf(node, packs)!, folder: node.file.folder, path, media, type, node };
  if (path === undefined) {
    const help = 'Put a copy inside the folder of the pack, and write its path from there, as in `pictures/hall.png`.';
    problems.error('file-outside', node, `${quote(node.text)} is outside the pack's folder.`, help);
  } else {
    const endings = oneOf(Object.keys(FILE_TYPES[media]).map((ending) => `.${ending}`));
    const more = /^images\.|^[^.]*$/.test(path) ? NO_PATHS[media] : 'Convert any other sort first.';
    const help = `Write the whole name of a file that ends in ${endings}. ${more ?? ''}`.trim();
    problems.error('file-type', node, `${quote(node.text)} is no ${media} file that a page can use.`, help);
  }
  return undefined;
}
