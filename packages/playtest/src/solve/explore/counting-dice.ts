import type { Dice } from '@turnwright/engine/base/dice';

/** More draws than this in one scene are taken for a loop of chance that has no bound. */
const MOST_DRAWS = 2_000;
const NONE: readonly number[] = [];

/** Dice that count through every outcome like an odometer: play, call `advance`, and play again from the same state. */
export class CountingDice implements Dice {
  /** Of the draws so far in this run. */
  probability = 1;
  /** The draws so far in this run, without those that had one possible outcome. */
  draws = 0;
  /** The product of the sides of the even dice in this run: about as many runs are like it. */
  breadth = 1;
  /** Set before throwing, as a plugin's step may wrap what is thrown. */
  overflowed = false;
  /** For each draw, its outcome in this run, and the one that comes next, or -1. */
  private readonly taken: number[] = [];
  private readonly following: number[] = [];
  private scripted = 0;
  /** The draws at the start that are the same in every run, and are left out of `probability`. */
  private fixed = 0;
  /** Whether draws past the script give their first outcome, without being counted. */
  private drifting = false;

  /** The weights of this run's calls of `weightedOnce`. They hold for as long as the draws before them are the same. */
  private readonly kept: { draws: number; weights: readonly number[]; first: number; total: number }[] = [];
  private calls = 0;

  constructor(private readonly widest: number) {}

  /** Begins to count through what can follow these outcomes. */
  reset(fixed: readonly number[] = NONE, drifting = false): void {
    for (let draw = 0; draw < fixed.length; draw++) this.taken[draw] = fixed[draw]!;
    this.fixed = fixed.length;
    this.drifting = drifting;
    if (this.kept.length > 0) this.kept.length = 0;
    this.rewind(fixed.length);
  }

  /** The outcomes of this run's draws. */
  history(from: number, to: number): number[] {
    return this.taken.slice(from, to);
  }

  /** False when every outcome has been played. */
  advance(): boolean {
    let last = this.draws - 1;
    while (last >= this.fixed && this.following[last]! < 0) last--;
    if (last < this.fixed) return false;
    this.taken[last] = this.following[last]!;
    while (this.kept.length > 0 && this.kept.at(-1)!.draws > last) this.kept.pop();
    this.rewind(last + 1);
    return true;
  }

  int(count: number): number {
    if (count <= 1) return 0;
    if (count > this.widest) this.overflow();
    const outcome = this.due(0);
    if (this.draws >= this.fixed) this.breadth *= count;
    return this.take(outcome, outcome + 1 < count ? outcome + 1 : -1, 1 / count);
  }

  weighted(weights: readonly number[]): number {
    return this.pick(weights, nextPossible(weights, 0), totalOf(weights));
  }

  weightedOnce(weigh: () => readonly number[]): number {
    if (this.calls === this.kept.length) {
      const weights = weigh();
      this.kept.push({ draws: this.draws, weights, first: nextPossible(weights, 0), total: totalOf(weights) });
    }
    const { weights, first, total } = this.kept[this.calls++]!;
    return this.pick(weights, first, total);
  }

  chance(probability: number): boolean {
    if (probability <= 0 || probability >= 1) return probability >= 1;
    return (this.due(0) === 0 ? this.take(0, 1, probability) : this.take(1, -1, 1 - probability)) === 0;
  }

  private pick(weights: readonly number[], first: number, total: number): number {
    if (weights[first] === total && nextPossible(weights, first + 1) < 0) return first;
    const outcome = this.due(first);
    return this.take(outcome, nextPossible(weights, outcome + 1), weights[outcome]! / total);
  }

  private rewind(scripted: number): void {
    this.scripted = scripted;
    this.draws = this.calls = 0;
    this.probability = this.breadth = 1;
  }

  private due(first: number): number {
    return this.draws < this.scripted ? this.taken[this.draws]! : first;
  }

  private take(outcome: number, following: number, probability: number): number {
    if (this.drifting && this.draws >= this.fixed) return outcome;
    if (this.draws >= MOST_DRAWS) this.overflow();
    this.taken[this.draws] = outcome;
    this.following[this.draws++] = following;
    if (this.draws > this.fixed) this.probability *= probability;
    return outcome;
  }

  private overflow(): never {
    this.overflowed = true;
    throw new RangeError('too many outcomes');
  }
}

function totalOf(weights: readonly number[]): number {
  let total = 0;
  for (let index = 0; index < weights.length; index++) total += weights[index]!;
  return total;
}

function nextPossible(weights: readonly number[], from: number): number {
  for (let index = from; index < weights.length; index++) if (weights[index]! > 0) return index;
  return -1;
}
