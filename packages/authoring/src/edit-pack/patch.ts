// A change to something of the packs that a mod extends, as edits to the mod's `patch`.
import type { Node } from '@turnwright/engine/base/node';
import { MODES } from '@turnwright/engine/schema/varying';
import {
  EditRefused,
  isMapping,
  itemsOf,
  valueAt,
  type Mapping,
  type Path,
  type Value,
  type YamlEdit,
} from '../yaml/edit';
import { writtenAt } from '../yaml/edit-yaml';
import { isSame, readBack } from '../yaml/plan';
import { contentOf, parseSyntax } from '../yaml/syntax';
import { nodeIn, valueOf } from './content';
import { inLongForm, shortFormDepth } from './short-forms';

const isMode = (key: unknown): boolean => MODES.some((mode) => mode === key);

const isAddition = (value: Value | undefined): value is Mapping =>
  isMapping(value) && /^((ap|pre)pend,?)+$/.test(Object.keys(value).join());

/** The patch that makes one value of another. Undefined if they are the same. */
function patchBetween(base: Value | undefined, value: Value): Value | undefined {
  if (base !== undefined && isSame(readBack(base), readBack(value))) return undefined;
  // A way of varying lines takes the place of another by itself.
  if (!isMapping(base) || !isMapping(value) || Object.keys(value).some(isMode)) return value;
  const pairs = [...new Set([...Object.keys(value), ...Object.keys(base)])]
    .map((key) => [key, Object.hasOwn(value, key) ? patchBetween(valueAt(base, [key]), value[key]!) : null] as const)
    .filter(([, patch]) => patch !== undefined);
  return pairs.length > 0 ? (Object.fromEntries(pairs) as Mapping) : undefined;
}

/** Works out the edits to one file's `patch`. Paths that come in are those of the merged pack. */
export class PatchWriter {
  constructor(
    private readonly text: string,
    private readonly base: ReadonlyMap<string, Node>,
  ) {}

  editsFor(edit: YamlEdit): YamlEdit[] {
    const { path } = edit;
    const index = path.findIndex((key) => typeof key === 'number');
    if (index >= 0 || edit.op === 'insert') return this.inList(edit, index < 0 ? path : path.slice(0, index));
    const old = this.baseAt(path);
    if (old === undefined && edit.op === 'remove') return this.reversion(path);
    if (old === undefined && (edit.op !== 'move' || this.baseAt([...path.slice(0, -1), edit.to]) === undefined))
      return [inPatch(edit)];
    if (edit.op === 'remove') return [inPatch({ op: 'set', path, value: null })];
    if (edit.op === 'move')
      throw new EditRefused('A mod cannot change the order of what the game that it extends has here.');
    if (edit.op === 'rename')
      throw new EditRefused(`\`${path.at(-1)}\` belongs to the game that this mod extends, so it keeps its name.`);
    const typed = edit.op === 'write' ? parseSyntax(edit.yaml)?.[0] : undefined;
    if (edit.op === 'write' && !(isMapping(old) && typed?.kind === 'map')) return [inPatch(edit)];
    const value = patchBetween(old, edit.op === 'set' ? edit.value : contentOf(typed!));
    if (value !== undefined) return [inPatch({ ...edit, op: 'set', value })];
    // A number may pass through the old one while it is typed, which must not cost its comment.
    const written = writtenAt(this.text, ['patch', ...path]);
    return written.depth > path.length && /^.* #/.test(written.source()) && !isMapping(old)
      ? [inPatch(edit)]
      : this.reversion(path);
  }

  /** Takes a path out of the patch, with the keys above it that then say nothing. */
  reversion(path: Path): YamlEdit[] {
    const short = shortFormDepth(path);
    let whole: Path = ['patch', ...path];
    if (short >= 0 && !isMapping(this.patchAt(path.slice(0, short)) ?? {}))
      whole = Object.hasOwn(inLongForm(path.slice(0, short), null) as Mapping, path[short]!)
        ? whole.slice(0, short + 1)
        : whole;
    if (writtenAt(this.text, whole).depth < whole.length) return [];
    while (whole.length > 1) {
      const outer = whole.slice(0, -1);
      const isOwnKey = outer.length > 3 && this.baseAt(outer.slice(1)) === undefined;
      if (isOwnKey || writtenAt(this.text, outer).size > 1) break;
      whole = outer;
    }
    return [{ op: 'remove', path: whole }];
  }

  private baseAt(path: Path): Value | undefined {
    const depth = shortFormDepth(path);
    const outer = depth < 0 ? path : path.slice(0, depth);
    const node = nodeIn(this.base, outer);
    return node && (depth < 0 ? valueOf(node) : valueAt(inLongForm(outer, valueOf(node)), path.slice(depth)));
  }

  private patchAt(path: Path): Value | undefined {
    const written = writtenAt(this.text, ['patch', ...path]);
    return written.depth > path.length ? written.content() : undefined;
  }

  /** A patch replaces a list whole, so only what is added at its ends can be said without copying it. */
  private inList(edit: YamlEdit, list: Path): YamlEdit[] {
    const holder = isMode(list.at(-1)) && isAddition(this.patchAt(list.slice(0, -1))) ? list.slice(0, -1) : list;
    const own = this.patchAt(holder);
    const base = this.baseAt(list);
    if (own === undefined ? base === undefined : !isAddition(own)) return [inPatch(edit)];
    const [front, back] = [itemsOf(valueAt(own, ['prepend'])), itemsOf(valueAt(own, ['append']))];
    const kept = itemsOf(base);
    const isAdding = edit.op === 'insert' && edit.path.length === list.length;
    const isWholeItem = edit.path.length === list.length + 1;
    const index = isAdding ? (edit.index ?? Infinity) : (edit.path[list.length] as number);
    const target = edit.op === 'move' && isWholeItem ? (edit.to as number) : index;
    const ends = [
      { key: 'append', from: front.length + kept.length, to: Infinity, size: back.length },
      { key: 'prepend', from: 0, to: front.length + Number(isAdding), size: front.length },
    ];
    const end = ends.find(({ from, to }) => [index, target].every((at) => at >= from && (at < to || to === Infinity)));
    if (!end) {
      const value = holder === list ? [...front, ...kept, ...back] : { [list.at(-1)!]: [...front, ...kept, ...back] };
      return [inPatch({ op: 'set', path: holder, value }), inPatch(edit)];
    }
    const path = [...holder, end.key];
    if (isAdding) return [inPatch({ ...edit, path, index: index - end.from })];
    if (edit.op === 'remove' && isWholeItem && end.size === 1)
      return this.reversion(front.length + back.length > 1 ? path : holder);
    const moved = { ...edit, path: [...path, index - end.from, ...edit.path.slice(list.length + 1)] };
    return [inPatch(moved.op === 'move' && isWholeItem ? { ...moved, to: target - end.from } : moved)];
  }
}

const inPatch = (edit: YamlEdit): YamlEdit => ({ ...edit, path: ['patch', ...edit.path] });
