import { SeededDice, streams, type Dice } from '@turnwright/engine/base/dice';
import type { Machine } from '@turnwright/engine/model/machine';
import { reopen } from '@turnwright/engine/runtime/flow';
import { takeAction } from '../../../actions';
import type { Meter } from '@turnwright/engine/runtime/meter';
import { WORTH } from '../../../solve/policy';
import type { Candidate } from '../candidates';
import { provenGain } from './contest';
import { FIRST_LINE, Rollouts, type GameResult } from './rollouts';
import type { Training } from './train';
import { logarithmic } from './features';

/** How firmly the policy is followed in a real game. */
const SHARPNESS = 3;
/** How many answers after the next one the bot looks ahead. */
const REACH = 5;
const ROUNDS = 12;
/** The work that one decision may take. */
const WORK = 60_000;
/** Another answer must look better than the policy's by this many standard errors. */
const PROOF = 2.5;

/** Follows the policy, but tries its answer on copies of the game, and thinks again where an ending is in sight. */
export class Lookahead {
  private readonly rollouts: Rollouts;

  constructor(
    private readonly training: Training,
    meter: Meter,
  ) {
    this.rollouts = new Rollouts(training.maxTurns, meter, training.policy.features.secrets);
  }

  pick(machine: Machine, turns: number, candidates: readonly Candidate[], dice: Dice): Candidate {
    const preferred = candidates[this.training.policy.decide(machine, turns, candidates, dice, SHARPNESS).picked]!;
    // A copy of a game would act on its secrets.
    if (this.training.policy.features.secrets.matter || turns + REACH + 1 < this.training.safeTurns) return preferred;
    const foreseen = this.rollOut(machine, turns, preferred, dice);
    if (!foreseen || foreseen.result === 'win') return preferred;

    const worths = candidates.map((): number[] => []);
    const limit = this.rollouts.work + WORK;
    for (let round = 0; round < ROUNDS && (round < 2 || this.rollouts.work < limit); round++) {
      // Every answer meets the same luck, so that what differs is the answer.
      const luck = dice.int(2 ** 32);
      candidates.forEach((candidate, index) => {
        const outcome = this.rollOut(machine, turns, candidate, SeededDice.from(luck, streams.bot));
        worths[index]!.push(this.worthOf(outcome));
      });
    }
    const usual = worths[candidates.indexOf(preferred)]!;
    const gains = worths.map((each) =>
      provenGain(
        each.map((worth, round) => worth - usual[round]!),
        PROOF,
      ),
    );
    const best = gains.reduce((most, gain) => Math.max(most, gain));
    return best > 0 ? candidates[gains.indexOf(best)]! : preferred;
  }

  private rollOut(machine: Machine, turns: number, { action }: Candidate, dice: Dice): GameResult | undefined {
    const copy = machine.copy(SeededDice.from(dice.int(2 ** 32), streams.bot), FIRST_LINE);
    const index = typeof action === 'object' ? machine.question!.options!.indexOf(action) : -1;
    // An option may hold a member of the real game, so the copy needs its own.
    const begin = (): void => {
      reopen(copy);
      takeAction(copy, copy.question!.options?.[index] ?? action);
    };
    const follow = (now: Machine, turn: number, candidates: readonly Candidate[]): number =>
      this.training.policy.decide(now, turn, candidates, dice, SHARPNESS).picked;
    return this.rollouts.play(copy, begin, turns + 1, REACH, follow, dice);
  }

  private worthOf(outcome: GameResult | undefined): number {
    if (!outcome) return Math.max(2 * WORTH.neutral, this.training.winRate);
    return WORTH[outcome.result] + logarithmic(outcome.score) * 1e-7;
  }
}
