import { SeededDice, streams } from '@turnwright/engine/base/dice';
import { Fault } from '@turnwright/engine/base/fault';
import type { Machine } from '@turnwright/engine/model/machine';
import type { Question } from '@turnwright/engine/model/scene';
import type { Action } from '../../../actions';
import { Budget } from '../../../solve/budget';
import type { Replies } from '../../../solve/explore/answers';
import { policyOf, solveForPlay, type Policy } from '../../../solve/policy';
import { planInDoubt } from '../../../solve/secrets/plan';
import { Unsolvable } from '../../../solve/unsolvable';
import type { GameRunner } from '../../game-runner';
import type { Bot } from '../bot';
import { RandomBot } from '../random';
import { notableReplies } from '../replies';
import { Believer } from './believer';
import { isOutdone } from './contest';
import { Habits } from './habits';
import { Learner } from './learner';
import { train } from './train';

/** What solving may take before the game counts as too large: its states, and a share of the usual work. */
const MOST_STATES = 100_000;
const EFFORT = 1 / 16;
/** The share that planning for a player in doubt may take besides. */
const PLANNING_EFFORT = 1 / 4;
/** Up to this many whole numbers, or guesses, are all tried at an `ask`. */
const MOST_REPLIES = 300;

/** A learnt policy that wins less often than this has to hold its own against habits. */
const GOOD_ENOUGH = 0.7;

/** Gives the best answer for the true state, and any where none leads to an ending. */
class Expert extends RandomBot {
  constructor(private readonly policy: Policy) {
    super();
  }

  override answer(machine: Machine, question: Question): Action | undefined {
    return this.policy(machine) ?? super.answer(machine, question);
  }
}

/**
 * Plays to win: as the solver says where the game is small, and otherwise by a learnt policy. It never sees the game's
 * dice, and it learns nothing from real games, so what it prepares follows from the seed alone.
 */
export class SmartBot implements Bot {
  readonly stretch = 1;
  fellBack = false;
  private player: Bot | undefined;

  constructor(
    private readonly runner: GameRunner,
    private readonly seed: number,
    private readonly seesAll: boolean,
  ) {}

  begin(seed: number, run: number): void {
    (this.player ??= this.solvingPlayer() ?? this.learningPlayer()).begin(seed, run);
  }

  sitDown(machine: Machine): void {
    this.player!.sitDown?.(machine);
  }

  answer(machine: Machine, question: Question): Action | undefined {
    return this.player!.answer(machine, question);
  }

  /** Undefined for a game that is too large. */
  private solvingPlayer(): Bot | undefined {
    const { runner, seed } = this;
    const replies: Replies = (machine, question) => {
      try {
        return [...notableReplies(machine, question, SeededDice.from(seed, streams.bot), MOST_REPLIES).values()];
      } catch (error) {
        if (error instanceof Fault) return [];
        throw error;
      }
    };
    try {
      const solved = solveForPlay(runner.harness, new Budget(MOST_STATES, EFFORT), replies);
      const plan = this.seesAll ? undefined : planInDoubt(solved, new Budget(undefined, PLANNING_EFFORT));
      if (!plan) return new Expert(policyOf(solved));
      const [careful, hopeful] = [false, true].map((hopes) => new Believer(plan, runner.meter, hopes));
      if (plan.isBest) return careful;
      return this.orRandom(isOutdone(hopeful!, careful!, runner, seed) ? careful! : hopeful!);
    } catch (error) {
      if (error instanceof Unsolvable) return undefined;
      throw error;
    }
  }

  private learningPlayer(): Bot {
    const { runner, seed, seesAll } = this;
    const dice = SeededDice.from(seed, streams.bot);
    const training = train(runner, dice, { seesAll });
    const learner = new Learner(training, runner.meter);
    const canWin = [...runner.program.endings.values()].some(({ result }) => result === 'win');
    if (!canWin || training.winRate >= GOOD_ENOUGH) return this.orRandom(learner);
    const habits = new Habits(runner, training.policy.features.secrets, dice);
    return this.orRandom(isOutdone(learner, habits, runner, seed) ? habits : learner);
  }

  private orRandom(player: Bot): Bot {
    const random = new RandomBot();
    this.fellBack = isOutdone(player, random, this.runner, this.seed);
    return this.fellBack ? random : player;
  }
}
