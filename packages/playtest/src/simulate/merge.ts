import { UsageError } from '@turnwright/engine/base/usage-error';
import { quote } from '@turnwright/engine/base/words';
import type { Pack } from '@turnwright/engine/model/pack';
import { programFor } from '@turnwright/engine/runtime/scenario';
import { addUp, mergeDistributions } from './distribution';
import { isShorter, keyOfFault, reportOf, type Failure, type Missed, type Simulation, type Unseen } from './report';
import { mergeTracked } from './track';

function checkAlike(pack: Pack, parts: readonly Simulation[]): void {
  const help = 'Play every part on the same content with the same options, each with a range of its own.';
  if (parts.length === 0) throw new UsageError('There are no simulations to merge.', 'Give at least one.');
  if (parts.some(({ settings }) => settings.hash !== pack.hash))
    throw new UsageError(`A part was played on other content than ${quote(pack.id)} has now.`, help);
  for (const name of ['bot', 'sees', 'seed', 'maxTurns', 'start', 'set', 'goal', 'try', 'load', 'track'] as const) {
    if (new Set(parts.map(({ settings }) => JSON.stringify(settings[name]))).size > 1)
      throw new UsageError(`The parts differ in ${quote(name)}.`, help);
  }
  let next = 0;
  for (const { from, runs } of parts.flatMap((part) => part.ranges).sort((a, b) => a.from - b.from)) {
    if (from < next) throw new UsageError(`Run ${from} is in more than one part.`, help);
    next = from + runs;
  }
}

function mergeFailures(failures: readonly Failure[]): Failure[] {
  const merged = new Map<string, Failure>();
  for (const failure of failures) {
    const key = keyOfFault(failure);
    const other = merged.get(key);
    const shortest = other && isShorter(other, failure) ? other : failure;
    merged.set(key, { ...shortest, count: failure.count + (other?.count ?? 0) });
  }
  return [...merged.values()];
}

/** The file is left out, as its path depends on the folder that a part was played from. */
const keyOfSite = ({ kind, id, line, column }: Unseen | Missed): string => `${kind} ${id} ${line}:${column}`;

function unseenByAll(parts: readonly Simulation[]): (Unseen | Missed)[] {
  const [first, ...others] = parts.map(({ coverage: { unseen, branches, entries } }) => [
    ...unseen,
    ...(branches?.unseen ?? []),
    ...(entries?.unseen ?? []),
  ]);
  const keys = others.map((part) => new Set(part.map(keyOfSite)));
  return first!.filter((site) => keys.every((unseen) => unseen.has(keyOfSite(site))));
}

/**
 * Joins simulations of different ranges into the one that playing them all at once gives, with their `seconds` added
 * up. Throws a UsageError if they overlap, or differ in anything but their range.
 */
export function mergeSimulations(pack: Pack, parts: readonly Simulation[]): Simulation {
  checkAlike(pack, parts);
  const total = (name: 'turns' | 'seconds' | 'unfinished'): number => parts.reduce((sum, part) => sum + part[name], 0);
  const { settings, tracked } = parts[0]!;
  return reportOf(programFor(pack.program, { goal: settings.goal }), {
    turns: total('turns'),
    seconds: total('seconds'),
    endings: addUp(parts.map((part) => part.endings)),
    unfinished: total('unfinished'),
    failures: mergeFailures(parts.flatMap((part) => part.failures)),
    unanswered: addUp(parts.map((part) => part.unanswered)),
    turnsPerRun: mergeDistributions(parts.map((part) => part.turnsPerRun)),
    score: mergeDistributions(parts.map((part) => part.score)),
    unseen: unseenByAll(parts),
    tracked: tracked?.map((_, index) => mergeTracked(parts.flatMap((part) => part.tracked?.[index] ?? []))),
    settings,
    ranges: parts.flatMap((part) => part.ranges),
    fellBack: parts.some((part) => part.fellBack),
    stopped: parts.find((part) => part.stopped)?.stopped,
  });
}
