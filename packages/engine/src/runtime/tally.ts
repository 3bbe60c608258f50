import type { Site } from '../model/flow';
import type { Machine } from '../model/machine';

/** By the id of a scene, or `scene/choice`. None is 0. */
type Counts = ReadonlyMap<string, number>;

const NO_COUNTS: Counts = new Map();

/**
 * How often one real game has entered each scene and taken each choice, whether or not its pack asks: a later version may.
 * It is no part of the machine, so the solver and the bots do not pay for it.
 */
export class Tally {
  constructor(
    private readonly sites: readonly Site[],
    /** What the save that the game went on from had counted. */
    private readonly loaded = NO_COUNTS,
    /** Whether the game began in a release that counted only what its pack asked for. */
    readonly isPartial = false,
    /** Since then, by the index of a site, which is quicker for each answer than its id. */
    private readonly passes = new Array<number>(sites.length).fill(0),
  ) {}

  /** Counts the sites that one answer has passed, or with -1 takes them back. */
  add(trail: readonly number[], sign: 1 | -1 = 1): this {
    for (const index of trail) this.passes[index]! += sign;
    return this;
  }

  counts(): Counts {
    const counts = new Map(this.loaded);
    this.sites.forEach(({ id }, index) => {
      const times = this.passes[index]!;
      if (times > 0) counts.set(id, (counts.get(id) ?? 0) + times);
    });
    return counts;
  }

  /** Gives a machine that is being loaded the counts that are read and that it does not have yet. */
  fill({ program, counts }: Machine): void {
    for (const { id, index } of program.counters.ofSites()) counts[index] ??= this.loaded.get(id) ?? 0;
  }

  copy(): Tally {
    return new Tally(this.sites, this.loaded, this.isPartial, [...this.passes]);
  }
}
