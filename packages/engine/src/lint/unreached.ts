import { closure } from '../base/graphs';
import type { Problems } from '../base/problems';
import { quote } from '../base/words';
import type { Scene } from '../model/scene';
import type { SceneGraph } from './graph';

/** `explained` are scenes whose trouble has been reported in other words. */
export function findUnreached(graph: SceneGraph, explained: readonly Scene[], problems: Problems): void {
  const { program, reached } = graph;
  const written = (scene: Scene): Scene[] => (graph.routes.get(scene) ?? []).flatMap((route) => route.scenes);
  const covered = closure(explained, written);
  // A hook is reached with its scene, and the prompt of a choice with that choice.
  const isOnItsOwn = (scene: Scene): boolean => !scene.outer && program.model.definitionOf(scene)?.is !== 'hook';
  const unreached = [...program.scenes.values()].filter((scene) => !reached.has(scene) && isOnItsOwn(scene));
  // What only an unreached scene leads to is the same mistake, so the scenes that nothing leads to come first.
  const isRoot = (scene: Scene): boolean =>
    !(graph.uses.get(scene) ?? []).some(
      ({ from }) => from !== scene && !reached.has(from) && (!graph.decks.has(from) || graph.uses.has(from)),
    );
  const parents = new Set(
    [...reached].flatMap(({ id }) => [...id.matchAll(/\./g)].map(({ index }) => id.slice(0, index))),
  );

  for (const scene of [...unreached.filter(isRoot), ...unreached]) {
    // A scene may be there only to hold others.
    if (covered.has(scene) || (parents.has(scene.id) && !scene.enter && !scene.prompt)) continue;
    const deck =
      program.sites[scene.site]!.kind === 'event'
        ? [...program.decks.values()].find(({ events }) => events.some((event) => event.scene === scene))
        : undefined;
    const inList = graph.uses.get(scene)?.find(({ from }) => reached.has(from));
    const mates = deck?.events.map((event) => event.scene) ?? [scene];
    for (const other of closure(mates, (each) => written(each).filter((next) => !covered.has(next))))
      covered.add(other);
    if (inList) {
      const before = quote(graph.played(inList).at(-1)!.id);
      const message = `The scene ${quote(scene.id)} is never reached: it waits for ${before}, which always leaves for somewhere else.`;
      problems.warning(
        'unreachable-scene',
        scene.at,
        message,
        `Let ${before} finish without an exit, or go to this scene from it.`,
        [{ at: inList.edge.at, message: 'it waits in this list' }],
      );
    } else if (deck) {
      const drawn = program.edges.flatMap((edge) => edge.deck?.id ?? []);
      const help = problems.suggest(
        deck.id,
        new Set(drawn.filter((id) => id !== deck.id)),
        `Add ${quote(`draw: ${deck.id}`)} to a scene, or move it to a deck that is drawn from.`,
      );
      problems.warning(
        'unreachable-scene',
        scene.at,
        `The event ${quote(scene.id)} is never reached: nothing draws from its deck ${quote(deck.id)}.`,
        help,
      );
    } else {
      problems.warning(
        'unreachable-scene',
        scene.at,
        `The scene ${quote(scene.id)} is never reached: nothing leads to it.`,
        `Add ${quote(`goto: ${scene.id}`)} where it should follow, or take it out.`,
      );
    }
  }

  const named = new Set(program.edges.map((edge) => edge.ending));
  for (const ending of program.endings.values()) {
    if (ending.when || named.has(ending)) continue;
    problems.warning(
      'unreachable-ending',
      ending.at,
      `The ending ${quote(ending.id)} is never reached: nothing leads to it.`,
      `Add ${quote(`end: ${ending.id}`)} where it should happen, give it a \`when\`, or take it out.`,
    );
  }
}
