import type { Dice } from '@turnwright/engine/base/dice';

/** The most draws in a row that a twin rolls again, unless it rolls them all. */
const WIDEST = 3;

/** Dice that keep their outcomes, so that a twin of the game can have the same ones, or nearly. */
export class TwinDice implements Dice {
  private readonly outcomes: number[] = [];

  /** With a `script`, a draw that it lacks takes every outcome to be as likely, so that rare ones are tried too. */
  constructor(
    private readonly fresh: Dice,
    private readonly script?: readonly (number | undefined)[],
  ) {}

  get hasRolled(): boolean {
    return this.outcomes.length > 0;
  }

  repeated(): TwinDice {
    return new TwinDice(this.fresh, this.outcomes);
  }

  altered(): TwinDice {
    const { fresh, outcomes } = this;
    if (fresh.chance(0.2)) return new TwinDice(fresh, []);
    const from = fresh.int(outcomes.length);
    const script: (number | undefined)[] = [...outcomes];
    return new TwinDice(fresh, script.fill(undefined, from, from + 1 + fresh.int(WIDEST)));
  }

  int(count: number): number {
    if (count <= 1) return 0;
    const given = this.script?.[this.outcomes.length] ?? count;
    return this.keep(given < count ? given : this.fresh.int(count));
  }

  weighted(weights: readonly number[]): number {
    const given = this.script?.[this.outcomes.length] ?? -1;
    if ((weights[given] ?? 0) > 0) return this.keep(given);
    return this.keep(this.fresh.weighted(this.script ? weights.map(Math.sign) : weights));
  }

  chance(probability: number): boolean {
    if (probability <= 0 || probability >= 1) return probability >= 1;
    return this.weighted([probability, 1 - probability]) === 0;
  }

  private keep(outcome: number): number {
    this.outcomes.push(outcome);
    return outcome;
  }
}
