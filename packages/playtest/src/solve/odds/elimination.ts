import type { Budget } from '../budget';
import { floats, ints } from '../growing';
import type { Block, Chain, Order } from './chain';

/** Smaller chances are dropped: they would slow the arithmetic down, and have lost their precision. */
const UNDERFLOW = 1e-300;
/** So many rows that share their columns are substituted at once. */
const GROUP = 4;

/**
 * Gaussian elimination without subtraction, after Grassmann, Taksar and Heyman. Each state in turn is rewritten in
 * terms of the states after it, and its chance of moving on is summed afresh. So nothing cancels, and the rarest way
 * out of a loop keeps its full relative precision. All indexes are places in the order.
 */
export class Elimination {
  /** A row has its earlier states from `begins` up to `middles`, and from there up to `ends` its later ones. */
  private readonly begins: Int32Array;
  private readonly middles: Int32Array;
  private readonly ends: Int32Array;
  private readonly columns = ints();
  private readonly weights = floats();
  /** How many rows up to this one each have the later columns of the row before, less the first, which is itself. */
  private readonly alike: Int32Array;
  /** The chance of moving on, and the share of that which leaves the block. */
  private readonly pivots: Float64Array;
  private readonly escapes: Float64Array;

  /** The row being made, by column; -1 where it has nothing. */
  private readonly row: Float64Array;
  /** Its columns: a heap of those before it, and a list of the others. */
  private readonly earlier: Int32Array;
  private readonly later: Int32Array;
  /** The columns that one substitution adds. */
  private readonly fresh: Int32Array;
  private readonly group = new Float64Array(GROUP);
  private earlierCount = 0;
  private laterCount = 0;

  constructor(
    private readonly chain: Chain,
    private readonly order: Order,
    private readonly budget: Budget,
  ) {
    const { size } = chain;
    this.begins = new Int32Array(size);
    this.middles = new Int32Array(size);
    this.ends = new Int32Array(size);
    this.alike = new Int32Array(size);
    this.pivots = new Float64Array(size);
    this.escapes = new Float64Array(size);
    this.row = new Float64Array(size).fill(-1);
    this.earlier = new Int32Array(size + 1);
    this.later = new Int32Array(size);
    this.fresh = new Int32Array(size);
  }

  get size(): number {
    return this.columns.length;
  }

  /** False, with nothing kept, if the block takes more work than `most` or more memory than the budget has. */
  add({ begin, end }: Block, most: number): boolean {
    const { size, budget } = this;
    const room = budget.fill + this.chain.to.length;
    let work = 0;
    let place = begin;
    while (place < end && work <= most && this.size <= room) work += this.addRow(place++, begin);
    budget.arithmetic.spend(work);
    if (place < end) this.columns.length = this.weights.length = size;
    return place === end;
  }

  /** Turns a block's rewards into its values. The blocks before it have theirs already. */
  solve(begin: number, end: number, values: Float64Array): void {
    const { begins, middles, ends, pivots } = this;
    const columns = this.columns.data;
    const weights = this.weights.data;
    for (let place = begin; place < end; place++) {
      let sum = values[place]!;
      for (let at = begins[place]!; at < middles[place]!; at++) sum += weights[at]! * values[columns[at]!]!;
      values[place] = sum / pivots[place]!;
    }
    for (let place = end - 2; place >= begin; place--) {
      let sum = values[place]!;
      for (let at = middles[place]!; at < ends[place]!; at++) sum += weights[at]! * values[columns[at]!]!;
      values[place] = sum;
    }
  }

  private addRow(place: number, blockBegin: number): number {
    const { row, later, middles, ends } = this;
    const { first, to, chance, exit } = this.chain;
    const node = this.order.nodes[place]!;
    let escape = exit[node]!;
    let work = 0;
    this.begins[place] = this.size;
    this.laterCount = 0;
    for (let edge = first[node]!; edge < first[node + 1]!; edge++) {
      const column = this.order.places[to[edge]!]!;
      if (column < blockBegin) {
        escape += chance[edge]!;
        this.keep(column, chance[edge]!);
      } else {
        if (row[column]! < 0) this.open(column, place);
        row[column] = Math.max(0, row[column]!) + chance[edge]!;
      }
    }
    while (this.earlierCount > 0) {
      const pivot = this.takeEarliest();
      const weight = row[pivot]!;
      row[pivot] = -1;
      if (weight < UNDERFLOW) continue;
      const count = pivot + GROUP <= place && this.alike[pivot + GROUP - 1]! >= GROUP - 1 ? GROUP : 1;
      const group = this.weightsOfGroup(pivot, weight, count);
      for (let index = 0; index < count; index++) {
        this.keep(pivot + index, group[index]!);
        escape += group[index]! * this.escapes[pivot + index]!;
      }
      if (count === 1) this.substitute(pivot, weight, place);
      else this.substituteGroup(pivot, place);
      work += 4 * count + (count === 1 ? 1 : 2) * (ends[pivot]! - middles[pivot]!);
    }
    middles[place] = this.size;
    const { laterCount } = this;
    // In order, rows that share their columns are alike. Short ones gain nothing by that.
    if (laterCount > 2 * GROUP) later.subarray(0, laterCount).sort();
    let total = escape;
    for (let index = 0; index < laterCount; index++) if (later[index] !== place) total += row[later[index]!]!;
    for (let index = 0; index < laterCount; index++) {
      const column = later[index]!;
      if (column !== place && row[column]! >= UNDERFLOW) this.keep(column, row[column]! / total);
      row[column] = -1;
    }
    ends[place] = this.size;
    this.alike[place] = place > blockBegin && this.continuesRowBefore(place) ? this.alike[place - 1]! + 1 : 0;
    this.pivots[place] = total;
    this.escapes[place] = escape / total;
    return work + laterCount;
  }

