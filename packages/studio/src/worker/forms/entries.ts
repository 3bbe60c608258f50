// The keys of a kind's entries, with what each entry inherits or leaves to a default.
import type { Value } from '@turnwright/authoring/yaml/edit';
import type { Node } from '@turnwright/engine/base/node';
import { plainValue, type Kind } from '@turnwright/engine/model/values';
import type { Schema } from '@turnwright/engine/schema/schema';
import type { Cell, Control } from './parts';
import { fits, isMerged, textOf, type Place, type Reader } from './reader';
import { titleOf } from './steps';

/** What holds for a key of an entry. */
export interface Holding {
  node?: Node;
  /** Unless the entry says it itself. */
  from?: string;
  fallback?: Value;
}

export const textOfDefault = (value: Value | undefined): string =>
  Array.isArray(value) ? value.join(', ') : typeof value === 'object' || value === undefined ? '' : String(value);

export class Entries {
  /** In the order of the columns. */
  readonly keys: string[];
  readonly section: Node | undefined;
  private readonly controls = new Map<string, Control | undefined>();

  constructor(
    private readonly reader: Reader,
    readonly kind: Kind,
  ) {
    const keys = Object.keys(kind.schema.properties ?? {});
    this.keys = [...keys.filter((key) => key === 'name'), ...keys.filter((key) => key !== 'name')];
    this.section = reader.nodeAt([kind.id]);
  }

  schemaOf(key: string): Schema {
    return this.kind.schema.properties![key]!;
  }

  /** Undefined for a key that holds steps or keys of its own. */
  controlOf(key: string): Control | undefined {
    if (!this.controls.has(key)) {
      const { controls } = this.reader;
      const control = controls.of(this.schemaOf(key), {
        key,
        isField: this.kind.fields.has(key) || this.kind.state.has(key),
      });
      this.controls.set(
        key,
        key === 'extends' ? { is: 'pick', options: controls.entries(this.kind.id, true) } : control,
      );
    }
    return this.controls.get(key);
  }

  holding(entry: Node, key: string): Holding {
    const line = new Set([entry]);
    for (const each of line) {
      const node = each.pairs.get(key);
      // A patch drops an inherited key by hiding it behind an absent node.
      if (node?.kind === 'absent') break;
      if (node)
        return { node, from: each !== entry ? each.name : isMerged(node, entry) ? 'the keys after `<<`' : undefined };
      const parent = this.section?.pairs.get(each.get('extends').text);
      if (parent && key !== 'abstract' && key !== 'extends') line.add(parent);
    }
    const start = this.kind.state.get(key)?.start;
    const fallback = start === undefined ? (this.schemaOf(key).default as Value | undefined) : plainValue(start);
    return { fallback, from: fallback === undefined ? undefined : 'the default' };
  }

  /** As it is typed, wherever it comes from. */
  textOf(entry: Node, key: string): string {
    const { node, fallback } = this.holding(entry, key);
    const control = this.controlOf(key);
    return !control ? '' : node ? (fits(node, control) ? textOf(node, control) : '') : textOfDefault(fallback);
  }

  /** What a new entry has for a key that it needs: where it can be, a value with which the game still plays. */
  blankOf(key: string): Value {
    const { type, examples, minimum, exclusiveMinimum } = this.schemaOf(key);
    const { is, options = '' } = this.controlOf(key) ?? {};
    const example = (examples?.[0] ??
      (is === 'pick' || is === 'file' ? this.reader.controls.allOf(options)[0]?.value : undefined)) as
      Value | undefined;
    if (type === 'array') return [];
    if (is === 'number') return example ?? minimum ?? (exclusiveMinimum ?? -1) + 1;
    return is === 'boolean' ? false : (example ?? (is === 'expression' ? 0 : ''));
  }

  placeOf(entry: Node, key: string): Place {
    const isRequired = this.kind.schema.required!.includes(key) && !entry.has('extends') && !entry.has('abstract');
    const { description: hint } = this.schemaOf(key);
    const before = key === 'extends' ? this.keys : undefined;
    return {
      path: [this.kind.id, entry.name, key],
      title: titleOf(key),
      name: `${key} of ${entry.name}`,
      hint,
      isRequired,
      before,
    };
  }

  cell(entry: Node, key: string, control: Control): Cell {
    const { node, from } = this.holding(entry, key);
    const place = this.placeOf(entry, key);
    if (!from) return this.reader.cell(node, control, place);
    const text = this.textOf(entry, key);
    return {
      ...this.reader.inherited(text, from, control, place),
      items: control.is === 'items' ? text.split(', ').filter(Boolean) : undefined,
    };
  }
}
