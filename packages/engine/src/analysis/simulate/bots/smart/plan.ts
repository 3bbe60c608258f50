import type { Dice } from '../../../../base/dice';
import type { Machine } from '../../../../model/machine';
import type { Move } from '../../moves';
import type { Table } from '../../table';
import { Atlas, type Place } from './atlas';
import { WORTH } from './imagine';

/** The whole range of scores is worth this much, so that it only settles ties. */
const SCORE_WORTH = 1e-5;
/** Of two ways that are otherwise as good, this makes the shorter one better. */
const TURN_COST = 1e-11;
/** A smaller gain is rounding. */
const LEAST_GAIN = 1e-13;
/** The multiplications that finding the best answers may take. */
const MOST_PRODUCTS = 100_000_000;

function rateEndings(ends: readonly Place[]): void {
  const scores = ends.map(({ outcome }) => outcome!.score / 2);
  const low = scores.reduce((least, score) => Math.min(least, score), Infinity);
  const range = scores.reduce((most, score) => Math.max(most, score - low), 0) || 1;
  ends.forEach((end, index) => {
    const { result } = end.outcome!;
    if (result !== 'failed') end.worth = WORTH[result] + SCORE_WORTH * ((scores[index]! - low) / range);
  });
}

/**
 * Value iteration from below. An answer becomes the best only by a true gain, so one that merely goes round in a circle
 * never does, however well the game stands.
 */
function findBest(prompts: readonly Place[], maxTurns: number): void {
  const backwards = prompts.toReversed();
  let products = 0;
  for (let sweep = 0, gained = true; gained && sweep < maxTurns && products < MOST_PRODUCTS; sweep++) {
    gained = false;
    for (const place of backwards) {
      for (const route of place.routes) {
        const { to, chances } = route;
        let worth = 0;
        for (let index = 0; index < to.length; index++) worth += chances[index]! * to[index]!.worth;
        worth *= 1 - TURN_COST;
        products += to.length + 1;
        if (worth <= place.worth + LEAST_GAIN) continue;
        place.worth = worth;
        place.best = route;
        gained = true;
      }
    }
  }
}

/** The best answer in every state of a game that is small enough to look through to all its ends. */
export class Plan {
  private readonly atlas: Atlas;
  private readonly isComplete: boolean;

  constructor(table: Table, dice: Dice) {
    this.atlas = new Atlas(table, dice);
    this.isComplete = this.atlas.draw();
    if (!this.isComplete) return;
    rateEndings([...this.atlas.ends.values()]);
    findBest(this.atlas.prompts, table.maxTurns);
  }

  /** Undefined where the plan has nothing to say. */
  answer(machine: Machine): Move | undefined {
    const best = this.isComplete ? this.atlas.find(machine)?.best : undefined;
    const options = machine.question!.options;
    return best && (options ? options[best.answer as number] : best.answer);
  }
}
