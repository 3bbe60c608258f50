import type { DiagnosticCode } from '../base/codes';
import type { Node } from '../base/node';
import type { Problems } from '../base/problems';
import { UsageError } from '../base/usage-error';
import { didYouMean, quote } from '../base/words';
import type { Deck } from '../model/flow';
import type { Program } from '../model/program';
import type { Ending, Scene } from '../model/scene';
import { keyOf, type Names } from '../model/semantics';
import type { Type } from '../model/types';
import type { PlainValue } from '../model/values';
import { isField, readField, UnknownSetting } from '../runtime/settings';
import { prepare } from '../runtime/setup';
import type { Condition, Written } from './model';

export interface Reader {
  program: Program;
  problems: Problems;
  /** Whether the game itself has no errors. If it has, a variable may be missing because of one. */
  isSound: boolean;
}

function lookUp<Value extends object>(
  node: Node,
  names: Names<Value>,
  [code, noun]: [DiagnosticCode, string],
  { program, problems }: Reader,
): Written<Value> | undefined {
  const hint = (name: string): string | undefined => {
    const fullId = problems.errorCount < 200 ? [...names.keys()].find((id) => id.endsWith(`.${name}`)) : undefined;
    return fullId && `${didYouMean(fullId)} A test names a scene by its full id.`;
  };
  const [lack, advice] = [`There is no ${noun} called`, `Give the id of one of the game's ${noun}s.`];
  const value = program.model.reportingTo(problems).resolve({ names, code, lack, advice, hint }, node);
  return value && { at: node, value };
}

export const sceneNamed = (node: Node, reader: Reader): Written<Scene> | undefined =>
  lookUp(node, reader.program.scenes, ['unknown-scene', 'scene'], reader);

export const endingNamed = (node: Node, reader: Reader): Written<Ending> | undefined =>
  lookUp(node, reader.program.endings, ['unknown-ending', 'ending'], reader);

export const deckNamed = (node: Node, reader: Reader): Written<Deck> | undefined =>
  lookUp(node, reader.program.decks, ['unknown-deck', 'deck'], reader);

export function eventNamed(node: Node, reader: Reader): Written<{ scene: Scene; deck: Deck }> | undefined {
  const events = [...reader.program.decks.values()].flatMap((deck) =>
    deck.events.map(({ scene }) => [scene.id, { scene, deck }] as const),
  );
  const names = Object.assign(new Map(events), { unwrap: ({ scene }: { scene: Scene; deck: Deck }) => scene });
  return lookUp(node, names, ['unknown-scene', 'event'], reader);
}

export function poolNamed(node: Node, reader: Reader): Written<{ id: string; sites: number[] }> | undefined {
  const pool = lookUp(node, reader.program.pools, ['unknown-message', 'message pool'], reader);
  return pool && { at: node, value: { id: node.text, sites: pool.value.sites } };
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

/** Records what a setting names: a variable, or a part of an entry, and any entries that it is set to. */
function recordSetting(node: Node, { program, problems }: Reader): void {
  const model = program.model.reportingTo(problems);
  const key = keyOf(node);
  const [kindId = '', entryId = '', partId = ''] = node.name.split('.');
  const kind = program.variables.has(node.name) ? undefined : program.kinds.find(({ id }) => id === kindId);
  const part = <Thing extends object>(names: Names<Thing>, name: string, start: number): Thing | undefined =>
    model.lookUp(names, key, { name, start, end: start + name.length });
  if (kind) part(kind.byId, entryId, kindId.length + 1);
  const type = kind
    ? part(new Map<string, { type: Type }>([...kind.fields, ...kind.state]), partId, kindId.length + entryId.length + 2)
        ?.type
    : model.lookUp(program.variables, key)?.type;
  const item = type?.is === 'list' ? type.item : type;
  if (item?.is !== 'entry') return;
  for (const value of node.kind === 'list' ? node.items : [node]) {
    for (const { 0: name, index: start } of value.text.matchAll(/\w+(?![\w.])/g))
      model.lookUp(item.kind.byId, value, { name, start, end: start + name.length });
  }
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
    recordSetting(node, reader);
    const value = node.kind === 'list' ? parts.map((part) => part.text) : node.text;
    try {
      if (mayEcho(node.name, reader)) return [[node.name, value]];
      if (isField(program, node.name)) readField(program, node.name, value);
      else prepare(program, { set: { [node.name]: value } });
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      const isUnknown = error instanceof UnknownSetting;
      const help = error.help.replace(`${node.name}=`, () => `${node.name}: `);
      problems.error(isUnknown ? 'unknown-name' : 'bad-value', isUnknown ? node.head : node, error.message, help);
    }
    return [[node.name, value]];
  });
  return Object.fromEntries(settings);
}
