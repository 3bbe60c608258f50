import { printNumber } from '../base/numbers';
import type { Type } from './types';
import { Entry, Member, plainValue, type Group, type Value } from './values';

// A mark says that something with `once` is used up. For a choice with `for` it is `scene/choice` and then the item:
// `.tiger` for an entry, `.2` for a number, `@zoo.3` for the third member of a group, and `="lamp"` for any other value.
// Of equal items the second adds `#2`, and a mark that adds `*2` says that the list had two of them.

export const markOfTrigger = (id: string): string => `trigger:${id}`;

/** Gives what follows `scene/choice` in the mark of each item of this type. */
export function itemNamer(type: Type, play: { membersOf(group: Group): readonly Member[] }): (item: Value) => string {
  if (type.is === 'member') {
    const numbers = new Map(play.membersOf(type.group).map((member, index) => [member, index + 1]));
    return (item) => `@${type.group.id}.${numbers.get(item as Member)}`;
  }
  return (item) => {
    if (item instanceof Entry) return `.${item.id}`;
    return typeof item === 'number' ? `.${printNumber(item)}` : `=${JSON.stringify(plainValue(item))}`;
  };
}

/** One of the equal items in a list. */
export interface Copy {
  readonly item: string;
  /** From 1, and how many of them the list has had. */
  readonly number: number;
  readonly total: number;
}

export const markOf = ({ item, number }: Copy): string => (number > 1 ? `${item}#${number}` : item);

export function marksOnTaking(copy: Copy): string[] {
  return [markOf(copy), ...Array.from({ length: copy.total - 1 }, (_, index) => `${copy.item}*${index + 2}`)];
}

/** The copies of an item that the list has now. Where it has had more, the used ones are taken to have left first. */
function copiesOf(item: string, present: number, marks: ReadonlySet<string>): Copy[] {
  let total = present;
  while (marks.has(`${item}*${total + 1}`)) total++;
  const all = Array.from({ length: total }, (_, index): Copy => ({ item, number: index + 1, total }));
  let gone = total - present;
  return all.filter((copy) => !(marks.has(markOf(copy)) && gone-- > 0)).slice(0, present);
}

/** Which copy each of these items is. */
export function copiesIn(items: readonly string[], marks: ReadonlySet<string>): Copy[] {
  const counts = new Map<string, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  const copies = new Map<string, Copy[]>();
  for (const [item, count] of counts) copies.set(item, copiesOf(item, count, marks).reverse());
  return items.map((item) => copies.get(item)!.pop()!);
}

const OF_MEMBER = /^([^=@]+@(\w+)\.)(\d+)(.*)$/;

/** The marks once the removed ones among these members have left their group. */
export function afterRemoval(
  marks: ReadonlySet<string>,
  group: Group,
  members: readonly Member[],
): ReadonlySet<string> {
  let count = 0;
  let numbers: number[] | undefined;
  const kept = [...marks].flatMap((mark) => {
    const [, head, id, number, tail] = OF_MEMBER.exec(mark) ?? [];
    if (id !== group.id) return mark;
    numbers ??= members.map(({ removed }) => (removed ? 0 : ++count));
    const now = numbers[Number(number) - 1];
    return now ? `${head}${now}${tail}` : [];
  });
  return numbers ? new Set(kept) : marks;
}
