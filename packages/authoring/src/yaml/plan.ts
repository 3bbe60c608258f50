// What one edit comes to: simpler edits, or ways to write it and the content that must then be read back.
import { inline } from '@turnwright/engine/describe/yaml-text';
import { EditRefused, isList, isMapping, nested, verbatimOf } from './edit';
import type { Mapping, Path, TextStyle, Value, YamlEdit } from './edit';
import { indented, renderTyped, slotLines, type Layout } from './render';
import { markOf, place, replacements, sourceOf } from './replace';
import { additions, movement, removals } from './slots';
import { aliasesIn, contentOf, isLeftOut, mergesKey, parseSyntax, partsIn, slotsAlong } from './syntax';
import type { Part, Slot } from './syntax';
import type { TextChange } from './text-changes';

export interface Rewrite {
  readonly ways: Iterable<TextChange[]>;
  /** The one value that differs afterwards. */
  readonly path: Path;
  /** What that is then. Not known for typed YAML. */
  readonly content?: Value;
}

export type Plan = Rewrite | YamlEdit[];

type Edit<Op extends YamlEdit['op']> = Extract<YamlEdit, { op: Op }>;

/** What a value reads back as. */
export function readBack(value: Value): Value {
  if (isList(value)) return value.map(readBack);
  if (isMapping(value)) return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, readBack(item)]));
  const yaml = verbatimOf(value);
  const part = yaml === undefined ? undefined : parseSyntax(yaml)?.[0];
  return part ? contentOf(part) : value;
}

/** The order of keys counts. */
export const isSame = (a: Value | undefined, b: Value | undefined): boolean => JSON.stringify(a) === JSON.stringify(b);

/** A list or a mapping with these slots. */
function collection(kind: Part['kind'], entries: readonly (readonly [string | number, Value])[]): Value {
  return kind === 'list' ? entries.map(([, value]) => value) : Object.fromEntries(entries);
}

const entriesOf = ({ slots }: Part): [string | number, Value][] =>
  slots.map(({ name, part }) => [name, contentOf(part)]);

/** How many items two lists share at their starts, and then at their ends. */
export function commonEnds(a: readonly Value[], b: readonly Value[]): [number, number] {
  const most = Math.min(a.length, b.length);
  let first = 0;
  while (first < most && isSame(a[first], b[first])) first++;
  let last = 0;
  while (first + last < most && isSame(a.at(-1 - last), b.at(-1 - last))) last++;
  return [first, last];
}

function listEdits(path: Path, old: readonly Value[], items: readonly Value[]): YamlEdit[] {
  const [first, last] = commonEnds(old, items.map(readBack));
  const kept = Math.min(old.length, items.length) - last;
  return [
    ...items.slice(first, kept).map((value, at): YamlEdit => ({ op: 'set', path: [...path, first + at], value })),
    ...items
      .slice(kept, items.length - last)
      .map((value, at): YamlEdit => ({ op: 'insert', path, index: kept + at, value })),
    ...old.slice(kept, old.length - last).map((): YamlEdit => ({ op: 'remove', path: [...path, kept] })),
  ];
}

function mappingEdits(path: Path, old: Part, mapping: Mapping): YamlEdit[] {
  const keys = Object.keys(mapping);
  return [
    ...keys.map((key, at): YamlEdit => ({
      op: 'set',
      path: [...path, key],
      value: mapping[key]!,
      before: keys.slice(at + 1),
    })),
    ...old.slots.flatMap(({ name }): YamlEdit[] =>
      Object.hasOwn(mapping, name) ? [] : [{ op: 'remove', path: [...path, name] }],
    ),
  ];
}

/** Plans edits to one document. */
export class Planner {
  constructor(
    private readonly text: string,
    private readonly root: Part,
    private readonly layout: Layout,
  ) {}

  plan(edit: YamlEdit): Plan {
    const { path } = edit;
    const slots = slotsAlong(this.root, path);
    const alone = slots.findIndex((slot, index) => slot === slots[index - 1]);
    if (alone > 0)
      return edit.op === 'move' && alone === path.length - 1 ? [] : [{ ...edit, path: path.toSpliced(alone, 1) }];
    const reached = slots.at(-1)?.part ?? this.root;
    if (slots.length < path.length || path.length === 0) return this.planUnwritten(edit, slots, reached);
    const slot = slots.at(-1)!;
    const parent = slots.at(-2)?.part ?? this.root;
    switch (edit.op) {
      case 'set':
        return this.set(edit, slot);
      case 'insert':
        return this.insert(edit, slot);
      case 'remove':
        return this.remove(path, slot, parent, slots.at(-2));
      case 'rename':
        return this.rename(edit, slot, parent);
      case 'move':
        return this.move(edit, slot, parent);
      case 'write':
        return { path, ways: [this.typed(slot, edit.yaml)] };
    }
  }

