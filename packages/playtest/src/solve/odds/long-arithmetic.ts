import type { Budget } from '../budget';
import type { Region } from './region';

/** Where an action or an eliminated node leads, and what it pays on the way, in fixed point. */
interface Row {
  to: Map<number, bigint>;
  exit: bigint;
  prize: bigint;
  bonus: bigint;
}

const bitsOfDouble = new DataView(new ArrayBuffer(8));

/**
 * Policy iteration with a bonus for each step, as in `bestValues`, on whole numbers of any length. It is slow, and only
 * for loops that can hold play for so long that 32 digits cannot tell which action is better.
 */
export class LongArithmetic {
  private readonly one: bigint;
  private readonly shift: bigint;
  /** A third of the digits lie above it, so that rounding stays far below it for as long as it is of any use. */
  private readonly bonus: bigint;
  private readonly cost: number;
  /** By action. */
  private readonly rows: Row[];

  constructor(
    private readonly region: Region,
    bits: number,
    private readonly budget: Budget,
  ) {
    const { firstEdge, to, chance, exit, prize } = region;
    this.shift = BigInt(bits);
    this.one = 1n << this.shift;
    this.bonus = this.one >> (this.shift / 3n);
    this.cost = 200 + (bits / 64) ** 2 * 2;
    this.rows = Array.from(exit, (leaving, action) => {
      const row = { to: new Map<number, bigint>(), exit: this.fixed(leaving), prize: this.fixed(prize[action]!) };
      for (let edge = firstEdge[action]!; edge < firstEdge[action + 1]!; edge++)
        row.to.set(to[edge]!, (row.to.get(to[edge]!) ?? 0n) + this.fixed(chance[edge]!));
      return this.normalised({ ...row, bonus: this.bonus })!;
    });
  }

  /** The best chances to within 2^-60, or undefined if it takes more digits to prove that. */
  bestValues(): Float64Array | undefined {
    const actions = this.region.firstAction.slice(0, this.region.size);
    for (;;) {
      const solved = this.evaluate(actions);
      if (!solved || solved.bonuses.some((bonus) => bonus > this.one >> 60n)) return undefined;
      const values = solved.chances.map((chance, node) => chance + solved.bonuses[node]!);
      if (!this.improve(actions, values, 1)) return Float64Array.from(solved.chances, (chance) => this.double(chance));
      this.improve(actions, values, -1);
    }
  }

  private evaluate(actions: Int32Array): { chances: bigint[]; bonuses: bigint[] } | undefined {
    const reduced: Row[] = [];
    for (const [node, action] of actions.entries()) {
      const row = { ...this.rows[action]!, to: new Map(this.rows[action]!.to) };
      for (;;) {
        let earliest = node;
        for (const other of row.to.keys()) earliest = Math.min(earliest, other);
        if (earliest === node) break;
        const share = row.to.get(earliest)!;
        const pivot = reduced[earliest]!;
        this.budget.arithmetic.spend(this.cost * (3 + pivot.to.size) + 4 * row.to.size);
        row.to.delete(earliest);
        for (const key of ['exit', 'prize', 'bonus'] as const) row[key] += (share * pivot[key]) >> this.shift;
        for (const [other, chance] of pivot.to)
          row.to.set(other, (row.to.get(other) ?? 0n) + ((share * chance) >> this.shift));
      }
      row.to.delete(node);
      const done = this.normalised(row);
      if (!done) return undefined;
      reduced.push(done);
    }
    const chances = reduced.map(({ prize }) => prize);
    const bonuses = reduced.map(({ bonus }) => bonus);
    for (let node = reduced.length - 1; node >= 0; node--)
      for (const values of [chances, bonuses]) values[node]! += this.expected(reduced[node]!, values);
    return { chances, bonuses };
  }

  private improve(actions: Int32Array, values: bigint[], direction: 1 | -1): boolean {
    const { size, firstAction } = this.region;
    const worth = (action: number): bigint => {
      const row = this.rows[action]!;
      return row.prize + row.bonus + this.expected(row, values);
    };
    let changed = false;
    for (let node = direction > 0 ? 0 : size - 1; node >= 0 && node < size; node += direction) {
      let best = worth(actions[node]!);
      for (let action = firstAction[node]!; action < firstAction[node + 1]!; action++) {
        const value = worth(action);
        if (value > best + this.bonus / 4n) [best, actions[node], changed] = [value, action, true];
      }
      values[node] = best;
    }
    return changed;
  }

  private expected({ to }: Row, values: bigint[]): bigint {
    this.budget.arithmetic.spend(this.cost * to.size);
    let sum = 0n;
    for (const [node, chance] of to) sum += chance * values[node]!;
    return sum >> this.shift;
  }

  /** As shares of the chance of moving on. Undefined if that is too small for these digits. */
  private normalised({ to, exit, prize, bonus }: Row): Row | undefined {
    this.budget.arithmetic.spend(4 * this.cost * (3 + to.size));
    let moving = exit;
    for (const chance of to.values()) moving += chance;
    if (moving === 0n) return undefined;
    const share = (amount: bigint): bigint => (amount << this.shift) / moving;
    const shares = new Map([...to].map(([node, chance]) => [node, share(chance)]));
    return { to: shares, exit: share(exit), prize: share(prize), bonus: share(bonus) };
  }

  private fixed(value: number): bigint {
    bitsOfDouble.setFloat64(0, value);
    const bits = bitsOfDouble.getBigUint64(0);
    const exponent = bits >> 52n;
    const digits = BigInt.asUintN(52, bits) + (exponent > 0n ? 1n << 52n : 0n);
    return digits << (this.shift + (exponent > 0n ? exponent : 1n) - 1075n);
  }

  private double(value: bigint): number {
    return Number(value >> (this.shift - 1000n)) / 2 ** 1000;
  }
}
