import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { toBase64 } from '@exodus/bytes/base64.js';
import { limits, quote, themeOf, UsageError, type Pack } from '@turnwright/engine';
import { textOf } from '@turnwright/engine/load/decode';
import { mebibytes, type FoundFile } from '../files/file-finder';
import type { GatheredFiles } from '../files/gather';

/** How a page has a pack's files. */
export interface PageFiles {
  /** Those of the images and sounds that play needs, by key. */
  addresses: Record<string, string> | undefined;
  icon: string | undefined;
  style: string;
  /** The sources that the policy must allow, by its directive. */
  allowed: Map<string, Set<string>>;
  /** What stands beside the page, by path. */
  beside: Map<string, Uint8Array>;
}

const DIRECTIVES = { image: 'img-src', sound: 'media-src', font: 'font-src', style: 'style-src' };

/** Opened by its own address an SVG is a document of the site, so one that may hold a script gets no such address. */
const MAY_RUN = /script|foreignObject|\son\w+\s*=|<!ENTITY|<\?xml-stylesheet|&#|xhtml/i;

function bytesOf(file: FoundFile): Uint8Array {
  try {
    return file.read();
  } catch (error) {
    const message = `${quote(file.path)} cannot be read: ${(error as Error).message}.`;
    throw new UsageError(message, 'Check that you are allowed to read it.');
  }
}

/** The hash keeps a browser from using an older file of that name, and the plain letters suit every site. */
function pathBeside({ path }: FoundFile, bytes: Uint8Array): string {
  const name = path.slice(path.lastIndexOf('/') + 1).replace(/[^\w.-]+/g, '_');
  return `files/${bytesToHex(sha256(bytes)).slice(0, 12)}/${name.slice(-60)}`;
}

function refuseTooLarge(files: GatheredFiles['files']): void {
  const total = [...files.values()].reduce((sum, { size }) => sum + size, 0);
  if (total <= limits.embeddedBytes) return;
  throw new UsageError(
    `This game's files have ${mebibytes(total)}, and one page holds at most ${mebibytes(limits.embeddedBytes)}.`,
    'Export it as a .zip, which has them beside the page.',
  );
}

/** Puts the files into the page, or else beside it. Throws a UsageError. */
export function placeFiles(pack: Pack, { files, style }: GatheredFiles, areBeside: boolean): PageFiles {
  if (!areBeside) refuseTooLarge(files);
  const allowed = new Map([[DIRECTIVES.image, new Set(['data:'])]]);
  const [beside, known] = [new Map<string, Uint8Array>(), new Map<FoundFile, string>()];
  const allow = ({ media }: Pick<FoundFile, 'media'>, source: string): void =>
    void allowed.set(DIRECTIVES[media], (allowed.get(DIRECTIVES[media]) ?? new Set<string>()).add(source));
  const place = (file: FoundFile): string => {
    const bytes = bytesOf(file);
    const isInside = !areBeside || (file.type === 'image/svg+xml' && MAY_RUN.test(textOf(bytes)));
    allow(file, isInside ? 'data:' : "'self'");
    if (isInside) return `data:${file.type};base64,${toBase64(bytes)}`;
    const path = pathBeside(file, bytes);
    beside.set(path, bytes);
    return path;
  };
  const addressOf = (file: FoundFile): string => known.get(file) ?? known.set(file, place(file)).get(file)!;

  const inPlay = pack.program.model.files.filter(
    ({ media, node }) => media === 'sound' || (media === 'image' && node.name !== 'icon'),
  );
  const addresses = inPlay.map(({ key }) => [key, addressOf(files.get(key)!)] as const);
  const icon = files.get(themeOf(pack).icon ?? '');
  const sheet = style(addressOf);
  // A style sheet may hold a font of its own.
  if (sheet) allow({ media: 'font' }, 'data:');
  return {
    addresses: addresses.length > 0 ? Object.fromEntries(addresses) : undefined,
    icon: icon && addressOf(icon),
    style: sheet,
    allowed,
    beside,
  };
}
