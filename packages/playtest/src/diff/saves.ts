import type { Diagnostic } from '@turnwright/engine/base/diagnostic';
import type { Pack } from '@turnwright/engine/model/pack';
import { Side } from './named';
import { foreseeSaves } from './save-rules';
import { Successors } from './successors';
import { trySaves } from './trial-saves';

/** What the rules foresee and what real saves meet, errors first, and the lines of `renamed` that would mend it. */
export function judgeSaves(before: Side, after: Side, successors: Successors): ReturnType<typeof foreseeSaves> {
  const { saves, renamed } = foreseeSaves(before, after, successors);
  const isError = ({ severity }: Diagnostic): boolean => severity === 'error';
  const tried = before.pack.hash === after.pack.hash ? [] : trySaves(before.pack, after.pack, saves.some(isError));
  return { saves: [...saves, ...tried].sort((a, b) => Number(isError(b)) - Number(isError(a))), renamed };
}

/** The `saves` of `diff`, without the time that the odds take. `isQuick` tries no real saves either, which can take seconds. */
export function savesAcross(old: Pack, now: Pack, isQuick = false): Diagnostic[] {
  const [before, after] = [new Side(old), new Side(now)];
  return (isQuick ? foreseeSaves : judgeSaves)(before, after, new Successors(before, after)).saves;
}
