import { dataOfPage } from '@turnwright/authoring/export/html';
import { pageInZip, zipOfPage } from '@turnwright/authoring/export/zip';
import { readFileSync } from 'node:fs';
import { checkOutput, holdsData, writeOutput, type OutputKind } from '../host/write-file';

export const isZip = (path: string): boolean => /\.zip$/i.test(path);
const pageIn = (path: string, bytes: Buffer): string => (isZip(path) ? pageInZip(bytes) : bytes.toString());

const kindOf = (path: string): OutputKind => ({
  what: 'exported page',
  isOwn: (old) => dataOfPage(pageIn(path, old)) !== undefined,
});

/** The page that writing there would replace. Throws a UsageError if something else is in the way. */
export function earlierPage(path: string): string | undefined {
  checkOutput(path, kindOf(path));
  const bytes = holdsData(path) ? readFileSync(path) : undefined;
  return bytes?.some((byte) => byte > 32) ? pageIn(path, bytes) : undefined;
}

/** Gives the number of bytes written. */
export function writePage(path: string, html: string, files?: ReadonlyMap<string, Uint8Array>): number {
  const bytes = isZip(path) ? zipOfPage(html, files) : Buffer.from(html);
  writeOutput(path, bytes, kindOf(path));
  return bytes.length;
}
