// The one table of what is a pack's file. Loading, watching, the editors and export all go by it.

export const MANIFEST = 'pack.yaml';
export const LOCALES = 'locales';

const SCRIPT = 'text/javascript';

/** For each role that a file can have, its media type by its extension. */
export const FILE_TYPES = {
  content: { yaml: 'application/yaml', yml: 'application/yaml' },
  translation: { po: 'text/x-gettext-translation' },
  code: { js: SCRIPT, cjs: SCRIPT, mjs: SCRIPT, ts: SCRIPT, cts: SCRIPT, mts: SCRIPT },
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

export type FileRole = keyof typeof FILE_TYPES;

const extensionOf = (name: string): string => /\.([^./\\]*)$/.exec(name)?.[1]!.toLowerCase() ?? '';

/** The role that a file of this name would have, in any letter case. */
export function roleOfName(name: string): FileRole | undefined {
  return (Object.keys(FILE_TYPES) as FileRole[]).find((role) => Object.hasOwn(FILE_TYPES[role], extensionOf(name)));
}

/** Such as `image/png`. */
export function mediaTypeOf(name: string): string | undefined {
  const role = roleOfName(name);
  return role && (FILE_TYPES[role] as Record<string, string>)[extensionOf(name)];
}

/** Whether a file or a folder of this name is passed over, with all that is in it. */
export const isIgnoredName = (name: string): boolean => name.startsWith('.') || name === 'node_modules';

/**
 * The role of the file at this path inside a pack, or undefined if it is no part of the pack. A folder with a manifest
 * of its own is another pack, which a path cannot show but for the manifest itself: `listPackFiles` knows the rest.
 */
export function roleOfPath(path: string): FileRole | undefined {
  const names = path.split('/');
  if (names.some(isIgnoredName) || (names.length > 1 && names.at(-1) === MANIFEST)) return undefined;
  const role = roleOfName(path);
  return role !== 'translation' || (names.length === 2 && names[0] === LOCALES) ? role : undefined;
}

/** Whether files of this role are what a pack is loaded from, and so are read as text by the engine. */
export const isSourceRole = (role: FileRole | undefined): boolean => role === 'content' || role === 'translation';
