import { mix } from '@turnwright/engine/base/hash';
import { floats, ints } from '../growing';

/** Things by their numbers, each with its chance. */
export interface Spread {
  readonly items: number[];
  readonly chances: number[];
}

/** Chances that differ by this share of themselves differ by rounding alone. */
const ROUNDING = 2e-13;

const rounded = new Float32Array(1);
const roundedBits = new Int32Array(rounded.buffer);

/** It is the same whatever the order of the items, and nearly always whatever the rounding of their chances. */
export function hashOf({ items, chances }: Spread): number {
  let hash = 0;
  for (let index = 0; index < items.length; index++) {
    rounded[0] = chances[index]!;
    hash = (hash + mix(roundedBits[0]! ^ Math.imul(items[index]!, 0x9e3779b1))) | 0;
  }
  return hash >> 2;
}

/** Numbers distinct spreads from 0, whatever the order of their items. */
export class BeliefTable {
  readonly first = ints();
  readonly items = ints();
  readonly chances = floats();
  /** By hash, the latest belief that has it; and by belief, the one before with the same hash. */
  private readonly latest = new Map<number, number>();
  private readonly earlier = ints();
  /** By item, its chance in the spread that is being looked for. */
  private wanted = new Float64Array(64);
  private lastHash = 0;

  constructor() {
    this.first.push(0);
  }

  get size(): number {
    return this.first.length - 1;
  }

  spreadOf(belief: number): Spread {
    const [begin, end] = [this.first.data[belief]!, this.first.data[belief + 1]!];
    const spread: Spread = { items: [], chances: [] };
    for (let at = begin; at < end; at++) {
      spread.items.push(this.items.data[at]!);
      spread.chances.push(this.chances.data[at]!);
    }
    return spread;
  }

  /** -1 if it is new. No item may be in it twice. */
  find(spread: Spread): number {
    const { items, chances } = spread;
    for (let index = 0; index < items.length; index++) {
      const item = items[index]!;
      if (item >= this.wanted.length) this.widen(item);
      this.wanted[item] = chances[index]!;
    }
    this.lastHash = hashOf(spread);
    let belief = this.latest.get(this.lastHash) ?? -1;
    while (belief >= 0 && !this.isWanted(belief, items.length)) belief = this.earlier.data[belief]!;
    for (const item of items) this.wanted[item] = 0;
    return belief;
  }

  /** Adds the spread that the last `find` did not find. */
  add({ items, chances }: Spread): number {
    for (const item of items) this.items.push(item);
    for (const chance of chances) this.chances.push(chance);
    this.earlier.push(this.latest.get(this.lastHash) ?? -1);
    this.latest.set(this.lastHash, this.size);
    this.first.push(this.items.length);
    return this.size - 1;
  }

  private isWanted(belief: number, length: number): boolean {
    const [begin, end] = [this.first.data[belief]!, this.first.data[belief + 1]!];
    if (end - begin !== length) return false;
    const [items, chances] = [this.items.data, this.chances.data];
    for (let at = begin; at < end; at++)
      if (Math.abs(this.wanted[items[at]!]! - chances[at]!) > ROUNDING * chances[at]!) return false;
    return true;
  }

  private widen(item: number): void {
    const wider = new Float64Array(2 * item);
    wider.set(this.wanted);
    this.wanted = wider;
  }
}
