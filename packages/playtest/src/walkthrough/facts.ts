import { mix } from '@turnwright/engine/base/hash';
import { countsThatMatter, type CountReading } from '@turnwright/engine/model/counters';
import type { Machine } from '@turnwright/engine/model/machine';
import type { Program } from '@turnwright/engine/model/program';
import { Entry, type Value } from '@turnwright/engine/model/values';
import type { Visited } from './visited';

/** Of a game with more to read, only this much is. */
export const MOST_QUANTITIES = 384;
const MOST_LANDMARKS = 50_000;
/** A reading is charged by the sites of the pack and of the game, up to this many, so that a long story stays linear. */
const MOST_CHARGED = 500;
/** The different texts or numbers in one list, or texts of one variable, that are told apart. */
const MOST_ITEMS = 24;
/** A list whose length changes in more than this share of turns, as a hand of cards does, counts by its length alone. */
const RESTLESS = 0.15;

/** The first two quantities: how many sites a game has come to, and its turns. */
export const SITES = 0;
export const TURNS = 1;

/** Numbers up to `EXACT` are told apart in steps of this. Above, each level is a tenth more than the last. */
export const LEVEL_STEP = 0.25;
const EXACT = 10;

export function levelOf(value: number): number {
  const size = Math.abs(value);
  if (size <= EXACT) return Math.round(value / LEVEL_STEP) * LEVEL_STEP;
  return Math.sign(value) * Math.round(EXACT * (1 + Math.log(size / EXACT)));
}

/** A way into the state, and the numbers that were given to what was found there. */
class Path {
  quantity = -1;
  landmark = -1;
  /** For a list: its last length, and how often that has changed. */
  length = 0;
  changes = 0;
  readonly below = new Map<unknown, Path>();

  at(key: unknown): Path {
    let path = this.below.get(key);
    if (!path) this.below.set(key, (path = new Path()));
    return path;
  }
}

/**
 * Describes a state of any game in two ways. Its quantities are its numbers and switches, and how many of each item a
 * list or a group has. Its landmarks are the scene, the cell of a map, and the sites that the last turn came to. Both
 * are numbered as they are met.
 */
export class Facts {
  readonly quantities = new Float64Array(MOST_QUANTITIES);
  count = TURNS + 1;
  /** By quantity, whether it counts items, so that 0 says next to nothing. */
  readonly isTally: boolean[] = [];
  readonly landmarks: number[] = [];
  /** A hash of the landmarks that say where the player is. */
  position = 0;
  /** The work of the last reading. */
  effort = 0;
  /** The sites that were passed, for a machine's observer. Reading moves them to `everSeen`. */
  readonly seen = new Set<number>();
  readonly everSeen: Uint8Array;
  private landmarkCount: number;
  private readings = 0;
  private readonly root = new Path();
  private readonly variables: Path[];
  private readonly counts: readonly CountReading[];

  constructor(private readonly program: Program) {
    this.landmarkCount = program.sites.length;
    this.everSeen = new Uint8Array(this.landmarkCount);
    this.variables = program.startValues.map(() => new Path());
    this.counts = countsThatMatter(program.countReadings).filter(({ period }) => !period);
  }

  /** Given the sites that the game had come to before its last turn, it gives those that it has now. */
  read(machine: Machine, before: Visited, turns: number): Visited {
    const { root, variables, quantities } = this;
    const { kinds, groups } = this.program;
    quantities.fill(0, 0, this.count);
    this.readings++;
    this.effort = Math.min(this.everSeen.length, MOST_CHARGED) / 16;
    this.locate(machine);
    const visited = this.addSites(before);
    quantities[SITES] = visited.size;
    quantities[TURNS] = turns;
    for (let index = 0; index < variables.length; index++) this.addValue(variables[index]!, machine.variables[index]!);
    for (const group of groups) {
      const path = root.at(group);
      const members = machine.membersOf(group);
      this.add(path, members.length);
      for (const { entry, state } of members) {
        this.addItem(path.at(0), entry);
        for (let slot = 0; slot < state.length; slot++) this.addValue(path.at(slot + 1), state[slot]!);
      }
    }
    for (const { counter, limit } of this.counts)
      this.add(root.at(counter), Math.min(limit, machine.counts[counter.index] ?? 0));
    for (const mark of machine.marks) this.add(root.at(mark), 1, true);
    for (const kind of kinds) {
      const values = machine.entryState[kind.index]!;
      const starts = this.program.startEntryState[kind.index]!;
      // Of many entries, only those that play has changed are worth a quantity.
      for (let index = 0; index < starts.length; index++) {
        const [value, start] = [values[index]!, starts[index]!];
        if (value !== start)
          this.addValue(root.at(kind).at(index), typeof value === 'number' ? value - Number(start) : value || 1);
      }
      this.effort += starts.length / 16;
    }
    this.effort += this.count;
    return visited;
  }

