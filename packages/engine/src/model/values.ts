import type { Node } from '../base/node';
import type { Span } from '../base/span';
import type { Schema } from '../schema/schema';
import type { Play } from './machine';
import type { Type } from './types';

/** Whatever stores a list owns it and may change it in place, so a list is copied when it is stored. */
export type Value = number | boolean | string | Entry | Member | Value[];

/** A variable, or one piece of the state of an entry or a member. */
export interface Slot {
  /** For a scene's variable, the full id. */
  readonly id: string;
  readonly index: number;
  readonly type: Type;
  start: Value;
  /** @internal Whether a screen carries it from one game to the next: from its end, or `now` from every prompt. */
  readonly remember?: boolean | 'now';
  readonly min: number;
  readonly max: number;
  /** @internal Applies the bounds at an assignment, where one is an expression. `min` and `max` are the fixed ones. */
  keep?(play: Play, value: number, holder?: Entry | Member): number;
  readonly at: Span;
}

/**
 * @internal What a live field or a routine field has besides. Among an entry's `fields` it is an empty list, or a list of
 * the one plain value that `create` gave.
 */
export interface FieldCode {
  readonly is: 'live' | 'routine';
  readonly definition: Node;
  /** What the entries give for it, the abstract ones too. */
  readonly written: Node[];
  /** Works out a live field. */
  read?(play: Play, entry: Entry, at: Span): Value;
}

/** A constant of each entry of a kind. */
export interface Field {
  readonly id: string;
  readonly index: number;
  readonly type: Type;
  /** The schema of what is written for it; a reference is written as an id. */
  readonly schema: Schema;
  /** Without a default the field is required. */
  default: Value | undefined;
  /** @internal A plugin's field for an entry, which holds 0 where it is left out. Reading that is a fault. */
  readonly isOptional?: boolean;
  /** @internal */
  readonly code?: FieldCode;
  readonly at: Span;
}

export interface Kind {
  readonly id: string;
  readonly index: number;
  readonly fields: Map<string, Field>;
  readonly state: Map<string, Slot>;
  /** The entries of the pack, without the abstract ones and those created in play. */
  readonly entries: Entry[];
  readonly byId: Map<string, Entry>;
  /** The schema of one entry that has neither `extends` nor `abstract`. */
  schema: Schema;
  /** Whether a plugin reads keys of its own from the entries, so that `create` cannot make one. */
  readonly sealed: boolean;
  readonly at: Span;
}

export interface Group {
  readonly id: string;
  readonly index: number;
  readonly kind: Kind;
  readonly state: Map<string, Slot>;
  /** @internal Whether a choice with `once` goes through its members. */
  isMarked?: boolean;
}

/** One thing of a kind. It never changes: its state is in the machine. */
export class Entry {
  constructor(
    readonly id: string,
    readonly kind: Kind,
    readonly index: number,
    readonly fields: Value[],
    /** What its state starts as. */
    readonly start: Value[],
    /** Its keys after inheritance. An entry created in play has none. */
    readonly node: Node | undefined,
  ) {}

  /** Undefined too for a field that is live or a routine. */
  field(id: string): Value | undefined {
    const field = this.kind.fields.get(id);
    return field && !field.code ? this.fields[field.index] : undefined;
  }
}

/** One individual in a group. */
export class Member {
  removed = false;

  constructor(
    readonly entry: Entry,
    readonly state: Value[],
  ) {}
}

/** Copies a list and the lists in it. */
export function copyValues(values: readonly Value[]): Value[] {
  const copy = new Array<Value>(values.length);
  for (let index = 0; index < values.length; index++) {
    const value = values[index]!;
    copy[index] = Array.isArray(value) ? copyValues(value) : value;
  }
  return copy;
}

export function clamp(value: Value, slot: Slot): Value {
  return typeof value === 'number' ? Math.min(slot.max, Math.max(slot.min, value)) : value;
}

/** A value as views and saves have it: an entry is its id. */
export type PlainValue = number | boolean | string | PlainValue[];

export function plainValue(value: Value): PlainValue {
  if (typeof value !== 'object') return value;
  if (Array.isArray(value)) return value.map(plainValue);
  return value instanceof Member ? value.entry.id : value.id;
}
