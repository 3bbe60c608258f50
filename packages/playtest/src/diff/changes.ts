import { readNumber } from '@turnwright/engine/base/numbers';
import type { Span } from '@turnwright/engine/base/span';
import { mergedOf, type Merged } from '@turnwright/engine/describe/merged-content';
import { dataOf, type Side } from './named';
import type { Successors } from './successors';

/** One difference in the merged content. */
export interface Change {
  change: 'added' | 'removed' | 'changed' | 'renamed';
  /** The keys that lead to it, with dots between: in the new pack, or in the old one for what was removed. */
  path: string;
  /** Values; for what was renamed, ids. */
  before?: unknown;
  after?: unknown;
  /** Where it is written: in the new pack, or in the old one for what was removed. */
  file: string;
  line: number;
  /** There if the entry does not write this value itself. */
  via?: 'inherited' | 'default';
  /** For what was removed: the path of something new that looks like it under another id. */
  likely?: string;
}

/** A variable's bare start tells its type, so there `5` is not `"5"`. */
const isVariable = (path: readonly string[]): boolean => ['variables', 'state'].includes(path.at(-2)!);

/** The same for all ways of writing one value. */
function meaningOf(part: Merged, isTyped = false): string {
  const { scalar, value, items, pairs } = part;
  if (pairs)
    return `{${[...pairs]
      .map(([key, inner]) => `${key}:${meaningOf(inner)}`)
      .sort()
      .join()}}`;
  const list =
    items?.map((item) => meaningOf(item)) ??
    (Array.isArray(value) ? value.map((item) => meaningOf({ value: item })) : undefined);
  if (list) return list.length === 1 && !isTyped ? list[0]! : `[${list.join()}]`;
  const text = String(value).replace(/\n+$/, '');
  if (isTyped && scalar && 'text' in scalar) return JSON.stringify(text);
  return JSON.stringify(readNumber(text) ?? (/^(yes|true|no|false)$/i.test(text) ? /^[yt]/i.test(text) : text));
}

/** Tests go by name, so that one can be told from the next wherever it stands. */
function byName({ items, pairs, at }: Merged): Merged {
  const tests = new Map<string, Merged>();
  for (const test of items ?? (pairs?.size ? [{ pairs, at }] : [])) {
    let name = String(test.pairs?.get('name')?.value);
    while (tests.has(name)) name += "'";
    tests.set(name, test);
  }
  return { pairs: tests, at };
}

/** What a pack.yaml says that bears on the game. `start` is among the sections. */
function headerOf({ pack }: Side): Merged {
  const { header } = pack.written.find(({ info }) => info.folder === pack.folder)!;
  const keys = header
    .values()
    .filter(({ name }) => ['title', 'description', 'plugins', 'markup', 'language'].includes(name));
  return { pairs: new Map(keys.map((node) => [node.name, mergedOf(node)])) };
}

class Comparison {
  private readonly found: { change: Change; part: Merged }[] = [];
  /** Parts of the new pack that were in the old one under another id. */
  private readonly renamed = new Set<Merged>();

  constructor(
    private readonly before: Side,
    private readonly after: Side,
    private readonly successors: Successors,
  ) {}

  changes(): Change[] {
    const { before, after, successors } = this;
    // A pack and a mod of it have nothing in their headers to compare.
    if (before.pack.id === after.pack.id) this.compare(headerOf(before), headerOf(after), []);
    const sections = new Map<string, Merged>();
    for (const [name, section] of before.sections)
      sections.set(successors.declared.today('kinds', name, after.sections) ?? name, section);
    for (const name of new Set([...after.sections.keys(), ...sections.keys()])) {
      const [old, now] = [sections, after.sections].map((side) => {
        const section = side.get(name) ?? { pairs: new Map() };
        return name === 'tests' && !after.space('kinds').has(name) ? byName(section) : section;
      });
      this.compare(old!, now!, [name]);
    }
    return this.found
      .filter(({ change, part }) => change.change !== 'added' || !this.renamed.has(part))
      .map(({ change }) => change);
  }

  private compare(old: Merged, now: Merged, path: string[]): void {
    if (isVariable(path) && Boolean(old.pairs) !== Boolean(now.pairs))
      [old, now] = [old, now].map((part) =>
        part.pairs ? part : { pairs: new Map([['start', part]]), at: part.at },
      ) as [Merged, Merged];
    if (old.pairs && now.pairs) return this.compareKeys(old, now, path);
    const isTyped = isVariable(path) || (path.at(-1) === 'start' && isVariable(path.slice(0, -1)));
    if (meaningOf(old, isTyped) === meaningOf(now, isTyped)) return;
    const [was, is] = [old, now].map((part) => (part.items ?? [part]).map((item) => meaningOf(item))) as [
      string[],
      string[],
    ];
    // A pool is joined from any files, and its lines come in no order.
    if (path.length === 2 && path[0] === 'messages' && was.toSorted().join() === is.toSorted().join()) return;
    const firstToDiffer = now.items?.find((_, index) => is[index] !== was[index]);
    const via = now.note && { via: now.note as Change['via'] };
    this.add(
      now,
      (firstToDiffer ?? now).at!,
      { change: 'changed', path, before: dataOf(old), after: dataOf(now) },
      via || {},
    );
  }

  private compareKeys(old: Merged, now: Merged, path: string[]): void {
    const [was, is] = [old.pairs!, now.pairs!];
    for (const [key, part] of was) {
      const counterpart = is.get(key);
      if (counterpart) this.compare(part, counterpart, [...path, key]);
      else if (!part.note) this.follow(part, [...path, key]);
    }
    // A field that is new or gone is reported in its kind, and not again in each entry that has its default.
    for (const [key, part] of is)
      if (!was.has(key) && !part.note)
        this.add(part, headOf(part), { change: 'added', path: [...path, key], after: dataOf(part) });
    if (path.at(-1) !== 'choices') return;
    // A player answers by number, so the order of choices counts.
    const [before, after] = [
      [...was.keys()].filter((key) => is.has(key)),
      [...is.keys()].filter((key) => was.has(key)),
    ];
    if (before.join() !== after.join()) this.add(now, headOf(now), { change: 'changed', path, before, after });
  }

  /** A part that is no longer under its key. */
  private follow(part: Merged, path: string[]): void {
    const old = this.before.named.get(part);
    const heir = old && this.successors.of(old);
    if (old && heir && heir.id !== old.id) {
      this.renamed.add(heir.part);
      this.add(heir.part, headOf(heir.part), { change: 'renamed', path: heir.path, before: old.id, after: heir.id });
      return this.compare(part, heir.part, heir.path);
    }
    const likely = old && this.successors.likely(old)?.path.join('.');
    this.add(part, headOf(part), { change: 'removed', path, before: dataOf(part) }, likely ? { likely } : {});
  }

  private add(
    part: Merged,
    at: Span,
    what: Pick<Change, 'change' | 'before' | 'after'> & { path: string[] },
    more: Pick<Change, 'via' | 'likely'> = {},
  ): void {
    const place = { file: at.file.path, line: at.file.position(at.start).line };
    this.found.push({ part, change: { ...what, path: what.path.join('.'), ...place, ...more } });
  }
}

export const headOf = ({ head, at }: Merged): Span => head ?? at!;

/** What differs in the merged content, so that neither comments nor the files that hold a thing count. */
export function changesBetween(before: Side, after: Side, successors: Successors): Change[] {
  return new Comparison(before, after, successors).changes();
}
