import { Node } from '../../base/node';
import type { Vocabulary } from '../../model/vocabulary';
import { schemaOfKey, type Schema } from '../../schema/schema';
import { itemsOf, listOf, nodeOf } from './additions';

/** A list of values, which a patch replaces whole however it is written. */
export const VALUES: Schema = { type: 'array' };
const STEPS: Schema = { type: 'array', items: { role: 'step' } };

/** A key of an entry. */
export interface EntryKey {
  kind: string;
  id: string;
  key: string;
}

export const isListVariable = (variable: Node): boolean =>
  variable.kind === 'list' || variable.has('list') || variable.get('start').kind === 'list';

/** What a patch must know of kinds and inheritance, which are linked only after all patches. */
export class EntryKeys {
  /** Each stands in a list for the items that its entry inherits, which a later mod may still change. */
  private readonly gaps = new Map<Node, EntryKey>();

  constructor(
    private readonly sections: Map<string, Node>,
    private readonly vocabulary: Vocabulary,
  ) {}

  isKind(section: string): boolean {
    return this.vocabulary.kinds.has(section) || this.sections.get('kinds')?.has(section) === true;
  }

  schemaOf({ kind, key }: EntryKey): Schema | undefined {
    const { field, state } = this.declared(kind, key);
    if (field?.get('type').text === 'routine') return STEPS;
    if (field) return field.has('list') && field.get('live').value !== true ? VALUES : { type: 'string' };
    if (state) return isListVariable(state) ? VALUES : { type: 'string' };
    const given = this.vocabulary.kinds.get(kind)?.definition;
    return given && schemaOfKey({ properties: { ...given.fields, ...given.keys } }, key);
  }

  /** The value that an entry gets from those that it extends. */
  inherited(place: EntryKey): Node | undefined {
    return this.ancestors(place)
      .find((entry) => entry.has(place.key))
      ?.get(place.key);
  }

  /** The keys that an entry has, itself or by inheritance. */
  known(place: EntryKey): string[] {
    return this.ancestors(place).flatMap((entry) => [...entry.pairs.keys()]);
  }

  /** The items of a list that an entry has not written itself. Once `dropped`, it inherits none. */
  unwritten(place: EntryKey, at: Node, dropped: boolean): readonly Node[] {
    if (dropped) return this.defaultItems(place, at);
    const gap = new Node('absent', at.file, at.start, at.start);
    this.gaps.set(gap, place);
    return [gap];
  }

  /** After the last mod, puts the inherited items where they belong. */
  fillGaps(): void {
    for (const [gap, place] of this.gaps) {
      const entry = this.sections.get(place.kind)?.get(place.id);
      const list = entry?.get(place.key);
      if (!entry || !list?.items.includes(gap)) continue;
      let items = list.items;
      const fill = (value: readonly Node[]): void =>
        void (items = items.flatMap((item) => (this.gaps.has(item) ? value : item)));
      for (const value of this.ancestors(place).flatMap((each) => each.pairs.get(place.key) ?? [])) {
        if (value.kind === 'absent') break;
        fill(itemsOf(value));
      }
      fill(this.defaultItems(place, gap));
      // A patch has made this entry's mapping, so no parsed file is changed.
      (entry.pairs as Map<string, Node>).set(place.key, listOf(list, items));
    }
  }

  private declared(kind: string, key: string): { field?: Node; state?: Node } {
    const definition = this.sections.get('kinds')?.get(kind);
    return { field: definition?.get('fields').pairs.get(key), state: definition?.get('state').pairs.get(key) };
  }

  private defaultItems(place: EntryKey, at: Node): readonly Node[] {
    const { field, state } = this.declared(place.kind, place.key);
    if (field) return itemsOf(field.get('default'));
    if (state) return itemsOf(state.kind === 'map' ? state.get('start') : state);
    return itemsOf(nodeOf(this.schemaOf(place)?.default ?? [], at));
  }

  /** Nearest first. A cycle is reported when the entries are linked. */
  private ancestors({ kind, id }: EntryKey): Node[] {
    const entries = this.sections.get(kind)?.pairs;
    const line = new Set([entries?.get(id)]);
    for (const entry of line) if (entry?.has('extends')) line.add(entries?.get(entry.get('extends').text));
    return [...line].slice(1).filter((entry) => entry !== undefined);
  }
}
