import { Unsolvable } from '@turnwright/playtest';
import type { Pack } from '@turnwright/engine';
import { percent } from '@turnwright/engine/base/numbers';
import { rememberedIds } from '@turnwright/engine/runtime/stored/remembered';
import { rangeInWords } from '@turnwright/playtest/solve/best-odds';
import { study } from '@turnwright/playtest/solve/solve';
import type { Opening } from '@turnwright/playtest/solve/solution';

/** A game with more is not solved while someone types. */
const MOST_STATES = 200_000;
/** In a game with secrets, a range that comes soon is worth more than an exact figure that comes too late. */
const EFFORT = 0.25;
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
  /** Whether only bounds are known in some state. */
  hasBounds: boolean;
}

function caseOf({ variables }: Opening, answer: string, best: number): Case {
  const values = Object.entries(variables).map(([id, value]) => `${id} = ${JSON.stringify(value)}`);
  return { best, state: answer.includes('.') ? [answer, ...values] : values };
}

const inWords = ({ state }: Case): string => (state.length > 0 ? `at ${state.join(', ')}` : 'with the starting values');

function hintOf({ least, most, states, hasBounds }: Tally): Hint {
  const [low, high] = [percent(least.best, 0), percent(most.best, 0)];
  const among =
    states === 1 ? 'in its one state' : `in ${low === high ? 'all ' : ''}${states.toLocaleString('en')} states`;
  const meaning = 'The chance of a win after this choice, with the best play from then on';
  if (hasBounds && low !== high)
    return {
      label: `win ${rangeInWords([least.best, most.best], 0)}`,
      tooltip: `${meaning}.\nThese are bounds: there are too many things that a player might know to narrow them.`,
    };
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

const REFUSALS: Record<Unsolvable['reason'], string> = {
  'too-large': 'the game is too large',
  'open-question': 'a question has endlessly many answers',
  precision: 'a loop is too hard to leave',
};

/** One hint, at the first scene, that says why there are no others. */
export function excuseFor({ program }: Pack, reason: string, details: string): Hints {
  return new Map([[`scene ${program.start.id}`, { label: `no odds: ${reason}`, tooltip: details }]]);
}

/** Each choice's chance of a win, and what no game reaches; or why the game cannot be solved quickly. */
export function hintsFor(pack: Pack): Hints {
  const hints: Hints = new Map();
  let solved;
  try {
    solved = study(pack, { maxStates: MOST_STATES, effort: EFFORT });
  } catch (error) {
    if (!(error instanceof Unsolvable)) throw error;
    const blamed = error.culprits.length > 0 ? ` (${error.culprits.map(({ name }) => name).join(', ')})` : '';
    const help = error.reason === 'too-large' && !error.place ? '`turnwright solve` has higher limits.' : error.help;
    return excuseFor(pack, REFUSALS[error.reason] + blamed, `${error.message}\n${help}`);
  }
  const tallies = new Map<string, Tally>();
  const canWin = [...pack.program.endings.values()].some(({ result }) => result === 'win');
  for (const opening of canWin ? solved.prompts() : []) {
    const counted = new Set<Tally>();
    for (const { answer, best: exact, bestRange } of opening.moves) {
      const [low, high] = bestRange ?? [exact!, exact!];
      const id = `choice ${opening.scene}/${answer.split('.')[0]}`;
      const first = tallies.has(id) ? undefined : caseOf(opening, answer, low);
      if (first) tallies.set(id, { least: first, most: first, states: 0, hasBounds: false });
      const tally = tallies.get(id)!;
      tally.hasBounds ||= high - low >= 0.005;
      if (low < tally.least.best) tally.least = caseOf(opening, answer, low);
      if (high > tally.most.best) tally.most = caseOf(opening, answer, high);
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
