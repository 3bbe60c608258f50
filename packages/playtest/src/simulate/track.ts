import { Fault } from '@turnwright/engine/base/fault';
import { UsageError } from '@turnwright/engine/base/usage-error';
import { quote } from '@turnwright/engine/base/words';
import type { Machine } from '@turnwright/engine/model/machine';
import type { Program } from '@turnwright/engine/model/program';
import { describeType } from '@turnwright/engine/model/types';
import { plainValue, type Value } from '@turnwright/engine/model/values';
import { besideTurn } from '@turnwright/engine/runtime/meter';
import { compileOption } from '@turnwright/engine/runtime/scenario';
import { addUp, mergeDistributions, Tally, type Distribution } from './distribution';

/** What an expression was at the end of some games: a distribution for numbers, and otherwise the games by value. */
export type TrackedValues = Distribution | { count: number; values: Record<string, number> };

export interface Tracked {
  expression: string;
  /** Null if no game came to an ending. */
  all: TrackedValues | null;
  /** For each ending that some game came to. */
  byEnding: Record<string, TrackedValues>;
  /** The games that are left out, since the expression met a fault at their end. */
  faults: number;
}

function mergeValues(parts: readonly TrackedValues[]): TrackedValues | null {
  const counted = parts.filter((part) => 'values' in part);
  if (counted.length === 0) return mergeDistributions(parts as Distribution[]);
  const values = Object.entries(addUp(counted.map((part) => part.values))).sort(([a], [b]) => (a < b ? -1 : 1));
  return { count: values.reduce((total, [, count]) => total + count, 0), values: Object.fromEntries(values) };
}

/** Joins what one expression was in several parts of a simulation. */
export function mergeTracked(parts: readonly Omit<Tracked, 'all'>[]): Tracked {
  const ids = [...new Set(parts.flatMap(({ byEnding }) => Object.keys(byEnding)))].sort();
  const merged = ids.map((id) =>
    mergeValues(parts.flatMap(({ byEnding }) => (Object.hasOwn(byEnding, id) ? byEnding[id]! : [])))!,
  );
  return {
    expression: parts[0]!.expression,
    all: mergeValues(merged),
    byEnding: Object.fromEntries(ids.map((id, index) => [id, merged[index]!])),
    faults: parts.reduce((total, { faults }) => total + faults, 0),
  };
}

/** Notes one expression at the end of each game. Throws a UsageError for one that cannot be tracked. */
export class Tracker {
  private readonly valueOf: (machine: Machine) => Value;
  private readonly numbers = new Map<string, Tally>();
  private readonly others = new Map<string, Map<string, number>>();
  private faults = 0;

  constructor(
    program: Program,
    private readonly expression: string,
  ) {
    const { type, value } = compileOption(program, '--track', expression, true);
    if (type.is === 'list') {
      const message = `--track ${quote(expression)} is ${describeType(type)}, and only single values can be tracked.`;
      throw new UsageError(message, `Did you mean ${quote(`count(${expression})`)}?`);
    }
    this.valueOf = value;
  }

  note(machine: Machine, ending: string): void {
    const { numbers, others } = this;
    try {
      const value = plainValue(besideTurn(machine, () => this.valueOf(machine)));
      if (typeof value === 'number') {
        if (!numbers.has(ending)) numbers.set(ending, new Tally());
        return numbers.get(ending)!.add(value);
      }
      const counts = others.get(ending) ?? new Map<string, number>();
      others.set(ending, counts.set(String(value), (counts.get(String(value)) ?? 0) + 1));
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      this.faults++;
    }
  }

  result(): Tracked {
    const byEnding = Object.fromEntries<TrackedValues>([
      ...[...this.numbers].map(([id, tally]) => [id, tally.distribution()!] as const),
      ...[...this.others].map(([id, counts]) => [id, { count: 0, values: Object.fromEntries(counts) }] as const),
    ]);
    return mergeTracked([{ expression: this.expression, byEnding, faults: this.faults }]);
  }
}
