import type { Dice } from '@turnwright/engine/base/dice';
import { fingerprint } from '@turnwright/engine/base/hash';
import type { Scene } from '@turnwright/engine/model/scene';

/** What one answer has done at one spot. */
export interface Exit {
  /** Of its name. */
  readonly hash: number;
  readonly spots: Set<Spot>;
  /** The mean of what it has lately gained. */
  gain: number;
  taken: number;
}

const MEMORY = 50;

/** A scene, with the cell of a map if there is one. */
export class Spot {
  /** By the name of an answer. */
  readonly exits = new Map<string, Exit>();
  readonly before = new Set<Spot>();
  readonly after = new Set<Spot>();
  visits = 0;
  /** The last expedition that came here, or set out to. */
  expedition = 0;
  /** The last search of the graph that came here, and in how many steps. */
  search = 0;
  distance = 0;

  connect(name: string, next: Spot, gain: number): void {
    let exit = this.exits.get(name);
    if (!exit)
      this.exits.set(
        name,
        (exit = { hash: parseInt(fingerprint([name]).slice(8), 16), spots: new Set(), gain, taken: 0 }),
      );
    exit.gain += (gain - exit.gain) / Math.min(MEMORY, ++exit.taken);
    if (exit.spots.has(next)) return;
    exit.spots.add(next);
    this.after.add(next);
    next.before.add(this);
  }
}

/** The share of journeys that go to the nearest spot that is new, and not to a rare one. */
const NEARBY = 0.4;
const MOST_RIVALS = 6;
/** How far play may stray from the shortest way and still find back to it. */
const MARGIN = 2;
/** What one step of a search costs, in comparisons. */
const STEP_EFFORT = 10;

/** Learns which answers lead where, and steers play there. Random steps would take the square of the distance. */
export class Routes {
  effort = 0;
  private readonly byPosition = new Map<number, Spot>();
  private readonly byScene = new Map<Scene, Spot[]>();
  private readonly spots: Spot[] = [];
  private readonly scenes: Spot[][] = [];
  private expedition = 0;
  private staysNear = false;
  private search = 0;
  private target: Spot | undefined;
  private patience = 0;

  get isTravelling(): boolean {
    return this.target !== undefined;
  }

  /** One that `staysNear` makes no journey to a far spot, which takes a search of all that lies between. */
  beginExpedition(staysNear: boolean): void {
    this.staysNear = staysNear;
    this.expedition++;
    this.stopTravelling();
  }

  stopTravelling(): void {
    this.target = undefined;
  }

  arrive(position: number, scene: Scene): Spot {
    const spot = this.byPosition.get(position) ?? this.add(position, scene);
    spot.visits++;
    spot.expedition = this.expedition;
    if (spot === this.target || --this.patience < 0) this.stopTravelling();
    return spot;
  }

  /** Heads for the nearest spot that this expedition has not come to, or for one that is seldom seen. */
  setOut(from: Spot, dice: Dice): void {
    const isNew = (spot: Spot): boolean => spot.expedition !== this.expedition;
    const target = this.staysNear || dice.chance(NEARBY) ? this.spread(from, 'after', isNew) : this.rareSpot(dice);
    if (!target || target === from) return;
    target.expedition = this.expedition;
    if (!this.spread(target, 'before', (spot) => spot === from)) return;
    this.target = target;
    // The way may be shut in this game, or lead through fights.
    this.patience = 10 + 3 * from.distance;
  }

  /** Whether an answer may lead nearer to the target. */
  leadsOn(from: Spot, { spots }: Exit): boolean {
    const { search } = this;
    if (!this.target) return false;
    for (const spot of spots)
      if (spot.search === search && (from.search !== search || spot.distance < from.distance)) return true;
    return false;
  }

  private add(position: number, scene: Scene): Spot {
    const spot = new Spot();
    if (!this.byScene.has(scene)) this.byScene.set(scene, (this.scenes[this.scenes.length] = []));
    this.byScene.get(scene)!.push(spot);
    this.byPosition.set(position, spot);
    this.spots.push(spot);
    return spot;
  }

  /** Half of the time each scene is as likely, so that a shop is not lost among the cells of the maps. */
  private rareSpot(dice: Dice): Spot {
    const spots = dice.chance(0.5) ? this.scenes[dice.int(this.scenes.length)]! : this.spots;
    let rarest = spots[dice.int(spots.length)]!;
    for (let rivals = dice.int(MOST_RIVALS); rivals > 0; rivals--) {
      const rival = spots[dice.int(spots.length)]!;
      if (rival.visits < rarest.visits) rarest = rival;
    }
    return rarest;
  }

  /** Breadth first, to the nearest spot that is wanted. */
  private spread(start: Spot, way: 'before' | 'after', isWanted: (spot: Spot) => boolean): Spot | undefined {
    start.search = ++this.search;
    start.distance = 0;
    const queue = [start];
    let found: Spot | undefined;
    for (const spot of queue) {
      if (!found && isWanted(spot)) found = spot;
      if (found && spot.distance > found.distance + MARGIN) break;
      for (const other of spot[way]) {
        if (other.search === this.search) continue;
        other.search = this.search;
        other.distance = spot.distance + 1;
        queue.push(other);
      }
    }
    this.effort += STEP_EFFORT * queue.length;
    return found;
  }
}
