import type { Problems } from '../base/problems';
import { SourceFile } from '../base/span';

function encodingOf(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  return bytes[0] === 0xfe && bytes[1] === 0xff ? 'utf-16be' : 'utf-8';
}

/** How many bytes decode without an error, found by halving, since a decoder does not say where it stopped. */
function soundLength(bytes: Uint8Array, encoding: string): number {
  let [good, bad] = [0, bytes.length + 1];
  while (bad - good > 1) {
    const middle = (good + bad) >> 1;
    try {
      new TextDecoder(encoding, { fatal: true }).decode(bytes.subarray(0, middle), { stream: true });
      good = middle;
    } catch {
      bad = middle;
    }
  }
  return good;
}

const withLineFeeds = (text: string): string => text.replace(/\r\n?/g, '\n');

/** A file's text with line feeds and no byte-order mark. `sound` is false if it has been reported as garbled. */
export function decode(
  bytes: Uint8Array,
  path: string,
  folder: string,
  problems: Problems,
): { file: SourceFile; sound: boolean } {
  const encoding = encodingOf(bytes);
  const text = withLineFeeds(new TextDecoder(encoding).decode(bytes));
  // A zero is what UTF-32, and UTF-16 without a byte-order mark, look like when read as something else.
  let bad = text.indexOf('\0');
  if (bad < 0 && text.includes('\ufffd')) {
    const start = bytes.subarray(0, soundLength(bytes, encoding));
    const before = withLineFeeds(new TextDecoder(encoding).decode(start, { stream: true }));
    if (before.length < text.length) bad = before.length;
  }
  if (bad < 0) return { file: new SourceFile(path, text, folder), sound: true };
  const file = new SourceFile(path, text.replaceAll('\0', ''), folder);
  const help = 'Save the file as UTF-8. Most editors offer that under "Save as" or "Encoding".';
  problems.error(
    'bad-encoding',
    { file, start: bad, end: bad + 1 },
    'This file is not saved as UTF-8, so its text would be garbled from here.',
    help,
  );
  return { file, sound: false };
}
