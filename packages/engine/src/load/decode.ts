import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import type { Problems } from '../base/problems';
import type { SourceFile } from '../base/span';
import { fileIn, type Source } from './source';

/** A file's text with line feeds and no byte-order mark, whichever way an editor has saved it. */
export const textOf = (bytes: Uint8Array): string => legacyHookDecode(bytes, 'utf-8').replace(/\r\n?/g, '\n');

/** A bad byte is read as U+FFFD. This turns each U+FFFD that was really written into U+FFFC, to tell them apart. */
const withoutWrittenMarks = (byte: number): number => (byte === 0xbd || byte === 0xfd ? byte - 1 : byte);

/** `sound` is false if the file has been reported as garbled. */
export function decode(
  bytes: Uint8Array,
  source: Source,
  folder: string,
  path: string,
  problems: Problems,
): { file: SourceFile; sound: boolean } {
  const text = textOf(bytes);
  // A zero is what UTF-32, and UTF-16 without a byte-order mark, look like when read as something else.
  let bad = text.indexOf('\0');
  if (bad < 0 && text.includes('\ufffd')) bad = textOf(bytes.map(withoutWrittenMarks)).indexOf('\ufffd');
  if (bad < 0) return { file: fileIn(source, folder, path, text), sound: true };
  const file = fileIn(source, folder, path, text.replaceAll('\0', ''));
  const help = 'Save the file as UTF-8. Most editors offer that under "Save as" or "Encoding".';
  problems.error(
    'bad-encoding',
    { file, start: bad, end: bad + 1 },
    'This file is not saved as UTF-8, so its text would be garbled from here.',
    help,
  );
  return { file, sound: false };
}
