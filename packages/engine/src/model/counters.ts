/** What is counted: entries of a scene, takings of a choice, and showings of a varying text or pool. */
export type CountKind = 'visits' | 'chosen' | 'texts' | 'messages';

/** One number in `play.counts`. Only what something reads has one. */
export interface Counter {
  /** The key of a save that holds it. A shuffle has a seed beside its count. */
  readonly table: 'counts' | 'seeds';
  readonly kind: CountKind;
  /** Of a scene, a pool, or `scene/choice`. */
  readonly id: string;
  readonly index: number;
}

/** Whether it counts the entries of a scene or the takings of a choice. */
export const isOfSite = ({ kind }: { kind: string }): boolean => kind === 'visits' || kind === 'chosen';

/** One place that reads a count, and how much of it can matter to the game there. */
export interface CountReading {
  readonly counter: Counter;
  /** Counts from this up are all the same to it. */
  limit: number;
  /** The same for the player, where it is only shown and so cannot matter to the game. */
  printedLimit?: number;
  /** Where only the remainder by this matters. */
  readonly period?: number;
}

export class Counters {
  /** For each site, the index of its counter or -1. It ends at the last site that has one. */
  readonly bySite: number[] = [];
  private readonly all = new Map<string, Counter>();
  private readonly sites = new Map<string, number>();

  of(kind: CountKind, id: string, table: Counter['table'] = 'counts'): Counter {
    if (!this.find(kind, id, table)) {
      this.all.set(`${table} ${kind} ${id}`, { table, kind, id, index: this.all.size });
      this.connect(id);
    }
    return this.find(kind, id, table)!;
  }

  find(kind: string, id: string, table: Counter['table'] = 'counts'): Counter | undefined {
    return this.all.get(`${table} ${kind} ${id}`);
  }

  ofSites(): Counter[] {
    return [...this.all.values()].filter(isOfSite);
  }

  /** A choice may be asked about before it is compiled, and by a test long after. */
  addSite(id: string, site: number): void {
    this.sites.set(id, site);
    if (this.all.size > 0) this.connect(id);
  }

  private connect(id: string): void {
    const counter = this.find(id.includes('/') ? 'chosen' : 'visits', id);
    const site = this.sites.get(id);
    if (!counter || site === undefined) return;
    while (this.bySite.length <= site) this.bySite.push(-1);
    this.bySite[site] = counter.index;
  }
}

/** For each count that can change what happens, the one reading that tells apart all that any of them does. */
export function countsThatMatter(readings: readonly CountReading[]): CountReading[] {
  const widest = new Map<Counter, CountReading>();
  for (const reading of readings)
    if (reading.limit > (widest.get(reading.counter)?.limit ?? 0)) widest.set(reading.counter, reading);
  return [...widest.values()];
}
