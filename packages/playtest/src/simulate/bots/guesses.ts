import { cleanText } from '@turnwright/engine/base/words';
import type { Machine } from '@turnwright/engine/model/machine';
import type { Program } from '@turnwright/engine/model/program';
import type { Scene } from '@turnwright/engine/model/scene';
import type { Comparison, Definition } from '@turnwright/engine/model/semantics';
import { Entry, type Value } from '@turnwright/engine/model/values';
import type { Reply } from '../../actions';
import { literalsOf, valuesOf } from './literals';

/** What the answer to one `ask` is compared with. */
interface Secrets {
  written: unknown[];
  /** Variables, which may hold a secret that was made in play, and the fields to read if they hold an entry. */
  variables: Definition[];
  fields: Definition[];
}

function findSecrets(program: Program, scene: Scene): Secrets {
  const { model } = program;
  const ask = model.definitionOf(program.scenes.get(scene.id))?.node?.pairs.get('ask');
  const into = ask?.get('into').text.split('.').at(-1);
  const isAnswer = ({ id }: Definition): boolean => id.split('.').at(-1) === into;
  const isAbout = ({ node, subjects }: Comparison): boolean =>
    subjects.some(isAnswer) ||
    (node.file === ask?.file &&
      node.start >= ask.start &&
      node.end <= ask.end &&
      subjects.some(({ is }) => is === 'local'));
  const comparisons = model.comparisons.filter(isAbout);
  const subjects = [...new Set(comparisons.flatMap((each) => each.subjects))].filter((each) => !isAnswer(each));
  return {
    written: [
      ...comparisons.flatMap(({ constants }) => constants),
      ...subjects.flatMap((each) => valuesOf(each, program)),
    ],
    variables: subjects.filter(({ is }) => is === 'variable'),
    fields: subjects.filter(({ is }) => is === 'field'),
  };
}

const known = new WeakMap<Scene, Secrets>();

/**
 * Values that may be the right answer to the open `ask`, by name, the likeliest first: what its answer is compared with,
 * and then what anything in the pack is compared with. The variables that are `secret` are not read.
 */
export function* guessesAt(
  { program, scene, variables }: Machine,
  type: 'text' | 'number',
  secret?: ReadonlySet<string>,
): Generator<[string, Reply]> {
  if (!known.has(scene.resume)) known.set(scene.resume, findSecrets(program, scene));
  const secrets = known.get(scene.resume)!;
  const { compared, numbers } = literalsOf(program);
  const typed = (value: unknown): Reply | undefined => {
    if (type === 'number') return typeof value === 'number' ? value + 0 : undefined;
    return typeof value === 'string'
      ? cleanText(value)
          .replace(/[\n\t]/g, ' ')
          .trim()
      : undefined;
  };
  const read = (value: Value): unknown[] =>
    value instanceof Entry ? secrets.fields.flatMap(({ id }) => value.field(id)) : [value];
  for (const { id } of secrets.variables) {
    const slot = secret?.has(id) ? undefined : program.variables.get(id);
    const held = slot ? ([variables[slot.index]!] as Value[]).flat().flatMap(read) : [];
    for (const [index, value] of held.map(typed).entries()) if (value !== undefined) yield [`${id} ${index}`, value];
  }
  for (const list of [secrets.written, type === 'text' ? compared : numbers])
    for (const value of list.map(typed)) if (value !== undefined) yield [`=${value}`, value];
}
