import { SeededDice, streams } from '@turnwright/engine/base/dice';
import { UsageError } from '@turnwright/engine/base/usage-error';
import type { Pack } from '@turnwright/engine/model/pack';
import type { Program } from '@turnwright/engine/model/program';
import { textOf } from '@turnwright/engine/model/rich-text';
import type { Ending } from '@turnwright/engine/model/scene';
import type { PlainValue } from '@turnwright/engine/model/values';
import { unknown } from '@turnwright/engine/runtime/settings';
import type { Recording } from '@turnwright/engine/runtime/stored/formats';
import { stateOf } from '@turnwright/engine/runtime/view';
import { actionFor } from '../actions';
import { Harness } from '../harness';
import { Meter, OverBudget } from '@turnwright/engine/runtime/meter';
import { checkWhole, type Scenario } from '@turnwright/engine/runtime/scenario';
import { train } from '../simulate/bots/smart/train';
import { GameRunner } from '../simulate/game-runner';
import { unseenAt, type Unseen } from '../simulate/report';
import type { WayStep } from '../solve';
import { Budget } from '../solve/budget';
import { reachableEndings } from '../solve/reachable';
import { answersOf, type Trail } from './archive';
import { Search } from './search';
import { Shortener } from './shorten';

export interface WalkthroughOptions extends Scenario {
  /** The id of the ending to come to. If not given, any win will do, or the goal. */
  to?: string;
  /** The seed of the game. If not given, the search tries 1, 2, 3 and so on. */
  seed?: number;
  /** The units of work after which the search gives up; 300,000,000 if not given. */
  maxWork?: number;
  /** @internal Told now and then what share of that is used. */
  progress?(share: number): void;
}

interface Searched {
  /** The turns that were played in the search, and its units of work. */
  searched: { turns: number; work: number };
}

export interface Found extends Searched {
  found: true;
  /** Absent for a game from a save, which has its own dice. */
  seed?: number;
  answers: string[];
  /** Null where a goal holds before any ending. */
  ending: string | null;
  /** Each answer with its scene and its label. */
  steps: WayStep[];
  recording: Recording;
}

export interface NotFound extends Searched {
  found: false;
  /** Whether it is proved that no game comes there. */
  impossible: boolean;
  /** The endings that games did come to. */
  endings: string[];
  /** The game that came to the most content. Null if none came to a prompt. */
  furthest: { seed?: number; answers: string[]; scene: string; variables: Record<string, PlainValue> } | null;
  /** The scenes, events and choices that no game came to. */
  unseen: Unseen[];
}

/** It is plain JSON, and the same content and options always give the same. */
export type Walkthrough = Found | NotFound;

const MOST_WORK = 300_000_000;
const SHORTENING_WORK = 50_000_000;
/** After this much work the solver is asked whether there is any way, with this share of its usual effort. */
const DOUBT_WORK = 5_000_000;
const DOUBT_EFFORT = 1 / 50;
/** When nothing has been discovered for this much work, the smart bot is trained to lead half of the search. */
const STALE_WORK = 25_000_000;
const TRAINING_TURNS = 1000;
const SHARPNESS = 2;

function wantedEndings({ endings }: Program, { to, goal }: WalkthroughOptions): Set<string> {
  if (to === undefined)
    return new Set([...endings.values()].filter(({ result }) => result === 'win').map(({ id }) => id));
  if (goal !== undefined)
    throw new UsageError('A search cannot be for an ending and for a goal.', 'Keep one of `--to` and `--goal`.');
  if (!endings.has(to)) throw unknown('ending', to, endings.keys());
  return new Set([to]);
}

