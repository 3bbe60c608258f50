import { floats, ints } from '../growing';

/** Adds up the chances of one action by the node that they lead to. */
export class ChanceSums {
  private readonly nodes = ints();
  /** By node. */
  private readonly sums = floats();
  /** What rounding took from each sum, which would show after millions of outcomes. */
  private readonly lost = floats();

  get size(): number {
    return this.nodes.length;
  }

  add(node: number, chance: number): void {
    const { sums, lost } = this;
    while (sums.length <= node) {
      sums.push(0);
      lost.push(0);
    }
    const before = sums.data[node]!;
    if (before === 0) this.nodes.push(node);
    // What is possible stays possible, even if its chance is too small to hold.
    const amount = Math.max(chance, Number.MIN_VALUE);
    const sum = (sums.data[node] = before + amount);
    lost.data[node]! += before >= amount ? before - sum + amount : amount - sum + before;
  }

  clear(): void {
    const { nodes, sums, lost } = this;
    for (let index = 0; index < nodes.length; index++)
      sums.data[nodes.data[index]!] = lost.data[nodes.data[index]!] = 0;
    nodes.length = 0;
  }

  /** Hands over each sum, and is then empty. */
  drain(take: (node: number, chance: number) => void): void {
    const { nodes, sums, lost } = this;
    for (let index = 0; index < nodes.length; index++) {
      const node = nodes.data[index]!;
      take(node, sums.data[node]! + lost.data[node]!);
    }
    this.clear();
  }
}
