import { SeededDice, streams, type Dice } from '../../../../base/dice';
import type { Machine } from '../../../../model/machine';
import { makeMove } from '../../moves';
import type { Candidate } from '../candidates';
import { FIRST_LINE, Imagination, WORTH, type Ended } from './imagine';
import type { Rehearsal } from './rehearse';
import { logarithmic } from './senses';

/** How firmly habits are followed in a real game. */
const FIRMNESS = 3;
/** How many answers after the next one the bot looks ahead. */
const REACH = 5;
const ROUNDS = 12;
/** The work that one decision may take. */
const WORK = 60_000;
/** Another answer must look better than the habit by this many standard errors. */
const PROOF = 2.5;

/** Follows habits, but tries them on copies of the game first, and thinks again where an ending is in sight. */
export class Lookahead {
  private readonly imagination: Imagination;

  constructor(private readonly rehearsal: Rehearsal) {
    this.imagination = new Imagination(rehearsal.maxTurns);
  }

  pick(machine: Machine, turns: number, candidates: readonly Candidate[], dice: Dice): Candidate {
    const habit = candidates[this.rehearsal.habits.decide(machine, turns, candidates, dice, FIRMNESS).picked]!;
    if (turns + REACH + 1 < this.rehearsal.safeTurns) return habit;
    const foreseen = this.tryOut(machine, turns, habit, dice);
    if (!foreseen || foreseen.result === 'win') return habit;

    const worths = candidates.map((): number[] => []);
    const limit = this.imagination.work + WORK;
    for (let round = 0; round < ROUNDS && (round < 2 || this.imagination.work < limit); round++) {
      // Every answer meets the same luck, so that what differs is the answer.
      const luck = dice.int(2 ** 32);
      candidates.forEach((candidate, index) => {
        const outcome = this.tryOut(machine, turns, candidate, SeededDice.from(luck, streams.bot));
        worths[index]!.push(this.worthOf(outcome));
      });
    }
    const usual = worths[candidates.indexOf(habit)]!;
    const gains = worths.map((each) => provenGain(each.map((worth, round) => worth - usual[round]!)));
    const best = gains.reduce((most, gain) => Math.max(most, gain));
    return best > 0 ? candidates[gains.indexOf(best)]! : habit;
  }

  private tryOut(machine: Machine, turns: number, { move }: Candidate, dice: Dice): Ended | undefined {
    const copy = machine.copy(dice, FIRST_LINE);
    copy.question = machine.question;
    const follow = (now: Machine, turn: number, candidates: readonly Candidate[]): number =>
      this.rehearsal.habits.decide(now, turn, candidates, dice, FIRMNESS).picked;
    return this.imagination.play(copy, () => makeMove(copy, move), turns + 1, REACH, follow, dice);
  }

  private worthOf(outcome: Ended | undefined): number {
    if (!outcome) return Math.max(2 * WORTH.neutral, this.rehearsal.winRate);
    return WORTH[outcome.result] + logarithmic(outcome.score) * 1e-7;
  }
}

/** The least that the mean of these differences can be trusted to be. */
function provenGain(differences: readonly number[]): number {
  const { length } = differences;
  const mean = differences.reduce((total, each) => total + each, 0) / length;
  const variance = differences.reduce((total, each) => total + (each - mean) ** 2, 0) / (length - 1);
  return mean - PROOF * Math.sqrt(variance / length);
}