  private planUnwritten(edit: YamlEdit, slots: Slot[], parent: Part): Plan {
    const { path } = edit;
    const [name, ...below] = path.slice(slots.length);
    if (parent.kind === 'alias') throw shared(parent);
    if (name !== undefined && mergesKey(this.root, parent, name) && (below.length > 0 || edit.op !== 'set'))
      throw new EditRefused(`\`${name}\` is copied here by \`<<\`. Change it where it is written.`);
    if (edit.op === 'remove') return [];
    if (edit.op === 'write' && name !== undefined) return [{ op: 'set', path, value: null }, edit];
    const isEmpty = parent.kind === 'scalar' && parent.value === null;
    const canAdd =
      typeof name === 'string' &&
      (isEmpty || parent.kind === 'map') &&
      below.every((key) => !key || typeof key === 'string');
    if (!canAdd || (edit.op !== 'set' && edit.op !== 'insert'))
      throw new EditRefused(`There is no \`${path.join('.')}\` any more.`);
    const value = nested(below, edit.op === 'set' ? edit.value : [edit.value]);
    const at = path.slice(0, slots.length);
    const slot = slots.at(-1);
    if (slot && parent.slots.length === 0 && (isEmpty || !slot.inFlow))
      return this.replace(at, slot, { [name]: value });
    if (isEmpty) return { path: at, content: readBack({ [name]: value }), ways: [this.begin(name, value)] };
    const before = edit.op === 'set' && below.length === 0 ? (edit.before ?? []) : [];
    const index = parent.slots.findIndex((each) => before.includes(each.name as string));
    return this.add(at, parent, index < 0 ? parent.slots.length : index, name, value);
  }

  /** The first key of a document. */
  private begin(key: string, value: Value): TextChange[] {
    const { start, end } = this.root;
    const lead = start === 0 || this.text[start - 1] === '\n' ? '' : '\n';
    return [{ start, end, text: `${lead}${slotLines(key, value, this.layout).join('\n')}\n` }];
  }

  private add(path: Path, parent: Part, index: number, key: string | undefined, value: Value): Rewrite {
    return {
      path,
      // Edits that are made at once do not ask, and so need not each copy the mapping.
      get content() {
        return collection(parent.kind, entriesOf(parent).toSpliced(index, 0, [key ?? index, readBack(value)]));
      },
      ways: additions(this.text, parent, index, key, value, this.layout),
    };
  }

  private set({ path, value, style }: Edit<'set'>, slot: Slot): Plan {
    const { part } = slot;
    const old = contentOf(part);
    if (isSame(old, readBack(value)) && !isLeftOut(part)) return [];
    if (part.slots.length > 0 && isList(old) && isList(value)) return listEdits(path, old, value);
    if (part.slots.length > 0 && isMapping(old) && isMapping(value)) return mappingEdits(path, part, value);
    return this.replace(path, slot, value, style);
  }

  private replace(path: Path, slot: Slot, value: Value, style?: TextStyle): Rewrite {
    for (const inner of slot.part.slots) this.refuseIfAnchored(inner);
    return { path, content: readBack(value), ways: replacements(this.text, slot, value, this.layout, style) };
  }

  private insert(edit: Edit<'insert'>, slot: Slot): Plan {
    const { path, value, index = Infinity } = edit;
    const { part } = slot;
    if (part.kind === 'alias') throw shared(part);
    if (part.value === null || (part.kind === 'list' && part.slots.length === 0))
      return this.replace(path, slot, [value]);
    if (part.kind === 'list') return this.add(path, part, Math.min(index, part.slots.length), undefined, value);
    const source = sourceOf(this.text, slot);
    const { head, rest } = renderTyped(source, this.layout, 'dash');
    return [{ op: 'write', path, yaml: slot.inFlow ? `[${source}]` : [`- ${head}`, ...rest].join('\n') }, edit];
  }

