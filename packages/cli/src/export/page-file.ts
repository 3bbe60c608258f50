import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { readFileSync } from 'node:fs';
import { checkOutput, holdsData, writeOutput, type OutputKind } from '../host/write-file';
import { dataOfPage } from './html';

const INDEX = 'index.html';
/** A fixed time makes the same page the same zip. */
const ZIP_TIME = new Date(2000, 0, 1);

const isZip = (path: string): boolean => /\.zip$/i.test(path);

/** A zip to which something has been added is no longer only a page. */
function pageIn(path: string, bytes: Buffer): string {
  if (!isZip(path)) return bytes.toString();
  const { [INDEX]: page, ...others } = unzipSync(bytes);
  return page && Object.keys(others).length === 0 ? strFromU8(page) : '';
}

const kindOf = (path: string): OutputKind => ({
  what: 'exported page',
  isOwn: (old) => dataOfPage(pageIn(path, old)) !== undefined,
});

/** The page that writing there would replace. Throws a UsageError if something else is in the way. */
export function earlierPage(path: string): string | undefined {
  checkOutput(path, kindOf(path));
  const bytes = holdsData(path) ? readFileSync(path) : undefined;
  return bytes?.toString().trim() ? pageIn(path, bytes) : undefined;
}

/** Gives the number of bytes written. */
export function writePage(path: string, html: string): number {
  const bytes = isZip(path) ? zipSync({ [INDEX]: strToU8(html) }, { level: 9, mtime: ZIP_TIME }) : strToU8(html);
  writeOutput(path, bytes, kindOf(path));
  return bytes.length;
}
