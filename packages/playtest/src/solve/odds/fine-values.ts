import type { Region } from './region';

/** Splits a double into two halves whose products are exact. */
const SPLITTER = 2 ** 27 + 1;

/** What rounding took from `sum`, which is `a + b`. */
function sumError(a: number, b: number, sum: number): number {
  const part = sum - a;
  return a - (sum - part) + (b - part);
}

/** What rounding took from `product`, which is `a * b`. */
function productError(a: number, b: number, product: number): number {
  const aHigh = SPLITTER * a - (SPLITTER * a - a);
  const bHigh = SPLITTER * b - (SPLITTER * b - b);
  return aHigh * bHigh - product + aHigh * (b - bHigh) + (a - aHigh) * bHigh + (a - aHigh) * (b - bHigh);
}

/**
 * The values of a region's nodes to about 32 digits, each as the sum of two doubles. A gain too small for one double
 * still decides the game if it can be had again and again.
 */
export class FineValues {
  private readonly high: Float64Array;
  private readonly low: Float64Array;
  /** Of the last `gain`: the sum of the sizes of its terms. */
  spread = 0;

  constructor(private readonly region: Region) {
    this.high = new Float64Array(region.size);
    this.low = new Float64Array(region.size);
  }

  set(values: Float64Array): void {
    this.high.set(values);
    this.low.fill(0);
  }

  add(node: number, amount: number): void {
    const before = this.high[node]!;
    const sum = before + amount;
    const rest = sumError(before, amount, sum) + this.low[node]!;
    const high = (this.high[node] = sum + rest);
    this.low[node] = sumError(sum, rest, high);
  }

  /** By how much the action, taken once, is better than the node's value. */
  gain(node: number, action: number): number {
    const { high, low } = this;
    const { firstEdge, to, chance, exit, prize } = this.region;
    const own = high[node]!;
    const stake = exit[action]! * own;
    let sum = prize[action]! - stake;
    let rest =
      sumError(prize[action]!, -stake, sum) - productError(exit[action]!, own, stake) - exit[action]! * low[node]!;
    let spread = Math.abs(sum);
    for (let edge = firstEdge[action]!; edge < firstEdge[action + 1]!; edge++) {
      const other = to[edge]!;
      const step = high[other]! - own;
      const term = chance[edge]! * step;
      const next = sum + term;
      rest += chance[edge]! * (sumError(high[other]!, -own, step) + (low[other]! - low[node]!));
      rest += productError(chance[edge]!, step, term) + sumError(sum, term, next);
      sum = next;
      spread += Math.abs(term);
    }
    this.spread = spread;
    return sum + rest;
  }
}