/** Searches until it has found a game or used up the meter. False if it is proved that there is none. */
function run(search: Search, wanted: Set<string>, { to, progress }: WalkthroughOptions): boolean {
  const { harness, meter } = search;
  let [hasDoubted, discoveries, lastDiscovery] = [false, 0, 0];
  try {
    while (!search.found) {
      search.explore();
      progress?.(meter.spent / meter.limit);
      if (search.discoveries > discoveries) [discoveries, lastDiscovery] = [search.discoveries, meter.spent];
      if (!search.found && !hasDoubted && meter.spent > DOUBT_WORK) {
        hasDoubted = true;
        if (reachableEndings(harness, new Budget(undefined, DOUBT_EFFORT))?.every((id) => !wanted.has(id)))
          return false;
      }
      // The bot plays to win, which is no help on the way to a loss.
      const isWin = to === undefined || harness.program.endings.get(to)!.result === 'win';
      if (search.found || search.guide || !isWin || meter.spent < lastDiscovery + STALE_WORK) continue;
      const runner = new GameRunner(harness, TRAINING_TURNS, undefined, meter);
      const { policy } = train(runner, SeededDice.from(1, streams.bot), {
        seesAll: true,
        scoreOf: (machine) => search.progressOf(machine),
      });
      search.guide = (machine, turns, candidates, dice) =>
        policy.decide(machine, turns, candidates, dice, SHARPNESS).picked;
    }
  } catch (error) {
    if (!(error instanceof OverBudget)) throw error;
  }
  return true;
}

function describe(harness: Harness, seed: number | undefined, answers: string[]): Omit<Found, 'searched'> {
  const steps: WayStep[] = [];
  const { ending } = new GameRunner(harness, answers.length, undefined).play(seed, {
    answer(machine, question) {
      const answer = answers[steps.length]!;
      const action = actionFor(machine, question, answer)!;
      steps.push({
        scene: machine.scene.id,
        answer,
        label: typeof action === 'object' ? textOf(action.label(machine)) : answer,
      });
      return action;
    },
  });
  const id = harness.program.goal ? (ending!.own?.id ?? null) : ending!.id;
  return { found: true, ...seedOf({ seed }), answers, ending: id, steps, recording: harness.recording(seed, answers) };
}

const seedOf = ({ seed }: Pick<Trail, 'seed'>): { seed?: number } => (seed === undefined ? {} : { seed });

function shortfallOf({
  harness,
  furthest,
  endings,
  facts,
}: Search): Omit<NotFound, 'searched' | 'impossible' | 'found'> {
  const unseen = harness.program.sites.filter(
    ({ kind }, index) => !facts.everSeen[index] && ['scene', 'event', 'choice'].includes(kind),
  );
  return {
    endings: [...endings].sort(),
    furthest: furthest
      ? {
          ...seedOf(furthest.trail),
          answers: answersOf(furthest.trail),
          scene: furthest.machine.scene.id,
          variables: stateOf(furthest.machine).variables,
        }
      : null,
    unseen: unseen.map(unseenAt) as Unseen[],
  };
}

/** Looks for one real game that wins, or that comes to an ending, and shortens it. A wrong option throws a UsageError. */
export function walkthrough(pack: Pack, options: WalkthroughOptions = {}): Walkthrough {
  const { seed, load, maxWork = MOST_WORK } = options;
  checkWhole('seed', seed ?? 0);
  checkWhole('maxWork', maxWork, 0);
  if (load && seed !== undefined)
    throw new UsageError('A save has its own dice, so it takes no seed.', 'Keep one of `--seed` and `--load`.');
  const harness = new Harness(pack, options);
  const wanted = wantedEndings(harness.program, options);
  const isWanted = ({ id }: Ending): boolean => wanted.has(id);
  const meter = new Meter(maxWork);
  const search = new Search(harness, isWanted, (game) => (load ? undefined : (seed ?? game + 1)), meter);
  const isPossible = wanted.size > 0 && run(search, wanted, options);
  const searched = { turns: search.turns, work: Math.round(meter.spent) };
  const { found } = search;
  if (!found) return { found: false, impossible: !isPossible, ...shortfallOf(search), searched };

  const shortener = new Shortener(harness, found.seed, isWanted);
  const answers = shortener.shorten(answersOf(found), Math.min(SHORTENING_WORK, maxWork));
  return {
    ...describe(harness, found.seed, answers),
    searched: { ...searched, work: searched.work + shortener.meter.spent },
  };
}
