import type { Node } from '../base/node';
import type { Problems } from '../base/problems';
import { oneOf, quote } from '../base/words';

/** The sorts of file that content can name, each with its media types by the end of a name. */
const MEDIA = {
  image: {
    png: 'image/png',
    jpg: 'image/jpeg',
    jpeg: 'image/jpeg',
    webp: 'image/webp',
    avif: 'image/avif',
    gif: 'image/gif',
    svg: 'image/svg+xml',
  },
  sound: { mp3: 'audio/mpeg', ogg: 'audio/ogg', opus: 'audio/ogg', m4a: 'audio/mp4', wav: 'audio/wav' },
  font: { woff2: 'font/woff2', woff: 'font/woff', ttf: 'font/ttf', otf: 'font/otf' },
  style: { css: 'text/css' },
};

export type Media = keyof typeof MEDIA;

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

/** The media type of a path, if it is a file of this sort. */
export function mediaTypeOf(path: string, media: Media): string | undefined {
  return Object.entries(MEDIA[media]).find(([ending]) => path.toLowerCase().endsWith(`.${ending}`))?.[1];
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

/** The file that a node names. Whether it is there is checked apart. */
export function readFileName(
  node: Node,
  media: Media,
  packs: ReadonlyMap<string, unknown>,
  problems: Problems,
): NamedFile | undefined {
  if (node.string === undefined) return undefined;
  const path = pathInPack(node.string.trim());
  const type = path && mediaTypeOf(path, media);
  if (path && type) return { key: fileKeyOf(node, packs)!, folder: node.file.folder, path, media, type, node };
  if (path === undefined) {
    const help = 'Put a copy inside the folder of the pack, and write its path from there, as in `pictures/hall.png`.';
    problems.error('file-outside', node, `${quote(node.text)} is outside the pack's folder.`, help);
  } else {
    const endings = oneOf(Object.keys(MEDIA[media]).map((ending) => `.${ending}`));
    const help = `Write the whole name of a file that ends in ${endings}. Convert any other sort first.`;
    problems.error('file-type', node, `${quote(node.text)} is no ${media} file that a page can use.`, help);
  }
  return undefined;
}
