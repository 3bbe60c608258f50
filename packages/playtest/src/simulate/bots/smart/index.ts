import { SeededDice, streams, type Dice } from '@turnwright/engine/base/dice';
import { Fault } from '@turnwright/engine/base/fault';
import type { Machine } from '@turnwright/engine/model/machine';
import type { Question } from '@turnwright/engine/model/scene';
import type { Action } from '../../../actions';
import { Budget } from '../../../solve/budget';
import type { Replies } from '../../../solve/explore/answers';
import { bestPolicy, type Policy } from '../../../solve/policy';
import { Unsolvable } from '../../../solve/unsolvable';
import type { GameRunner } from '../../game-runner';
import type { Bot } from '../bot';
import { candidatesOf } from '../candidates';
import { notableReplies } from '../replies';
import { Lookahead } from './lookahead';
import { train } from './train';

/** What solving may take before the game counts as too large: its states, and a share of the usual work. */
const MOST_STATES = 100_000;
const EFFORT = 1 / 16;
/** Up to this many whole numbers, or guesses, are all tried at an `ask`. */
const MOST_REPLIES = 300;

/** For a game that is too large, the policy has no answers. */
function solvedPolicy({ harness }: GameRunner, seed: number): Policy {
  const replies: Replies = (machine, question) => {
    try {
      return [...notableReplies(machine, question, SeededDice.from(seed, streams.bot), MOST_REPLIES).values()];
    } catch (error) {
      if (error instanceof Fault) return [];
      throw error;
    }
  };
  try {
    return bestPolicy(harness, new Budget(MOST_STATES, EFFORT), replies);
  } catch (error) {
    if (error instanceof Unsolvable) return () => undefined;
    throw error;
  }
}

/**
 * Plays to win: as the solver says where the game is small, and otherwise by a learnt policy and a short look ahead. It
 * never sees the game's dice, and it learns nothing from real games, so what it prepares follows from the seed alone.
 */
export class SmartBot implements Bot {
  readonly stretch = 1;
  private dice!: Dice;
  private turns = 0;
  private solved: Policy | undefined;
  private lookahead: Lookahead | undefined;

  constructor(
    private readonly runner: GameRunner,
    private readonly seed: number,
  ) {}

  begin(seed: number): void {
    this.dice = SeededDice.from(seed, streams.bot);
    this.turns = 0;
  }

  answer(machine: Machine, question: Question): Action | undefined {
    const { runner, seed } = this;
    const turns = this.turns++;
    const candidates = candidatesOf(machine, question, this.dice);
    if (candidates.length === 0 || (question.options && candidates.length === 1)) return candidates[0]?.action;
    this.solved ??= solvedPolicy(runner, seed);
    const best = this.solved(machine);
    if (best !== undefined) return best;
    this.lookahead ??= new Lookahead(train(runner, SeededDice.from(seed, streams.bot)), runner.meter);
    return this.lookahead.pick(machine, turns, candidates, this.dice).action;
  }
}
