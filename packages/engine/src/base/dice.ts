import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { mix } from './hash';

/**
 * All chance in a game. Every draw is among finitely many outcomes, so the solver can count through them.
 * A draw with one possible outcome uses up nothing.
 */
export interface Dice {
  /**
   * A whole number from 0 to `count - 1`, each as likely. `first` is what the author calls outcome 0; it changes
   * nothing, and is for dice that a test scripts.
   */
  int(count: number, first?: number): number;
  /** An index, as likely as its weight. No weight may be negative, and one must be above 0. */
  weighted(weights: readonly number[]): number;
  /** @internal For dice that count through every outcome: as `weighted`, with the weights worked out once for all. */
  weightedOnce?(weigh: () => readonly number[]): number;
  /** True with the given probability. */
  chance(probability: number): boolean;
}

/** Each use of chance has its own sequence, so that one never disturbs another. */
export const streams = { game: 1, messages: 2, bot: 3, runs: 4 } as const;

function hashSeed(seed: number, salt: number): number {
  return mix(mix((seed | 0) + Math.imul(salt, 0x9e3779b9)) ^ mix(Math.floor(seed / 2 ** 32) + salt));
}

/** The seed of the game with this index in a series, which depends on nothing but the two. */
export function seedOfRun(seed: number, index: number): number {
  const high = hashSeed(index, hashSeed(seed, streams.runs));
  const low = hashSeed(index, hashSeed(seed, -streams.runs));
  return (high >>> 12) * 2 ** 32 + (low >>> 0);
}

/** Recordings rely on this exact sequence: the generator, the hashing and the way each draw uses its bits. */
export class SeededDice implements Dice {
  private constructor(private readonly generator: ReturnType<typeof xoroshiro128plusFromState>) {}

  static fromState(state: readonly number[]): SeededDice {
    return new SeededDice(xoroshiro128plusFromState(state));
  }

  /** Near seeds would start alike, so the seed is hashed. The state is never all zero. */
  static from(seed: number, stream: number): SeededDice {
    const salt = stream * 4;
    return SeededDice.fromState([
      hashSeed(seed, salt),
      hashSeed(seed, salt + 1),
      hashSeed(seed, salt + 2),
      hashSeed(seed, salt + 3) | 1,
    ]);
  }

  get state(): number[] {
    return [...this.generator.getState()];
  }

  copy(): SeededDice {
    return new SeededDice(this.generator.clone());
  }

  int(count: number): number {
    if (count <= 1) return 0;
    // Powers of two share out the values evenly, and a shift then does what the divisions below would.
    if ((count | 0) === count && (count & (count - 1)) === 0) return this.generator.next() >>> (Math.clz32(count) + 1);
    const wide = count > 2 ** 32;
    const share = Math.floor((wide ? 2 ** 53 : 2 ** 32) / count);
    for (;;) {
      // Values past the last full share are drawn again, so no outcome is favoured.
      const outcome = Math.floor((wide ? this.bits53() : this.generator.next() >>> 0) / share);
      if (outcome < count) return outcome;
    }
  }

  weighted(weights: readonly number[]): number {
    let total = 0;
    let possible = 0;
    let last = 0;
    for (let index = 0; index < weights.length; index++) {
      if (weights[index]! <= 0) continue;
      total += weights[index]!;
      possible++;
      last = index;
    }
    if (possible < 2) return last;
    let rest = (this.bits53() / 2 ** 53) * total;
    for (let index = 0; index < last; index++) {
      rest -= weights[index]!;
      if (rest < 0) return index;
    }
    return last;
  }

  chance(probability: number): boolean {
    if (probability <= 0 || probability >= 1) return probability >= 1;
    return this.bits53() / 2 ** 53 < probability;
  }

  private bits53(): number {
    return (this.generator.next() >>> 5) * 2 ** 26 + (this.generator.next() >>> 6);
  }
}
