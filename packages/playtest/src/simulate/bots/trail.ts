/** A place where the bot has had to answer. */
interface Fork {
  ways: Map<string, Way>;
  /** The appeal of its best way. */
  appeal: number;
}

/** One answer there. */
interface Way {
  taken: number;
  /** How often each place came next. */
  next: Map<Fork, number>;
}

/** How much of a place's appeal rubs off on the answer before it. */
const REACH = 0.9;

/** 1 for a way that was never taken. Otherwise less, but high if it was seldom taken or leads to one that was. */
function appealOf({ taken, next }: Way): number {
  let beyond = 0;
  for (const [fork, count] of next) beyond += (fork.appeal * count) / taken;
  return Math.max(1 / (1 + taken), REACH * beyond);
}

/** Remembers which answers were given where, and where they led. */
export class Trail {
  private readonly forks = new Map<unknown, Fork>();
  /** The places of this run, in the order of their last visits. */
  private readonly path = new Set<Fork>();
  private offered: Way[] = [];
  private last: Way | undefined;

  /** Gives the appeal of each answer on offer. */
  arrive(place: unknown, names: readonly string[]): number[] {
    if (!this.forks.has(place)) this.forks.set(place, { ways: new Map(), appeal: 0 });
    const fork = this.forks.get(place)!;
    this.last?.next.set(fork, (this.last.next.get(fork) ?? 0) + 1);
    this.path.delete(fork);
    this.path.add(fork);
    this.offered = names.map((name) => {
      if (!fork.ways.has(name)) fork.ways.set(name, { taken: 0, next: new Map() });
      return fork.ways.get(name)!;
    });
    return this.offered.map(appealOf);
  }

  /** One of the answers of the last `arrive`. */
  take(index: number): void {
    this.last = this.offered[index]!;
    this.last.taken++;
  }

  /** Passes what was found back along the path, so that the next run can find its way there. */
  endRun(): void {
    for (const fork of [...this.path].reverse()) {
      fork.appeal = 0;
      for (const way of fork.ways.values()) fork.appeal = Math.max(fork.appeal, appealOf(way));
    }
    this.path.clear();
    this.last = undefined;
  }
}
