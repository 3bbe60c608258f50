// The parts of a game that have odds of their own. They are those that its first scene chooses among.
import { UsageError, type Pack } from '@turnwright/engine';
import type { Node } from '@turnwright/engine/base/node';
import { askingScenes } from '@turnwright/engine/runtime/scenario';
import { Harness } from '@turnwright/playtest/harness';
import type { Scope } from '../../odds/report';
import type { Context } from '../context';
import { packOf } from '../playtest/rating';

export interface Scopes {
  parts: Scope[];
  /** Of the parts that a mod adds to its game. */
  ownIds: string[];
  /** The scenes that ask for an answer to be typed. */
  questions: string[];
}

interface Part {
  scope: Scope;
  file: string;
}

const MOST_PARTS = 200;

const nameIn = (node: Node | undefined): string | undefined => {
  const name = node?.get('name').string;
  return name?.includes('${') ? undefined : name;
};

/** The events of a deck that the first scene draws from and does not come back from: the bosses behind a door. */
function drawnParts({ program: { edges, start, model } }: Pack): Part[] {
  const decks = new Set(edges.flatMap(({ scene, deck, returns }) => (scene === start && deck && !returns ? deck : [])));
  return [...decks].flatMap(({ events }) =>
    events.map(({ scene }) => {
      const title = nameIn(model.definitionOf(scene)?.node?.get('variables')) ?? scene.id;
      return { scope: { id: `event ${scene.id}`, title, start: scene.id }, file: scene.at.file.path };
    }),
  );
}

/** The entries of a first choice that does nothing but keep its item and go on: the forests to walk in. */
function chosenParts({ program: { edges, start, model, kinds, variables } }: Pack): Part[] {
  const choices = model.definitionOf(start)?.node?.get('choices').values() ?? [];
  return choices.flatMap((choice) => {
    const [, item, kindId] = /^(\w+) in (\w+)$/.exec(choice.get('for').text) ?? [];
    const steps = choice.get('do').kind === 'list' ? choice.get('do').items : [choice.get('do')];
    const [, variable = '', kept] = (steps.length === 1 && /^(\w+) = (\w+)$/.exec(steps[0]!.text)) || [];
    const [kind, exit] = [
      kinds.find(({ id }) => id === kindId),
      edges.find(({ scene, answer }) => scene === start && answer?.id === choice.name),
    ];
    if (!kind || kept !== item || !variables.has(variable) || exit?.kind !== 'goto' || exit.scenes.length !== 1)
      return [];
    return kind.entries.map(({ id, node }) => ({
      scope: {
        id: `entry ${kind.id}.${id}`,
        title: nameIn(node) ?? id,
        start: exit.scenes[0]!.id,
        set: { [variable]: id },
      },
      file: node!.head.file.path,
    }));
  });
}

/** Undefined while the project has errors. */
export function scopes({ analysis: { pack }, isOwn }: Context): Scopes | undefined {
  if (!pack) return undefined;
  const all = [...drawnParts(pack), ...chosenParts(pack)];
  const own = pack.packs.length > 1 ? all.filter(({ file }) => isOwn(file)) : [];
  return {
    parts: [...new Set([...own, ...all])].slice(0, MOST_PARTS).map(({ scope }) => scope),
    ownIds: own.map(({ scope }) => scope.id),
    questions: askingScenes(pack.program),
  };
}

/** Throws a UsageError for a scene, a value or a goal that does not fit the game. */
export function checkScope(context: Context, scope: Scope): void {
  try {
    new Harness(packOf(context), scope);
  } catch (error) {
    throw error instanceof UsageError
      ? new UsageError(error.message.replace(/^--goal/, 'The goal'), error.help)
      : error;
  }
}
