import { closure, components } from '../base/graphs';
import type { Problems } from '../base/problems';
import { quote } from '../base/words';
import type { Scene } from '../model/scene';
import type { Route, SceneGraph } from './graph';

/** Reports each set of scenes that play can enter but never leave, once. */
export function findEndlessLoops(graph: SceneGraph, piles: readonly Route[], problems: Problems): void {
  const { program, reached, finishing } = graph;
  // A game without endings is meant to go on until the player leaves.
  const promptIsWayOut =
    program.watched.length > 0 || program.endings.size === 0 || program.edges.some((edge) => !edge.scene);
  const ways = [
    ...program.edges.flatMap(({ kind, scene }) => (kind === 'end' && scene) || []),
    ...[...reached].filter((scene) => scene.prompt && promptIsWayOut),
  ];
  const leadingTo = (scene: Scene): Scene[] =>
    (graph.uses.get(scene) ?? []).filter((route) => graph.played(route).includes(scene)).map(({ from }) => from);
  const free = closure(ways, leadingTo);
  const trapped = (scene: Scene): boolean => !free.has(scene) && !finishing.has(scene);

  const stuck = [...reached].filter(trapped);
  const component = components(stuck, (scene) => graph.next(scene).filter(trapped));
  const loops = new Map<number, Scene[]>();
  const leaky = new Set<number>();
  for (const scene of stuck) {
    const id = component.get(scene)!;
    if (!loops.has(id)) loops.set(id, []);
    if (!graph.decks.has(scene)) loops.get(id)!.push(scene);
    // A `clear` that leads to a dead end is reported as that.
    const clears = (graph.routes.get(scene) ?? []).some(
      ({ edge, scenes }) => edge.clear && scenes.every((next) => finishing.has(next)),
    );
    if (clears || graph.next(scene).some((next) => trapped(next) && component.get(next) !== id)) leaky.add(id);
  }
  for (const [id, scenes] of loops) {
    if (scenes.length === 0 || leaky.has(id) || piles.some(({ from }) => component.get(from) === id)) continue;
    const names = quote(scenes.map((scene) => scene.id).join(', '));
    const message = `Play would loop for ever in ${scenes.length > 1 ? 'the scenes' : 'the scene'} ${names}: no way leads from there to an ending.`;
    const help =
      program.watched.length > 0
        ? 'Add a way out or a prompt: endings with `when` are tried only before a prompt.'
        : 'Add a choice or a condition that leaves the loop, with `goto` or `end`.';
    problems.warning('endless-loop', scenes[0]!.at, message, help);
  }
}

/** Reports lists of scenes that are started again before they are through, and returns them. */
export function findPileUps(graph: SceneGraph, problems: Problems): Route[] {
  const keeps = (route: Route): boolean => !route.edge.clear;
  // A condition on the way may be what bounds the recursion.
  const repeatable = (route: Route): boolean =>
    keeps(route) && !route.edge.answer?.conditional && route.edge.guards.every(({ is }) => is === 'chance');
  const loopsBy = (allowed: (route: Route) => boolean): Map<Scene, number> =>
    components(graph.reached, (scene) =>
      (graph.routes.get(scene) ?? []).filter(allowed).flatMap((route) => graph.played(route)),
    );
  const lists = [...graph.reached]
    .flatMap((scene) => graph.routes.get(scene) ?? [])
    .filter((route) => route.scenes.length > 1 && keeps(route));
  if (lists.length === 0) return [];
  const [anyLoop, freeLoop] = [loopsBy(keeps), loopsBy((route) => repeatable(route) && !hasEarlierExit(route, graph))];

  return lists.flatMap((route) => {
    const { from, scenes, edge } = route;
    const culprit = graph
      .played(route)
      .slice(0, scenes.length - 1)
      .flatMap((scene) => graph.decks.get(scene)?.events.map((event) => event.scene) ?? scene)
      .find((scene) => {
        const neverBack = !graph.finishing.has(scene) && anyLoop.get(scene) === anyLoop.get(from);
        return (
          neverBack ||
          (repeatable(route) && !hasEarlierExit(route, graph) && freeLoop.get(scene) === freeLoop.get(from))
        );
      });
    if (!culprit) return [];
    const message = `${quote(culprit.id)} leads back here while ${edge.kind === 'hook' ? quote(from.id) : 'the rest of this list'} is still waiting, so waiting scenes pile up.`;
    const help = `Let ${quote(culprit.id)} finish without an exit, or write \`clear: true\` beside the \`goto\` that starts over.`;
    problems.warning('scenes-pile-up', edge.at, message, help);
    return route;
  });
}

/** Whether a conditional exit before this one may take play elsewhere, which makes this one conditional too. */
function hasEarlierExit({ from, edge }: Route, graph: SceneGraph): boolean {
  return (graph.guardedExits.get(from) ?? []).some(
    (other) => other !== edge && (!other.answer || other.answer === edge.answer) && other.at.start < edge.at.start,
  );
}
