import { UsageError } from '@turnwright/engine/base/usage-error';
import { flawIn } from '@turnwright/engine/runtime/stored/formats';
import { listOf, mapOf, record } from '@turnwright/engine/runtime/stored/shapes';
import type { Simulation } from './report';

const text = { type: 'string' };
const number = { type: 'number' };
const count = { type: 'integer', minimum: 0, maximum: Number.MAX_SAFE_INTEGER };
const counts = mapOf(count);

const place = { file: text, line: count, column: count };
const unseen = listOf(record({ ...place, kind: text, id: text }));
const distribution = {
  ...record({
    min: number,
    max: number,
    sum: { ...text, pattern: '^-?\\d+(\\.\\d{1,6})?$' },
    width: { ...number, minimum: 1e-6 },
    bins: { ...listOf(record({ from: number, count: { ...count, minimum: 1 } })), minItems: 1 },
  }),
  type: ['object', 'null'],
};

const trackedValues = {
  if: record({ values: {} }),
  then: record({ values: counts }),
  else: { ...distribution, type: 'object' },
};

/** What merging reads. The rest of a report is worked out again. */
const REPORT = record(
  {
    turns: count,
    seconds: number,
    endings: counts,
    unfinished: count,
    failures: listOf(
      record({
        ...place,
        severity: { const: 'error' },
        code: text,
        message: text,
        help: text,
        excerpt: text,
        count,
        run: count,
        turns: count,
        recording: record({ seed: number, answers: listOf(text) }),
      }),
    ),
    unanswered: counts,
    turnsPerRun: distribution,
    score: distribution,
    coverage: record({ unseen }, { branches: record({ unseen }), entries: record({ unseen }) }),
    settings: record(
      { hash: text, bot: { enum: ['random', 'explore', 'smart'] }, seed: number, maxTurns: count },
      { goal: text },
    ),
    ranges: listOf(record({ from: count, runs: count })),
  },
  { tracked: listOf(record({ expression: text, byEnding: mapOf(trackedValues), faults: count })) },
);

/** Checks the form of a report that was stored under a name. Throws a UsageError. */
export function readSimulation(data: unknown, name: string): Simulation {
  const flaw = flawIn(data, REPORT);
  if (!flaw) return data as Simulation;
  throw new UsageError(
    `${name} is not the report of a simulation: ${flaw}.`,
    'Write each part with `simulate --format json`.',
  );
}
