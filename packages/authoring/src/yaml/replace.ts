// The changes that put another value in a slot.
import { inline, isPrintable } from '@turnwright/engine/describe/yaml-text';
import { isList, type TextStyle, type Value } from './edit';
import { blockText, dedented, flowOf, indented, render, type Layout, type Rendered } from './render';
import { isBlockText, isLeftOut, type Slot } from './syntax';
import { lineEnd, lineStart, type TextChange } from './text-changes';

/** Whether a list or a mapping may begin on the line of the slot's dash. An anchor there would pass to its first key. */
export const markOf = (slot: Slot): 'key' | 'dash' => (slot.key || slot.afterAnchor > slot.afterMark ? 'key' : 'dash');

/** Puts YAML in the place of a slot's value. Its anchor stays, and so does a comment on its first line. */
export function place(text: string, slot: Slot, { head, rest }: Rendered): TextChange[] {
  const { part, afterAnchor } = slot;
  const below = indented(rest, slot.column).reduce((all, line) => `${all}\n${line}`, '');
  const firstLineEnd = lineEnd(text, afterAnchor);
  const lastLineEnd = lineEnd(text, part.end);
  const isBlockCollection = part.slots.length > 0 && !part.isFlow;
  if (slot.inFlow && !isLeftOut(part)) return [{ start: part.start, end: part.end, text: head + below }];
  if (isLeftOut(part) || (part.start > firstLineEnd && (isBlockCollection || isBlockText(part) || below))) {
    const colon = slot.key && slot.afterMark === slot.key.end ? ':' : '';
    return [
      { start: afterAnchor, end: afterAnchor, text: colon + (head && ` ${head}`) },
      { start: firstLineEnd, end: lastLineEnd, text: below },
    ];
  }
  const headEnd = isBlockText(part) ? part.start + text.slice(part.start, firstLineEnd + 1).search(/\s|$/) : part.end;
  return [
    { start: head ? part.start : afterAnchor, end: headEnd, text: head },
    { start: lineEnd(text, headEnd), end: lastLineEnd, text: below },
  ];
}

/** In text that is wrapped over several lines, changes only the words that differ, so that the lines break as before. */
function keepingWraps(text: string, { part }: Slot, value: string): TextChange[] | undefined {
  const isQuoted = part.style === 'QUOTE_DOUBLE' || part.style === 'QUOTE_SINGLE';
  const start = isBlockText(part) ? lineEnd(text, part.start) : part.start + Number(isQuoted);
  const words = [...text.slice(start, part.end - Number(isQuoted)).matchAll(/\S+/g)];
  const [before, after] = [String(part.value), value].map((each) => each.trim().split(/(\s+)/)) as [string[], string[]];
  if (!isPrintable(value) || before.length !== 2 * words.length - 1) return undefined;
  // Words are at the even indexes. One word is left on each side, to which the change is tied.
  const most = Math.min(before.length, after.length) - 1;
  let first = 0;
  while (first < most && before[first] === after[first] && before[first + 1] === after[first + 1]) first += 2;
  let last = 0;
  while (first + last < most && [1, 2].every((back) => before.at(-last - back) === after.at(-last - back))) last += 2;
  const [from, to] = [words[first / 2]!, words.at(-1 - last / 2)!];
  const middle = after.slice(first, after.length - last).join('');
  if (first + last === 0 || middle.includes('\n')) return undefined;
  const written = part.style === 'QUOTE_SINGLE' ? middle.replaceAll("'", "''") : middle;
  const escaped = part.style === 'QUOTE_DOUBLE' ? written.replace(/["\\]/g, '\\$&') : written;
  return [{ start: start + from.index, end: start + to.index + to[0].length, text: escaped }];
}

const STYLES = { plain: 'PLAIN', literal: 'BLOCK_LITERAL', new: undefined } as const;

/** Text in the styles that are nearest to the old one, the nearest first. */
function* inOldStyle(
  text: string,
  slot: Slot,
  value: string,
  { step }: Layout,
  typed?: TextStyle,
): Generator<Rendered | undefined> {
  const { part } = slot;
  const style = typed ? STYLES[typed] : part.style;
  if (style === 'BLOCK_LITERAL' && !isBlockText(part)) yield blockText(value, step);
  else if (style?.startsWith('BLOCK')) {
    const margin = /\n( *)\S/.exec(text.slice(part.start, part.end))?.[1]?.length ?? 0;
    const own = Number(/^\S*(\d)/.exec(text.slice(part.start, part.end))?.[1] ?? Math.max(margin - slot.column, 1));
    if (style === 'BLOCK_FOLDED') yield blockText(value, own, '>');
    yield blockText(value, own);
  }
  const isOneLine = isPrintable(value) && !value.includes('\n');
  if (!isOneLine) return;
  if (style === 'QUOTE_SINGLE') yield { head: `'${value.replaceAll("'", "''")}'`, rest: [] };
  if (style === 'QUOTE_DOUBLE') yield { head: JSON.stringify(value), rest: [] };
  if (style === 'PLAIN' && inline(value, slot.inFlow) === value) yield { head: value, rest: [] };
}

/** The ways to write a value in a slot, the one that changes least first. Not each of them need read back right. */
export function* replacements(
  text: string,
  slot: Slot,
  value: Value,
  layout: Layout,
  style?: TextStyle,
): Generator<TextChange[]> {
  const { part } = slot;
  const written = text.slice(part.start, part.end);
  if (typeof value === 'string' && typeof part.value === 'string' && part.kind === 'scalar') {
    const isWrapped = written.includes('\n') && part.style !== 'BLOCK_LITERAL';
    const changes = isWrapped && keepingWraps(text, slot, value);
    if (changes) yield changes;
    for (const rendered of inOldStyle(text, slot, value, layout, style))
      if (rendered) yield place(text, slot, rendered);
  }
  if (typeof value === 'boolean' && /^(yes|no)$/i.test(written)) {
    const word = value ? 'Yes' : 'No';
    const head = /^[yn]/.test(written) ? word.toLowerCase() : /^(Ye|No)/.test(written) ? word : word.toUpperCase();
    yield place(text, slot, { head, rest: [] });
  }
  if (slot.inFlow) return yield place(text, slot, { head: flowOf(value), rest: [] });
  // The dashes of a list in a list cannot line up with the outer one.
  const own = isList(value) && !slot.key ? { ...layout, listStep: layout.step } : layout;
  for (const quotesText of [false, true]) yield place(text, slot, render(value, { ...own, quotesText }, markOf(slot)));
}

/** A slot's value as it is written, with its anchor and its comments, and without the indentation of its place. */
export function sourceOf(text: string, slot: Slot): string {
  const { part, afterMark } = slot;
  if (slot.inFlow) return text.slice(afterMark, part.end).trim();
  const [first = '', ...rest] = text.slice(afterMark, lineEnd(text, part.end)).split('\n');
  const isCompact = !slot.key && !part.isFlow && part.slots.length > 0 && part.start < afterMark + first.length;
  if (isCompact) return dedented([' '.repeat(afterMark - lineStart(text, afterMark)) + first, ...rest]).join('\n');
  if (!first.trim()) return dedented(rest).join('\n');
  const lines = /^ *[|>]\S*\d/.test(first) ? rest.map((line) => line.slice(slot.column)) : indented(dedented(rest), 2);
  return [first.trim(), ...lines].join('\n');
}
