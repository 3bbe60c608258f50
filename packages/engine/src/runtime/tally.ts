import type { Site } from '../model/flow';
import type { Machine } from '../model/machine';

/**
 * How often one real game has entered each scene and taken each choice, whether or not its pack asks: a later version may.
 * It is no part of the machine, so the solver and the bots do not pay for it.
 */
export class Tally {
  /** `isPartial` says that the game began in a release that counted only what its pack asked for. */
  constructor(
    /** By the id of a scene, or `scene/choice`. None is 0. */
    readonly counts = new Map<string, number>(),
    readonly isPartial = false,
  ) {}

  /** Counts the sites that one answer has passed, or with -1 takes them back. */
  add(trail: ReadonlyMap<number, number>, sites: readonly Site[], sign: 1 | -1 = 1): this {
    for (const [index, times] of trail) {
      const { kind, id } = sites[index]!;
      if (kind === 'message' || kind === 'branch' || id.startsWith('trigger:')) continue;
      const count = (this.counts.get(id) ?? 0) + sign * times;
      if (count > 0) this.counts.set(id, count);
      else this.counts.delete(id);
    }
    return this;
  }

  /** Gives a machine the counts that are read and that it does not have yet. */
  fill({ program, counts }: Machine): void {
    for (const { id, index } of program.counters.ofSites()) counts[index] ??= this.counts.get(id) ?? 0;
  }

  copy(): Tally {
    return new Tally(new Map(this.counts), this.isPartial);
  }
}
