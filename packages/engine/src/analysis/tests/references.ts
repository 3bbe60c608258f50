import type { Node } from '../../base/node';
import type { Problems } from '../../base/problems';
import { UsageError } from '../../base/usage-error';
import { didYouMean, quote } from '../../base/words';
import type { Deck } from '../../model/flow';
import type { Program } from '../../model/program';
import type { Ending, Scene } from '../../model/scene';
import type { PlainValue } from '../../model/values';
import { prepare } from '../../runtime/setup';
import type { Condition, Written } from './model';

export interface Reader {
  program: Program;
  problems: Problems;
  /** Whether the game itself has no errors. If it has, a variable may be missing because of one. */
  isSound: boolean;
}

function lookUp<Value>(
  node: Node,
  known: ReadonlyMap<string, Value>,
  [code, noun]: [string, string],
  problems: Problems,
): Written<Value> | undefined {
  const name = node.string;
  if (name === undefined) return undefined;
  const value = known.get(name);
  if (value !== undefined) return { at: node, value };
  if (problems.mayBeUnread(name)) return undefined;
  const fullId = problems.errorCount < 200 && [...known.keys()].find((id) => id.endsWith(`.${name}`));
  const help = fullId
    ? `${didYouMean(fullId)} A test names a scene by its full id.`
    : problems.suggest(name, known.keys(), `Give the id of one of the game's ${noun}s.`);
  problems.error(code, node, `There is no ${noun} called ${quote(name)}.`, help);
  return undefined;
}

export const sceneNamed = (node: Node, { program, problems }: Reader): Written<Scene> | undefined =>
  lookUp(node, program.scenes, ['unknown-scene', 'scene'], problems);

export const endingNamed = (node: Node, { program, problems }: Reader): Written<Ending> | undefined =>
  lookUp(node, program.endings, ['unknown-ending', 'ending'], problems);

export const deckNamed = (node: Node, { program, problems }: Reader): Written<Deck> | undefined =>
  lookUp(node, program.decks, ['unknown-deck', 'deck'], problems);

export function eventNamed(node: Node, reader: Reader): Written<{ scene: Scene; deck: Deck }> | undefined {
  const events = [...reader.program.decks.values()].flatMap((deck) =>
    deck.events.map(({ scene }) => [scene.id, { scene, deck }] as const),
  );
  return lookUp(node, new Map(events), ['unknown-scene', 'event'], reader.problems);
}

export function poolNamed(node: Node, reader: Reader): Written<{ id: string; sites: number[] }> | undefined {
  const pools = new Map<string, { id: string; sites: number[] }>();
  for (const id of reader.program.content.get('messages')?.pairs.keys() ?? []) pools.set(id, { id, sites: [] });
  reader.program.sites.forEach(({ kind, id }, index) => kind === 'message' && pools.get(id)?.sites.push(index));
  return lookUp(node, pools, ['unknown-message', 'message pool'], reader.problems);
}

export function conditionsIn(list: Node, { program, problems }: Reader): Condition[] {
  return list.items.map((node) => ({ at: node, source: node.text, ...program.compileCondition(node, problems) }));
}

/** Whether an error in the game could be why a setting does not fit. */
function mayEcho(name: string, { program, problems, isSound }: Reader): boolean {
  if (isSound) return false;
  const type = program.variables.get(name)?.type.is;
  if (type) return type !== 'number' && type !== 'boolean';
  return name.includes('.') || problems.mayBeUnread(name) || program.content.get('variables')?.has(name) === true;
}

/** The values of `set`, which are read as `--set` reads them. */
export function settingsIn(set: Node, reader: Reader): Record<string, PlainValue> {
  const { program, problems } = reader;
  const settings = set.values().flatMap((node): [string, PlainValue][] => {
    const parts = node.kind === 'list' ? node.items : [node];
    if (!node.usable) return [];
    if (parts.some((part) => part.kind !== 'scalar' || part.isEmpty)) {
      const help = 'Write the value after the colon, as in `gold: 100` or `bag: [lamp, key]`.';
      problems.error('wrong-type', node.head, `${quote(node.name)} needs a value to start with.`, help);
      return [];
    }
    const value = node.kind === 'list' ? parts.map((part) => part.text) : node.text;
    try {
      if (!mayEcho(node.name, reader)) prepare(program, { set: { [node.name]: value } });
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      const isUnknown = error.message.startsWith('There is no variable');
      const help = error.help.replace(`${node.name}=`, () => `${node.name}: `);
      problems.error(isUnknown ? 'unknown-name' : 'bad-value', isUnknown ? node.head : node, error.message, help);
    }
    return [[node.name, value]];
  });
  return Object.fromEntries(settings);
}
