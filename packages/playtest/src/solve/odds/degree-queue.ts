/** The states by their degree, in doubly linked lists. */
export class DegreeQueue {
  private readonly degrees: Int32Array;
  private readonly heads: Int32Array;
  private readonly next: Int32Array;
  private readonly previous: Int32Array;
  private least = 0;

  constructor(size: number) {
    this.degrees = new Int32Array(size);
    this.heads = new Int32Array(size + 1).fill(-1);
    this.next = new Int32Array(size);
    this.previous = new Int32Array(size);
  }

  add(state: number, degree: number): void {
    const head = (this.next[state] = this.heads[degree]!);
    if (head >= 0) this.previous[head] = state;
    this.previous[state] = -1;
    this.heads[degree] = state;
    this.degrees[state] = degree;
    this.least = Math.min(this.least, degree);
  }

  remove(state: number): void {
    const next = this.next[state]!;
    const previous = this.previous[state]!;
    if (next >= 0) this.previous[next] = previous;
    if (previous >= 0) this.next[previous] = next;
    else this.heads[this.degrees[state]!] = next;
  }

  takeLeast(): number {
    while (this.heads[this.least]! < 0) this.least++;
    const state = this.heads[this.least]!;
    this.remove(state);
    return state;
  }
}
