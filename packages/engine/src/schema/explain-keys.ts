import { suggesting, writing, type Help } from '../base/diagnostic';
import type { Node } from '../base/node';
import { intendedNumber, numberAdvice, printNumber } from '../base/numbers';
import type { Problems } from '../base/problems';
import { capitalise, oneOf, quote } from '../base/words';
import { quoting } from './eaten-text';
import { exampleOf } from './explain-value';
import { schemaOfKey, type Schema } from './schema';

/** Words that authors bring from other engines and languages, with the keys that they may stand for. */
const SYNONYMS = new Map(
  Object.entries({
    if: ['when'],
    condition: ['when'],
    requires: ['when'],
    next: ['goto'],
    jump: ['goto'],
    target: ['goto'],
    options: ['choices'],
    steps: ['do'],
    actions: ['do'],
    effects: ['do'],
    then: ['do'],
    do: ['then'],
    otherwise: ['else'],
    say: ['text'],
    description: ['text'],
    ending: ['end'],
    prompt: ['question'],
    probability: ['chance'],
    chance: ['weight'],
    minimum: ['min'],
    maximum: ['max'],
    min: ['minimum'],
    max: ['maximum'],
    default: ['start'],
    value: ['start'],
    initial: ['start'],
    author: ['authors'],
    vars: ['variables'],
    params: ['takes'],
    parameters: ['takes'],
    args: ['takes'],
    returns: ['value'],
    alt: ['description'],
    caption: ['description'],
    src: ['file'],
    path: ['file'],
    speaker: ['by'],
    who: ['by'],
    tile: ['image'],
    picture: ['image', 'portrait'],
    image: ['portrait'],
    characters: ['cast'],
    speakers: ['cast'],
    pictures: ['images'],
    music: ['sounds'],
    audio: ['sounds'],
    body: ['text'],
  }),
);

export function guessKey(written: string, allowed: readonly string[], problems: Problems): string | undefined {
  return SYNONYMS.get(written)?.find((key) => allowed.includes(key)) ?? problems.nearest(written, allowed);
}

/** Reports a key that is no valid id. */
export function explainName(node: Node, problems: Problems): void {
  const words = node.name
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .replace(/([a-z])([A-Z])/g, '$1_$2');
  const mended = words
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, '_')
    .replace(/^_|_$/g, '');
  const example = /^[a-z]/.test(mended) ? mended : `item_${mended || 1}`;
  const help = writing(
    'Write',
    example,
    ': an id starts with a letter, and has only the lower-case letters a to z, digits and `_`.',
  );
  problems.error('bad-id', node.head, `${quote(node.name)} cannot be an id.`, help);
  problems.excuse(node.name);
  problems.excuse(example);
}

/** In `{ cost: 10,000 }` and `{ label: Yes, please }` the comma ends the value, and the rest is read as a key. */
function explainComma(map: Node, stray: Node, problems: Problems): boolean {
  const values = map.values();
  const before = values[values.indexOf(stray) - 1];
  if (map.style !== 'flow' || !stray.isEmpty || before?.kind !== 'scalar') return false;
  if (before.isEmpty) return true;
  let end = stray.head.end;
  for (const next of values.slice(values.indexOf(stray) + 1)) {
    if (!next.isEmpty) break;
    end = next.head.end;
  }
  const written = map.file.text.slice(before.start, end);
  if (stray.name.includes(':')) return false;
  const at = { file: map.file, start: before.start, end };
  // What is left of the value is the same mistake.
  (map.pairs as Map<string, Node>).set(before.name, before.asBroken());
  const meant = intendedNumber(written);
  if (meant !== undefined)
    problems.error('bad-number', at, `${quote(written)} is not a number.`, {
      line: numberAdvice(written, meant),
      write: printNumber(meant),
    });
  else
    problems.error(
      'unknown-key',
      at,
      'Inside `{ }` a comma ends the value, so the rest is read as a key.',
      quoting(written),
    );
  return true;
}

/** Steps that authors take for keys of a scene or a choice. */
const LOOSE_STEPS = /^(backdrop|music|image|sound|pause|block_undo)$/;

