// The steps that a pack can write, and the menu that offers them.
import type { Value } from '@turnwright/authoring/yaml/edit';
import { capitalise } from '@turnwright/engine/base/words';
import type { Definition } from '@turnwright/engine/model/semantics';
import { EXITS, type Schema } from '@turnwright/engine/schema/schema';
import type { Context } from '../context';
import { definitionsOf, type Controls } from './controls';
import type { Addable } from './parts';

/** What stands beside the keys that do not read as words. */
const TITLES: Record<string, string> = {
  do: 'Steps',
  goto: 'Go to',
  one_of: 'By chance',
  first_of: 'The first that holds',
  for: 'For each',
  then: 'If so',
  else: 'Otherwise',
  fields: 'Columns',
  state: 'What play changes, for each',
  next: 'Afterwards',
  when: 'Only if',
  enabled: 'Allowed if',
  once: 'Only once',
  css: 'Style sheet',
};

export const titleOf = (key: string): string =>
  Object.hasOwn(TITLES, key) ? TITLES[key]! : capitalise(key.replaceAll('_', ' '));

export interface StepKind {
  schema: Schema;
  title: string;
  section: string;
}

/** By key. Those that entries give their ids to, such as the cast's, are called by those entries' names. */
export function stepKindsOf({ analysis: { vocabulary, model } }: Context): Map<string, StepKind> {
  const kinds = new Map<string, StepKind>();
  for (const [key, { definition, by }] of vocabulary?.steps ?? []) {
    const isExit = (EXITS as readonly string[]).includes(key);
    const isFlow = Object.values(definition.schema.properties ?? {}).some(({ type }) => type === 'array');
    const section = isExit
      ? 'Leave'
      : key === 'say' || key === 'message'
        ? 'Tell'
        : by.at
          ? titleOf(by.plugin.id)
          : isFlow
            ? 'Decide'
            : 'Change';
    kinds.set(key, { schema: definition.schema, title: titleOf(key), section });
  }
  for (const [id, { definition }] of vocabulary?.kinds ?? []) {
    for (const entry of definition.stepOf ? (model.kinds.get(id)?.entries ?? []) : []) {
      const name = entry.node?.get('name').string;
      const title = name && !name.includes('${') ? name : titleOf(entry.id);
      if (!kinds.has(entry.id))
        kinds.set(entry.id, { schema: definition.stepOf!(entry).schema, title, section: 'Tell' });
    }
  }
  return kinds;
}

/** A value for a key that must be there. Where it can, it is one with which the game still plays. */
function blankOf(key: string, schema: Schema, owner: Schema, scene: Definition | undefined, controls: Controls): Value {
  const [example] = schema.examples ?? [];
  if (schema.items?.role === 'step') return [{ say: '' }];
  if (schema.items?.role === 'block') return [{ text: '' }, { text: '' }];
  if (typeof example === 'boolean') return example;
  if (key === 'if' || key === 'while') return key === 'if';
  if (key === 'for') return 'each in [1, 2, 3]';
  const control = controls.of(schema, { key, schema: owner, scene });
  const options = (control?.item ?? control)?.options;
  return (options && controls.lists[options]![0]?.value) ?? '';
}

/** A plugin's steps stand at the gap. */
const SECTIONS = ['Tell', 'Change', '', 'Decide', 'Leave', 'Routines'];
/** The section that the pack must have before a step is of any use. */
const NEEDS: Record<string, string> = { spawn: 'groups', remove: 'groups', create: 'kinds' };
/** In place of descriptions that speak of a key and not of its step. */
const HINTS: Record<string, string> = {
  say: 'Shows some text.',
  message: 'Shows one line from a pool of messages.',
  if: 'Runs some steps only when a condition holds.',
  goto: 'Leaves for another scene at once.',
  again: 'Puts the same choices once more.',
  done: 'Leaves out the rest.',
};

export function stepMenu(
  kinds: Map<string, StepKind>,
  scene: Definition | undefined,
  context: Context,
  controls: Controls,
): Addable[] {
  const variables = controls.variables(scene);
  const { name, type } = variables.find((each) => each.type?.is === 'number') ?? variables[0] ?? {};
  const change = type?.is === 'number' ? '+= 1' : `= ${type?.is === 'boolean' ? 'true' : name}`;
  const isOfUse = ([key, { schema }]: [string, StepKind]): boolean => {
    if (Object.hasOwn(NEEDS, key)) return context.analysis.content!.sections.has(NEEDS[key]!);
    const lead = schema.properties?.[key] && controls.of(schema.properties[key], { key, schema, scene });
    return lead?.is !== 'pick' || controls.allOf(lead.options!).some(({ value }) => value !== false);
  };
  const keyed = [...kinds].filter(isOfUse).map(([key, { schema, title, section }]): Addable => {
    const pairs = (schema.required ?? [key]).map((each) => [
      each,
      blankOf(each, schema.properties?.[each] ?? {}, schema, scene, controls),
    ]);
    return {
      label: title,
      hint: Object.hasOwn(HINTS, key) ? HINTS[key] : schema.properties?.[key]?.description,
      section,
      value: Object.fromEntries(pairs) as Value,
    };
  });
  const calls = definitionsOf(context, 'routine').map(({ id, node }): Addable => {
    const given =
      node
        ?.get('takes')
        .values()
        .map(({ text }) => ({ number: '1', boolean: 'true', text: "''" })[text] ?? '') ?? [];
    return {
      label: `Run ${id}`,
      hint: node?.get('description').string,
      section: 'Routines',
      value: `${id}(${given.join(', ')})`,
    };
  });
  const all: Addable[] = [
    ...(name
      ? [
          {
            label: 'Change a variable',
            hint: 'Sets it, adds to it or takes from it.',
            section: 'Change',
            value: `${name} ${change}`,
          },
        ]
      : []),
    ...keyed,
    {
      label: 'A line of code',
      hint: 'Any assignment or call, or a `let` that names a value for the steps below.',
      section: 'Change',
      value: 'let amount = 1',
    },
    ...calls,
  ];
  const rank = ({ section }: Addable): number => SECTIONS.indexOf(SECTIONS.includes(section!) ? section! : '');
  return all.sort((a, b) => rank(a) - rank(b));
}
