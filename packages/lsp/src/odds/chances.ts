import { Unsolvable } from '@turnwright/playtest';
import type { Pack } from '@turnwright/engine';
import { percent } from '@turnwright/engine/base/numbers';
import { rememberedIds } from '@turnwright/engine/runtime/stored/remembered';
import { study } from '@turnwright/playtest/solve/solve';
import type { Opening } from '@turnwright/playtest/solve/solution';

/** A game with more is not solved while someone types. */
const MOST_STATES = 200_000;
const MOST_NAMED = 3;

export interface Hint {
  label: string;
  tooltip: string;
}

/** By the sort and the id of a definition, as in `choice inn/leave`. */
export type Hints = Map<string, Hint>;

interface Case {
  best: number;
  /** The variables that are no longer as the game began, and for a `for` the item. */
  state: string[];
}

interface Tally {
  least: Case;
  most: Case;
  states: number;
}

function caseOf({ variables }: Opening, answer: string, best: number): Case {
  const values = Object.entries(variables).map(([id, value]) => `${id} = ${JSON.stringify(value)}`);
  return { best, state: answer.includes('.') ? [answer, ...values] : values };
}

const inWords = ({ state }: Case): string => (state.length > 0 ? `at ${state.join(', ')}` : 'with the starting values');

function hintOf({ least, most, states }: Tally): Hint {
  const [low, high] = [percent(least.best, 0), percent(most.best, 0)];
  const among =
    states === 1 ? 'in its one state' : `in ${low === high ? 'all ' : ''}${states.toLocaleString('en')} states`;
  const meaning = 'The chance of a win after this choice, with the best play from then on';
  if (low !== high)
    return {
      label: `win ${low} to ${high} ${among}`,
      tooltip: `${meaning}.\nLeast ${inWords(least)}.\nMost ${inWords(most)}.`,
    };
  const isNamed = states === 1 && least.state.length <= MOST_NAMED && inWords(least).length <= 50;
  return {
    label: `win ${low} ${isNamed ? inWords(least) : among}`,
    tooltip: `${meaning}, ${states === 1 ? inWords(least) : 'wherever it is offered'}.`,
  };
}

/** Each choice's chance of a win, and what no game reaches. None for a game that cannot be solved quickly. */
export function hintsFor(pack: Pack): Hints {
  const hints: Hints = new Map();
  let solved;
  try {
    solved = study(pack, { maxStates: MOST_STATES });
  } catch (error) {
    if (error instanceof Unsolvable) return hints;
    throw error;
  }
  const tallies = new Map<string, Tally>();
  const canWin = [...pack.program.endings.values()].some(({ result }) => result === 'win');
  for (const opening of canWin ? solved.prompts() : []) {
    const counted = new Set<Tally>();
    for (const { answer, best: exact, bestRange } of opening.moves) {
      const best = exact ?? bestRange![0];
      const id = `choice ${opening.scene}/${answer.split('.')[0]}`;
      const first = tallies.has(id) ? undefined : caseOf(opening, answer, best);
      if (first) tallies.set(id, { least: first, most: first, states: 0 });
      const tally = tallies.get(id)!;
      if (best < tally.least.best) tally.least = caseOf(opening, answer, best);
      if (best > tally.most.best) tally.most = caseOf(opening, answer, best);
      counted.add(tally);
    }
    for (const tally of counted) tally.states++;
  }
  for (const [id, tally] of tallies) hints.set(id, hintOf(tally));
  // What is remembered may open more to a later game.
  const game = rememberedIds(pack).length > 0 ? 'first game' : 'game';
  for (const { kind, id } of solved.solution.unreached) {
    const label = kind === 'choice' ? `no ${game} can take this` : `no ${game} reaches this`;
    hints.set(`${kind} ${id}`, { label, tooltip: `Every possible ${game} from the start has been tried.` });
  }
  return hints;
}
