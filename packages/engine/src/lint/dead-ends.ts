import { closure } from '../base/graphs';
import type { Problems } from '../base/problems';
import { quote } from '../base/words';
import type { Deck, Finish } from '../model/flow';
import type { Scene } from '../model/scene';
import type { Route, SceneGraph } from './graph';

/** The scenes that can be played with nothing waiting. */
function scenesPlayedLast(graph: SceneGraph): Set<Scene> {
  const last = (route: Route): Scene[] => graph.played(route).slice(route.scenes.length - 1);
  const routesOf = (scene: Scene): Route[] => graph.routes.get(scene) ?? [];
  const afterClear = [...graph.reached]
    .flatMap(routesOf)
    .filter((route) => route.edge.clear)
    .flatMap(last);
  return closure([graph.program.start, ...afterClear], (scene) => routesOf(scene).flatMap(last));
}

/** Whether there is surely a case without an exit. Several conditions may cover every case between them. */
function hasGap({ exits }: Finish, sparse: ReadonlySet<Deck>): boolean {
  const [exit, ...others] = exits;
  if (!exit) return true;
  // A loop may be written so that it always finds its way out.
  if (exits.some(({ guards }) => guards.some(({ is }) => is === 'loop'))) return false;
  const conditions = exits.flatMap(({ guards }) => guards.filter(({ is }) => is === 'condition'));
  if (exit.kind !== 'draw' || others.length > 0)
    return new Set(conditions.map((guard) => guard.test ?? guard.label)).size <= 1 && exits.every(({ deck }) => !deck);
  return sparse.has(exit.deck!);
}

/** Whether it is plain that a draw which is not certain can give no event. */
function isSparse({ events }: Deck): boolean {
  return events.length === 1 || events.reduce((sum, { chance }) => sum + Number(chance), 0) < 0.999;
}

export function findDeadEnds(graph: SceneGraph, problems: Problems): void {
  const exposed = scenesPlayedLast(graph);
  const sparse = new Set([...graph.decks.values()].filter(isSparse));
  for (const finish of graph.program.finishes) {
    const { scene, answer, exits, at, isDone } = finish;
    if (!scene || !exposed.has(scene) || !hasGap(finish, sparse)) continue;
    const subject = answer ? `The answer ${quote(answer.id)}` : `The scene ${quote(scene.id)}`;
    const draws = exits[0]?.kind === 'draw' && exits[0].guards.length === 0;
    const lack =
      exits.length === 0
        ? isDone
          ? 'it finishes here with `done`'
          : 'it has no exit'
        : draws
          ? 'its draw may give no event'
          : 'it has an exit only in some cases';
    const help = draws
      ? 'Give the deck an event without `when`, `once` or `chance`, or make the draw a step and add an exit after it.'
      : `${isDone ? 'In its place, write' : 'Add'} ${answer ? '`again: true`, ' : ''}\`goto\` with the next scene, or \`end\` with an ending.`;
    problems.warning('dead-end', at, `${subject} is a dead end: ${lack}, and no other scene is waiting.`, help);
  }
}
