import { isSameNumber, isShortDecimal } from '../base/decimals';
import type { Span } from '../base/span';
import { isAscii, isSameText } from '../base/unicode';
import type { Local } from '../model/compiler';
import type { CountReading } from '../model/counters';
import type { Play } from '../model/machine';
import { printValue } from '../model/print';
import { itemType, types, type Type } from '../model/types';
import type { Field, Kind, Value } from '../model/values';

export type Run<T = Value> = (machine: Play) => T;

/** A list made with `for`, in parts, so that `sum` and its like need not build it. */
export interface Stream {
  readonly source: Run<Value[]>;
  readonly local: Local;
  readonly filter: Run<boolean> | undefined;
  readonly item: Compiled;
}

export interface MemberPart {
  readonly local: Local;
  readonly isState: boolean;
  readonly index: number;
}

export interface Compiled {
  readonly type: Type;
  readonly run: Run;
  readonly constant?: Value;
  /** It can neither fault nor roll dice, so it need not be evaluated where nobody looks. */
  readonly safe?: boolean;
  /** Where it is not safe but only formats other values: those of them to evaluate in its place, to find faults. */
  readonly risks?: readonly Run[];
  /** The list that it gives is new each time. */
  readonly fresh?: boolean;
  /** It is just this local, which closures can then read directly. */
  readonly local?: Local;
  /** It is just a field, or a piece of the state, of the member in this local. */
  readonly part?: MemberPart;
  readonly stream?: Stream;
  /** It is the id of an entry of this kind. */
  readonly idOf?: Kind;
  /** It is just a count, so whoever uses it may say how much of the count matters. */
  readonly count?: CountReading;
  /** It is this list in a random order. */
  readonly unshuffled?: Compiled;
}

/** Stands for anything whose problem has been reported. A pack with one never runs. */
export const BROKEN: Compiled = { type: types.unknown, run: () => 0 };

export function constant(value: number | string | boolean): Compiled {
  const type = typeof value === 'number' ? types.number : typeof value === 'string' ? types.text : types.boolean;
  return { type, run: () => value, constant: value, safe: true };
}

/** What must be evaluated to find any fault in these values, where nobody looks at the values themselves. */
export function risksOf(values: readonly Compiled[]): Run[] {
  return values.flatMap(({ type, safe, risks, run }): Run | readonly Run[] => {
    const name = nameFieldOf(type);
    if (name?.code?.is === 'live') return (machine) => printValue(run(machine), machine, name.at);
    return safe ? [] : (risks ?? run);
  });
}

function nameFieldOf(type: Type): Field | undefined {
  if (type.is === 'list') return nameFieldOf(type.item);
  return (type.is === 'entry' ? type.kind : type.is === 'member' ? type.group.kind : undefined)?.fields.get('name');
}

export function copyList(list: Value[], machine: Play, at: Span): Value[] {
  machine.spend(list.length, at);
  return Array.isArray(list[0]) ? list.map((item) => copyList(item as Value[], machine, at)) : list.slice();
}

/** Evaluates to a value that may be stored: no list in it is shared with anything else. */
export function owned({ type, run, fresh }: Compiled, at: Span): Run {
  if (type.is !== 'list' || (fresh && itemType(type).is !== 'list')) return run;
  return (machine) => copyList(run(machine) as Value[], machine, at);
}

/** Whether nothing else is equal to this value, so that `===` will do. */
export function hasOneForm(value: Value): boolean {
  if (typeof value === 'string') return value.length <= 64 && isAscii(value);
  return typeof value === 'number' ? isShortDecimal(value) : !Array.isArray(value);
}

/** Lists are equal by their items, and entries and members by identity. */
export function equal(a: Value, b: Value, machine: Play, at: Span): boolean {
  if (typeof a === 'number') return isSameNumber(a, b as number);
  if (typeof a === 'string') {
    if (a.length > 64) machine.spend(a.length >> 6, at);
    return isSameText(a, b as string);
  }
  if (!Array.isArray(a) || !Array.isArray(b)) return a === b;
  if (a.length !== b.length) return false;
  machine.spend(a.length, at);
  return a.every((item, index) => equal(item, b[index]!, machine, at));
}

export function indexIn(list: Value[], item: Value, machine: Play, at: Span): number {
  const index = hasOneForm(item) ? list.indexOf(item) : list.findIndex((other) => equal(item, other, machine, at));
  machine.spend(index < 0 ? list.length : index, at);
  return index;
}
