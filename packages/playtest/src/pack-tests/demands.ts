import { counted, percent, printNumber } from '@turnwright/engine/base/numbers';
import { oneOf, quote } from '@turnwright/engine/base/words';
import type { Machine } from '@turnwright/engine/model/machine';
import { GOAL } from '@turnwright/engine/runtime/scenario';
import { boundsInWords, isWithin, type Bounds } from '@turnwright/engine/test-section/bounds';
import { conditionMiss, type Miss } from './failure';
import type { Demands } from '@turnwright/engine/test-section/model';

/** The prompt or the ending that a game is at, to show beside the test. */
function placeOfGame({ ending, scene }: Machine): Miss['related'] {
  return [ending ? { at: ending.at, message: 'at this ending' } : { at: scene.at, message: 'at this prompt' }];
}

export function endingsInWords({ value }: NonNullable<Demands['endings']>): string {
  return `every game to end as ${oneOf(value.map(({ id }) => id))}`;
}

/** What is wrong with one prompt or ending, however the game came there. */
export function stateMiss({ always, choices, endings }: Demands, machine: Machine): Miss | undefined {
  const { ending, question, scene } = machine;
  for (const condition of always) {
    const miss = conditionMiss(condition, machine, ' in every game');
    if (miss) return { ...miss, related: placeOfGame(machine) };
  }
  if (choices && question && !isWithin(question.options?.length ?? 0, choices)) {
    return {
      at: choices.at,
      expected: `${boundsInWords(choices)} choices at every prompt`,
      actual: `${quote(scene.id)} ${question.options ? `has ${question.options.length}` : 'asks for a typed answer'}`,
      related: placeOfGame(machine),
    };
  }
  if (!ending || !endings || ending.id === GOAL || endings.value.includes(ending.own ?? ending)) return undefined;
  const actual = `one ends as ${quote(ending.id)}`;
  return { at: endings.at, expected: endingsInWords(endings), actual, related: placeOfGame(machine) };
}

export function turnsMiss(turns: Bounds, actual: string): Miss {
  return { at: turns.at, expected: `every game to take ${boundsInWords(turns)} turns`, actual };
}

export const endsAfter = (ending: string, turns: number): string =>
  `one ends as ${quote(ending)} after ${counted(turns, 'turn')}`;

/** What all the games came to. */
export interface Totals {
  /** Who played, to follow "with". */
  player: string;
  win: number;
  oddsOf(ending: string): number;
  isReached(ending: string): boolean;
  /** Null where there is none. */
  averageTurns: number | null;
}

function oddsMiss(bounds: Bounds | undefined, subject: string, value: number): Miss[] {
  if (!bounds || isWithin(value, bounds)) return [];
  return [
    {
      at: bounds.at,
      expected: `${subject} to be ${boundsInWords(bounds, percent)}`,
      actual: `it is ${percent(value)}`,
    },
  ];
}

export function totalsMisses(demands: Demands, totals: Totals): Miss[] {
  const { player, averageTurns } = totals;
  const misses = [
    ...demands.reaches
      .filter(({ value }) => !totals.isReached(value.id))
      .map(({ at, value }) => ({ at, expected: `some game to end as ${quote(value.id)}`, actual: 'none does' })),
    ...oddsMiss(demands.win, `the chance of a win with ${player}`, totals.win),
    ...demands.endingOdds.flatMap(({ ending: { id }, bounds }) =>
      oddsMiss(bounds, `the chance of ${quote(id)} with ${player}`, totals.oddsOf(id)),
    ),
  ];
  const bounds = demands.averageTurns;
  if (bounds && (averageTurns === null || !isWithin(averageTurns, bounds))) {
    misses.push({
      at: bounds.at,
      expected: `a game with ${player} to take ${boundsInWords(bounds)} turns on average`,
      actual: averageTurns === null ? 'games do not end' : `it takes ${printNumber(averageTurns)}`,
    });
  }
  return misses;
}