  /** Reads only where the player is, and gives the `position`. */
  locate({ scene, pluginState }: Machine): number {
    const { root } = this;
    this.landmarks.length = this.position = 0;
    this.addLandmark(root.at(scene.resume));
    pluginState.forEach((data, index) => this.addData(root.at(index), data, true));
    return this.position;
  }

  private addSites(before: Visited): Visited {
    const { seen, program } = this;
    let visited = before;
    for (const site of [...seen].sort((a, b) => a - b)) {
      this.everSeen[site] = 1;
      if (program.sites[site]!.kind === 'message') continue;
      this.landmarks.push(site);
      visited = visited.with(site);
    }
    seen.clear();
    if (visited !== before) this.effort += Math.min(visited.size, MOST_CHARGED);
    return visited;
  }

  private add(path: Path, amount: number, isTally = false): void {
    this.effort++;
    if (path.quantity < 0 && this.count < MOST_QUANTITIES) this.isTally[(path.quantity = this.count++)] = isTally;
    if (path.quantity >= 0) this.quantities[path.quantity]! += amount;
  }

  private addLandmark(path: Path): void {
    if (path.landmark < 0) path.landmark = this.landmarkCount++;
    this.landmarks.push(path.landmark);
    this.position = mix(this.position + 1) ^ path.landmark;
  }

  private addValue(path: Path, value: Value): void {
    if (typeof value === 'number' || typeof value === 'boolean') return this.add(path, Number(value));
    if (!Array.isArray(value)) return this.addItem(path, value);
    this.add(path, value.length);
    if (value.length !== path.length) path.changes++;
    path.length = value.length;
    if (path.changes <= RESTLESS * this.readings) for (const item of value) this.addItem(path, item);
  }

  private addItem(path: Path, item: Value): void {
    // An entry that was made in play is another thing in each game.
    const isKnown =
      typeof item === 'object'
        ? item instanceof Entry && item.node
        : path.below.size < MOST_ITEMS || path.below.has(item);
    if (isKnown) this.add(path.at(item), 1, true);
  }

  /**
   * A plugin's data. A list counts by its length, and a number at the top as itself. The plain values of an object, with
   * the texts of the objects round it, are one landmark: a cell on a named map, say.
   */
  private addData(path: Path, data: unknown, isTop = false): void {
    if (typeof data === 'number' || typeof data === 'boolean') return this.add(path, Number(data));
    if (Array.isArray(data)) return this.add(path, data.length);
    if (typeof data !== 'object' || data === null) return;
    const record = data as Record<string, unknown>;
    const isFull = this.landmarkCount >= this.everSeen.length + MOST_LANDMARKS;
    const below = (from: Path, key: unknown): Path => (isFull ? (from.below.get(key) ?? from) : from.at(key));
    let [named, whole] = [path, path.at(null)];
    for (const key in record) {
      const value = record[key];
      if (typeof value === 'string') named = below(named, value);
      if (typeof value === 'string' || (typeof value !== 'object' && !isTop)) whole = below(whole, value);
    }
    this.addLandmark(whole);
    for (const key in record) {
      if (typeof record[key] === 'object') this.addData(named.at(key), record[key]);
      else if (isTop) this.addData(path.at(key), record[key]);
    }
  }
}
