import { closure } from '../base/graphs';
import { dealings, type Deck, type Edge, type Finish } from '../model/flow';
import type { Program } from '../model/program';
import type { Scene } from '../model/scene';

/** One way to go on from a scene: play these in turn. A draw leads to its deck's dealer, and that to each event. */
export interface Route {
  edge: Edge;
  from: Scene;
  scenes: readonly Scene[];
}

function push<Key, Item>(map: Map<Key, Item[]>, key: Key, item: Item): void {
  const items = map.get(key);
  if (items) items.push(item);
  else map.set(key, [item]);
}

/**
 * What can happen between scenes if every condition can go either way. That is more than really can, so whatever is
 * impossible here is impossible in play.
 */
export class SceneGraph {
  readonly routes = new Map<Scene, Route[]>();
  readonly exits = new Map<Scene, Edge[]>();
  readonly guardedExits = new Map<Scene, Edge[]>();
  /** By dealer. */
  readonly decks: ReadonlyMap<Scene, Deck>;
  /** The routes that a scene is on. */
  readonly uses = new Map<Scene, Route[]>();
  /** Scenes that, with all that they lead to, can finish without an exit. */
  readonly finishing: Set<Scene>;
  readonly reached: Set<Scene>;

  constructor(readonly program: Program) {
    this.decks = new Map([...program.decks.values()].map((deck) => [deck.dealer, deck]));
    const loose: Scene[] = [];
    for (const edge of [...program.edges, ...dealings(program.decks)]) {
      const from = edge.scene;
      if (from) push(this.exits, from, edge);
      if (from && edge.guards.length > 0) push(this.guardedExits, from, edge);
      // A plugin may take such an exit at any time.
      if (!from) loose.push(...edge.scenes);
      if (!from || edge.scenes.length === 0) continue;
      const route = { edge, from, scenes: edge.returns ? [...edge.scenes, from] : edge.scenes };
      push(this.routes, from, route);
      for (const scene of new Set(route.scenes)) push(this.uses, scene, route);
    }
    // A plugin's prompt that has told nothing of its answers is taken to finish.
    const silent = [...program.scenes.values()].filter((scene) => scene.prompt && !this.exits.has(scene));
    this.finishing = this.findFinishing(program.finishes, silent);
    this.reached = closure([program.start, ...loose], (scene) => this.next(scene));
  }

  /** The scenes of a route that can come to be played: each needs those before it to finish. */
  played({ scenes }: Route): readonly Scene[] {
    const stuck = scenes.findIndex((scene) => !this.finishing.has(scene));
    return stuck < 0 ? scenes : scenes.slice(0, stuck + 1);
  }

  next(scene: Scene): Scene[] {
    return (this.routes.get(scene) ?? []).flatMap((route) => this.played(route));
  }

  private findFinishing(finishes: readonly Finish[], silent: Scene[]): Set<Scene> {
    const unfinished = new Map<Route, number>();
    const starts = [...finishes.flatMap(({ scene }) => scene ?? []), ...silent];
    return closure(starts, (scene) =>
      (this.uses.get(scene) ?? []).flatMap((route) => {
        const left = (unfinished.get(route) ?? new Set(route.scenes).size) - 1;
        unfinished.set(route, left);
        return left === 0 && !route.edge.clear ? route.from : [];
      }),
    );
  }
}