  private remove(path: Path, slot: Slot, parent: Part, owner: Slot | undefined): Plan {
    this.refuseIfAnchored(slot);
    const at = path.slice(0, -1);
    const index = parent.slots.indexOf(slot);
    const content = collection(parent.kind, entriesOf(parent).toSpliced(index, 1));
    const ways = removals(this.text, parent, index);
    if (parent.slots.length > 1 || parent.isFlow) return { path: at, content, ways };
    if (!owner) return { path: at, content: null, ways };
    if (!this.text.slice(owner.afterAnchor, slot.start).includes('\n')) return this.replace(at, owner, content);
    const brackets = { start: owner.afterAnchor, end: owner.afterAnchor, text: isList(content) ? ' []' : ' {}' };
    return { path: at, content, ways: [...ways].map((changes) => [brackets, ...changes]) };
  }

  private rename({ path, to }: Edit<'rename'>, slot: Slot, parent: Part): Plan {
    if (to === slot.name) return [];
    if (!slot.key) throw new EditRefused('An item of a list has no name to change.');
    if (parent.slots.some(({ name }) => name === to)) throw new EditRefused(`There is a \`${to}\` here already.`);
    const { start, end, style } = slot.key;
    const quoted = style === 'QUOTE_SINGLE' ? `'${to.replaceAll("'", "''")}'` : JSON.stringify(to);
    const names = [...(style === 'PLAIN' ? [] : [quoted]), inline(to, slot.inFlow)];
    const content = collection(
      'map',
      entriesOf(parent).map(([name, value]) => [name === slot.name ? to : name, value]),
    );
    return { path: path.slice(0, -1), content, ways: names.map((text) => [{ start, end, text }]) };
  }

  private move({ path, to }: Edit<'move'>, slot: Slot, parent: Part): Plan {
    const [from, index] = [parent.slots.indexOf(slot), parent.slots.findIndex(({ name }) => name === to)];
    if (index < 0) throw new EditRefused(`There is no \`${[...path.slice(0, -1), to].join('.')}\` any more.`);
    if (index === from) return [];
    const passed = parent.slots.slice(Math.min(from, index), Math.max(from, index) + 1);
    const marks = ({ part }: Slot): Part[] => [...partsIn(part)].filter((each) => each.anchor || each.kind === 'alias');
    const others = passed.filter((each) => each !== slot).flatMap(marks);
    const nameOf = (part: Part): unknown => part.anchor ?? part.value;
    const crossed = marks(slot).find((a) => others.some((b) => nameOf(a) === nameOf(b) && (a.anchor || b.anchor)));
    if (crossed)
      throw new EditRefused(`\`&${nameOf(crossed)}\` must stay above each \`*${nameOf(crossed)}\` that uses it.`);
    const entries = entriesOf(parent);
    const content = collection(parent.kind, entries.toSpliced(from, 1).toSpliced(index, 0, entries[from]!));
    return { path: path.slice(0, -1), content, ways: [movement(this.text, parent, from, index)] };
  }

  /** What was typed takes the place of the anchor and the comments too, since it was shown with them. */
  private typed(slot: Slot, yaml: string): TextChange[] {
    const { afterMark, part } = slot;
    const bare = { ...slot, afterAnchor: afterMark };
    if (slot.inFlow && isLeftOut(part)) return place(this.text, bare, { head: yaml.trim(), rest: [] });
    const { head, rest } = renderTyped(yaml, this.layout, markOf(bare));
    const lines = [slot.inFlow && !slot.key ? head : head && ` ${head}`, ...indented(rest, slot.column)];
    const end = slot.inFlow ? part.end : part.end + this.text.slice(part.end).search(/\n|$/);
    return [{ start: afterMark, end, text: lines.join('\n') }];
  }

  /** Refuses to drop a slot that holds an anchor which is used outside it. */
  private refuseIfAnchored({ key, part }: Slot): void {
    const inside = new Set([key, ...partsIn(part)]);
    for (const [alias, anchor] of aliasesIn(this.root)) {
      if (anchor && inside.has(anchor) && !inside.has(alias))
        throw new EditRefused(
          `This holds \`&${alias.value}\`, which \`*${alias.value}\` uses further down. Change that first.`,
        );
    }
  }
}

const shared = ({ value }: Part): EditRefused =>
  new EditRefused(`This is \`*${value}\`, a copy of what is marked \`&${value}\`. Change it there.`);