function adviceOnStrayKey(value: Node, map: Node, schema: Schema, subject: string): Help {
  const allowed = Object.keys(schema.properties ?? {});
  if (/^\w+:\S/.test(value.name)) return writing('Put a space after the colon:', value.name.replace(':', ': '));
  if (schema.role === 'block' || allowed.includes('do')) {
    if (LOOSE_STEPS.test(value.name))
      return `It is a step: put it in the list under \`do\`, as \`- ${value.name}: ...\`.`;
  } else if (value.name === 'by' && allowed.includes('say'))
    return 'Speakers come with the stage plugin: add `plugins: [stage]` to pack.yaml.';
  if (value.name === 'when' && subject.endsWith(' step'))
    return 'Write a step `if:` with that condition, and put this one in the list under its `then:`.';
  const optionsOf = ({ enum: own, items }: Schema): readonly unknown[] => own ?? items?.enum ?? [];
  const owner = allowed.find((key) => optionsOf(schemaOfKey(schema, key)!).includes(value.name));
  if (owner) return `Write ${quote(`${owner}: ${value.name}`)}.`;
  const siblings = map.values();
  const above = siblings[siblings.indexOf(value) - 1];
  const inner = above && schemaOfKey(schema, above.name);
  const mayNest = inner && (schemaOfKey(inner, value.name) || (above.kind === 'map' && !inner.properties));
  let nesting = above && mayNest ? `If it belongs to ${quote(above.name)}, indent it further. ` : '';
  if (value.kind === 'map' && map.key) nesting += `If it should stand beside ${quote(map.name)}, indent it less. `;
  return `${nesting}${allowed.length > 0 ? `The keys here are ${oneOf(allowed, 'and')}.` : 'Take it out.'}`;
}

/** A scene called `cellar` is no slip for `clear`, however near the words are. */
function couldBe(value: Node, { type, role }: Schema): boolean {
  return value.kind !== 'map' || type === 'object' || type === 'array' || (!type && role !== 'expression');
}

function isOfType(value: Node, { type }: Schema): boolean {
  return (type === 'number' || type === 'integer') === (value.number !== undefined) || !type;
}

interface KeyProblems {
  node: Node;
  schema: Schema;
  subject: string;
  unknown: string[];
  missing: string[];
}

/** Reports the unknown and the missing keys of one mapping. Returns the key that each misspelling stands for. */
export function explainKeys(
  { node, schema, subject, unknown, missing }: KeyProblems,
  problems: Problems,
): Map<string, string> {
  const meant = new Map<string, string>();
  const free = Object.keys(schema.properties ?? {}).filter((key) => !node.has(key));
  const lacking = new Set(missing);
  for (const key of unknown) {
    const value = node.get(key);
    // The advice looks at the neighbours of a key, which is too slow for a mapping that is wrong throughout.
    const few = unknown.length < 100;
    if (few && explainComma(node, value, problems)) continue;
    const unspaced = /^(\w+):\S/.exec(key)?.[1];
    if (unspaced) lacking.delete(unspaced);
    const fitting = few && !unspaced ? free.filter((other) => couldBe(value, schemaOfKey(schema, other)!)) : [];
    const near = guessKey(key, fitting, problems);
    const isOnlyGap = unknown.length === 1 && missing.length === 1 && value.kind === 'scalar' && !value.isEmpty;
    const guess =
      near ??
      fitting.find((other) => isOnlyGap && other === missing[0] && isOfType(value, schemaOfKey(schema, other)!));
    if (guess) meant.set(key, guess);
    if (guess) lacking.delete(guess);
    let help = few ? adviceOnStrayKey(value, node, schema, subject) : 'Take it out.';
    if (guess) help = suggesting(guess, near ? '' : 'That key is required, and missing.');
    problems.error('unknown-key', value.head, `${quote(key)} is not a key of ${subject}.`, help);
  }
  if (lacking.size > 0) explainMissing({ node, schema, subject, missing: [...lacking] }, problems);
  return meant;
}

export function explainMissing(
  { node, schema, subject, missing }: Omit<KeyProblems, 'unknown'>,
  problems: Problems,
): void {
  const lines = missing.map((key) => exampleOf(key, schemaOfKey(schema, key)));
  const message = `${capitalise(subject)} needs ${oneOf(missing, 'and')}.`;
  problems.error('missing-key', node.head, message, `Add ${oneOf(lines, 'and')}.`);
}
