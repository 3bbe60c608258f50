import { distance } from 'fastest-levenshtein';

// eslint-disable-next-line no-control-regex -- these are what is to be found
const CONTROL = /[\u0000-\u0008\u000b-\u001f\u007f-\u009f]/;
const CONTROLS = new RegExp(CONTROL, 'g');

/** Drops control characters other than line break and tab, and trailing line breaks. */
export function cleanText(text: string): string {
  const clean = CONTROL.test(text) ? text.replace(CONTROLS, '') : text;
  let end = clean.length;
  while (end > 0 && clean.charCodeAt(end - 1) === 10) end--;
  return end < clean.length ? clean.slice(0, end) : clean;
}

/** The number of characters as the limits on size count them: code points, not UTF-16 units. */
export function characterCount(text: string): number {
  return /[\ud800-\udbff]/.test(text) ? [...text].length : text.length;
}

/** Something that an author or a player wrote, for use inside a message: in backticks, on one line, not too long. */
export function quote(text: string): string {
  const line = cleanText(text.slice(0, 200)).replace(/\s+/g, ' ');
  return `\`${line.length > 70 ? `${line.slice(0, 67)}...` : line}\``;
}

export function didYouMean(name: string): string {
  return `Did you mean ${quote(name)}?`;
}

/** "`a`, `b` or `c`", cut short after a dozen. */
export function oneOf(names: readonly string[], joint = 'or', more = (n: number): string => `${n} more`): string {
  const shown = names.slice(0, 14).map(quote);
  if (names.length > shown.length) shown.push(more(names.length - shown.length));
  return shown.length > 1 ? `${shown.slice(0, -1).join(', ')} ${joint} ${shown.at(-1)}` : shown.join('');
}

/** Their `ch` is a k. */
const HARD_CH = /(?:(?:mon|patri|matri|olig|hier|tetr|ex)arch|stomach|epoch|eunuch|\bloch|\bczech|mech|tech)$/i;

/** By the regular rules of English. Nouns in -o and -f follow none, and just take an s. */
export function pluralOf(noun: string): string {
  const end = noun.slice(-12);
  if (/(?:[^\WAEIOUaeiou\d]|[Qq]u)y$/.test(end)) return `${noun.slice(0, -1)}ies`;
  if (/quiz$/i.test(end)) return `${noun}zes`;
  return /(?:[sxz]|[cs]h)$/i.test(end) && !HARD_CH.test(end) ? `${noun}es` : `${noun}s`;
}

export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** The text with its first letter in upper case, after any quotation mark, unless a number comes first. */
export function withCapital(text: string, language?: string): string {
  return text.replace(/[\p{L}\p{N}]/u, (first) => (language ? first.toLocaleUpperCase(language) : first.toUpperCase()));
}

const sortedLetters = (word: string): string => [...word].sort().join('');

/** The known name that `name` is most likely a slip for. */
export function nearest(name: string, known: Iterable<string>): string | undefined {
  if (name.length > 100) return undefined;
  const written = name.toLowerCase().replace(/[\s-]+/g, '_');
  let best: string | undefined;
  let least = Math.max(1, Math.floor((written.length + 1) / 3)) + 0.5;
  for (const candidate of known) {
    if (candidate === name || Math.abs(candidate.length - written.length) > least) continue;
    const lower = candidate.toLowerCase();
    let cost = distance(written, lower);
    // Two letters swapped are one slip of the fingers.
    if (cost === 2 && sortedLetters(written) === sortedLetters(lower)) cost = 0.9;
    if (cost < least && cost < Math.max(written.length, lower.length)) [best, least] = [candidate, cost];
  }
  return best;
}