  private continuesRowBefore(place: number): boolean {
    const { middles, ends } = this;
    const columns = this.columns.data;
    const before = middles[place - 1]!;
    const length = ends[place]! - middles[place]!;
    if (ends[place - 1]! - before !== length + 1 || columns[before] !== place) return false;
    for (let index = 0; index < length; index++)
      if (columns[before + 1 + index] !== columns[middles[place]! + index]) return false;
    return true;
  }

  /** What the row has for each pivot of a group, once those before it in the group have been substituted. */
  private weightsOfGroup(pivot: number, weight: number, count: number): Float64Array {
    const { row, group, middles } = this;
    const weights = this.weights.data;
    group[0] = weight;
    for (let index = 1; index < count; index++) {
      let sum = Math.max(0, row[pivot + index]!);
      row[pivot + index] = -1;
      for (let above = 0; above < index; above++)
        sum += group[above]! * weights[middles[pivot + above]! + index - above - 1]!;
      group[index] = sum;
    }
    return group;
  }

  /** Substitutes rows that share their columns in one pass, which is how most of the work in a large loop is done. */
  private substituteGroup(pivot: number, place: number): void {
    const { row, fresh, ends, group } = this;
    const columns = this.columns.data;
    const weights = this.weights.data;
    const end = ends[pivot + 3]!;
    const [a, b, c, d] = [group[0]!, group[1]!, group[2]!, group[3]!];
    const [toA, toB, toC] = [ends[pivot]! - end, ends[pivot + 1]! - end, ends[pivot + 2]! - end];
    let freshCount = 0;
    for (let at = this.middles[pivot + 3]!; at < end; at++) {
      const column = columns[at]!;
      let before = row[column]!;
      if (before < 0) {
        before = 0;
        fresh[freshCount++] = column;
      }
      row[column] =
        before + (a * weights[at + toA]! + b * weights[at + toB]! + (c * weights[at + toC]! + d * weights[at]!));
    }
    for (let index = 0; index < freshCount; index++) this.open(fresh[index]!, place);
  }

  /** The loop is kept free of calls, for speed. */
  private substitute(pivot: number, weight: number, place: number): void {
    const { row, fresh } = this;
    const columns = this.columns.data;
    const weights = this.weights.data;
    let freshCount = 0;
    for (let at = this.middles[pivot]!, end = this.ends[pivot]!; at < end; at++) {
      const column = columns[at]!;
      let before = row[column]!;
      if (before < 0) {
        before = 0;
        fresh[freshCount++] = column;
      }
      row[column] = before + weight * weights[at]!;
    }
    for (let index = 0; index < freshCount; index++) this.open(fresh[index]!, place);
  }

  private keep(column: number, weight: number): void {
    this.columns.push(column);
    this.weights.push(weight);
  }

  private open(column: number, place: number): void {
    const { earlier } = this;
    if (column >= place) {
      this.later[this.laterCount++] = column;
      return;
    }
    let at = ++this.earlierCount;
    for (; at > 1 && earlier[at >> 1]! > column; at >>= 1) earlier[at] = earlier[at >> 1]!;
    earlier[at] = column;
  }

  private takeEarliest(): number {
    const { earlier } = this;
    const earliest = earlier[1]!;
    const moved = earlier[this.earlierCount--]!;
    let at = 1;
    for (let child = 2; child <= this.earlierCount; child = at * 2) {
      if (child < this.earlierCount && earlier[child + 1]! < earlier[child]!) child++;
      if (earlier[child]! >= moved) break;
      earlier[at] = earlier[child]!;
      at = child;
    }
    earlier[at] = moved;
    return earliest;
  }
}
