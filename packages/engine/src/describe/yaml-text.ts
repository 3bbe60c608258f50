import { stringify } from 'yaml';
import { intendedNumber } from '../base/numbers';

/** What a terminal would obey or a YAML reader refuse, besides the control characters that JSON escapes. */
const UNSAFE = /[\u007f-\u009f\u2028-\u202e\u2066-\u2069\ufeff\ufffe\uffff]/g;
// eslint-disable-next-line no-control-regex -- these are what is to be found
const CONTROLS = /[\u0000-\u0008\u000b-\u001f]/;

export const isPrintable = (text: string): boolean => text.search(UNSAFE) < 0 && !CONTROLS.test(text);

/** Text in double quotes, on one line. */
function quoted(text: string): string {
  return JSON.stringify(text).replace(UNSAFE, (found) => `\\u${found.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** A value as one line of YAML that reads back as itself. Text has quotes only where it needs them. */
export function inline(value: unknown, inFlow = false): string {
  if (Array.isArray(value)) return `[${value.map((item) => inline(item, true)).join(', ')}]`;
  if (typeof value === 'object' && value !== null)
    return `{ ${Object.entries(value)
      .map(([key, item]) => `${inline(key, true)}: ${inline(item, true)}`)
      .join(', ')} }`;
  if (typeof value !== 'string') return String(value);
  const isPlain =
    isPrintable(value) &&
    !/[\n\t]|^(yes|no|<<)$/i.test(value) &&
    intendedNumber(value) === undefined &&
    !(inFlow && /[,[\]{}]/.test(value)) &&
    (/^[a-z]\w{5,}$/i.test(value) || stringify(value, { lineWidth: 0 }) === `${value}\n`);
  return isPlain ? value : quoted(value);
}

/** The header and the lines of text that is written as a block, if it has several lines and can be. */
export function literalBlock(text: string): { header: string; lines: string[] } | undefined {
  const body = text.replace(/\n$/, '');
  if (!body.includes('\n') || /^\s|\n\s*$/.test(body) || !isPrintable(body)) return undefined;
  return { header: body === text ? '|-' : '|', lines: body.split('\n') };
}

/** Text that is safe after a `#`. */
export function commentText(text: string): string {
  return text.replace(/\s+/g, ' ').replace(UNSAFE, '').replace(new RegExp(CONTROLS, 'g'), '');
}
