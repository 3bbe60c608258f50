import { strFromU8, strToU8, unzipSync, zipSync, type Zippable } from 'fflate';

const INDEX = 'index.html';
/** A fixed time makes the same page the same zip. */
const ZIP_TIME = new Date(2000, 0, 1);
/** Other pictures, sounds and fonts are packed already. */
const PACKS_WELL = /\.(svg|wav|ttf|otf)$/i;

/** A page as itch.io takes it, with the files that stand beside it. */
export function zipOfPage(html: string, beside: ReadonlyMap<string, Uint8Array> = new Map()): Uint8Array {
  const entries: Zippable = { [INDEX]: strToU8(html) };
  for (const [path, bytes] of beside) entries[path] = [bytes, { level: PACKS_WELL.test(path) ? 6 : 0 }];
  return zipSync(entries, { level: 9, mtime: ZIP_TIME });
}

/** Empty if anything has been added to the zip. Throws for what is no zip. */
export function pageInZip(bytes: Uint8Array): string {
  const others: string[] = [];
  const { [INDEX]: page } = unzipSync(bytes, { filter: ({ name }) => name === INDEX || !others.push(name) });
  const html = page ? strFromU8(page) : '';
  const named = new Set(html.match(/(?<=")files\/[0-9a-f]{12}\/[\w.-]+(?=")/g));
  return others.every((name) => named.has(name)) ? html : '';
}
