// The changes that add, remove and move the keys of a mapping and the items of a list.
import { inline } from '@turnwright/engine/describe/yaml-text';
import { isList, isMapping, type Value } from './edit';
import { flowOf, indented, slotLines, type Layout } from './render';
import type { Part, Slot } from './syntax';
import { lineEnd, lineStart, type TextChange } from './text-changes';

const insertion = (at: number, text: string): TextChange => ({ start: at, end: at, text });
const deletion = (start: number, end: number): TextChange => ({ start, end, text: '' });
const beginsLine = (text: string, offset: number): boolean => !text.slice(lineStart(text, offset), offset).trim();

/** The end of a slot's last line, or of the comments that are indented below it. */
function endOfLines(text: string, slot: Slot): number {
  const comments = new RegExp(`(?:(?:\\n[ \\t]*)*\\n {${slot.column + 1},}#[^\\n]*)*`, 'y');
  comments.lastIndex = lineEnd(text, slot.end);
  comments.test(text);
  return comments.lastIndex;
}

/** The start of the comments right above a slot, or else its own. Those at the top of a file speak of the file. */
function startOfComments(text: string, slot: Slot): number {
  let { start } = slot;
  while (beginsLine(text, start) && start > slot.column) {
    const above = lineStart(text, start - slot.column - 1);
    if (!text.startsWith(`${' '.repeat(slot.column)}#`, above)) break;
    if (above === 0 && slot.column === 0) return slot.start;
    start = above + slot.column;
  }
  return start;
}

/** Whether an empty line parts the slot at `index` from the one before it. */
function hasGap(text: string, { slots }: Part, index: number): boolean {
  const [before, slot] = [slots[index - 1], slots[index]];
  return Boolean(before && slot && /\n[ \t]*\n/.test(text.slice(endOfLines(text, before), slot.start)));
}

function addInFlow(text: string, { slots, start, end }: Part, index: number, item: string): TextChange[] {
  const near = slots[index] ?? slots.at(-1);
  if (!near) return [insertion(start + 1, text.slice(start, end) === '{}' ? ` ${item} ` : item)];
  const gap = beginsLine(text, near.start) ? `\n${' '.repeat(near.column)}` : ' ';
  if (index < slots.length) return [insertion(near.start, `${item},${gap}`)];
  const after = /^[ \t]*(,?)[ \t]*#/.exec(text.slice(near.end, lineEnd(text, near.end)));
  if (!after || gap === ' ') return [insertion(near.end, `,${gap}${item}`)];
  return [insertion(near.end, after[1] ? '' : ','), insertion(lineEnd(text, near.end), gap + item + after[1])];
}

/** The ways to add a key, or an item where there is no key, so that it has this index. */
export function* additions(
  text: string,
  parent: Part,
  index: number,
  key: string | undefined,
  value: Value,
  layout: Layout,
): Generator<TextChange[]> {
  if (parent.isFlow)
    return yield addInFlow(text, parent, index, (key === undefined ? '' : `${inline(key, true)}: `) + flowOf(value));
  const { slots } = parent;
  const { column } = slots[0]!;
  const isSection = column === 0 && parent.kind === 'map' && index === slots.length;
  const isSpaced = hasGap(text, parent, Math.min(Math.max(index, 1), slots.length - 1));
  for (const isBare of [false, true]) {
    const lines = slotLines(key, value, { ...layout, quotesText: isBare });
    const written = indented(lines, column).join('\n');
    const gap = !isBare && (isMapping(value) || isList(value)) && (isSection || isSpaced) ? '\n\n' : '\n';
    yield index > 0
      ? [insertion(endOfLines(text, slots[index - 1]!), gap + written)]
      : [insertion(startOfComments(text, slots[0]!), written.trimStart() + gap + ' '.repeat(column))];
  }
}

function removeInFlow(text: string, parent: Part, index: number): TextChange[] {
  const [before, slot, next] = [parent.slots[index - 1], parent.slots[index]!, parent.slots[index + 1]];
  const hasComment = (start: number, end: number): boolean => text.slice(start, end).includes('#');
  if (next && !hasComment(slot.end, next.start)) return [deletion(slot.start, next.start)];
  if (!next && before && !hasComment(before.end, slot.start)) return [deletion(before.end, slot.end)];
  if (!next && !before && !hasComment(parent.start, slot.start) && !hasComment(slot.end, parent.end))
    return [deletion(parent.start + 1, parent.end - 1)];
  const comma = /^(?:\s|#.*)*,/.exec(text.slice(slot.end, next?.start ?? parent.end))?.[0].length;
  return [deletion(slot.start, slot.end), ...(comma ? [deletion(slot.end + comma - 1, slot.end + comma)] : [])];
}

/** The ways to take out a slot with its lines. The comments above it stay. */
export function* removals(text: string, parent: Part, index: number): Generator<TextChange[]> {
  if (parent.isFlow) return yield removeInFlow(text, parent, index);
  const slot = parent.slots[index]!;
  const end = endOfLines(text, slot);
  if (!beginsLine(text, slot.start)) return yield [deletion(slot.start, end + text.slice(end).search(/\S|$/))];
  const start = slot.start - slot.column;
  const isLast = index === parent.slots.length - 1;
  const gapBefore = start - lineEnd(text, text.slice(0, start).trimEnd().length) - 1;
  const gapAfter = /^(?:\n[ \t]*(?=\n))*/.exec(text.slice(end))![0].length;
  const lines = (from: number, to: number): TextChange[] =>
    from > 0 ? [deletion(from - 1, to)] : [deletion(0, Math.min(to + 1, text.length))];
  // Of the empty lines on both sides, those stay that still part something.
  if (gapBefore > 0 && index > 0 && (isLast || gapAfter > 0)) yield lines(start - gapBefore, end);
  else if (index === 0 && !isLast) yield lines(start, end + gapAfter);
  yield lines(start, end);
  yield lines(start, end + gapAfter);
}

/** Moves a slot to another index. What stands between the slots stays where it is. */
export function movement(text: string, { slots, isFlow }: Part, from: number, to: number): TextChange[] {
  const places = slots
    .slice(Math.min(from, to), Math.max(from, to) + 1)
    .map((slot) => (isFlow ? slot : { start: startOfComments(text, slot), end: endOfLines(text, slot) }));
  return places.map(({ start, end }, index) => {
    const source = places.at((index + (from < to ? 1 : -1)) % places.length)!;
    return { start, end, text: text.slice(source.start, source.end) };
  });
}
