import type { ErrorObject } from 'ajv';
import { suggesting, writing, type Help } from '../base/diagnostic';
import type { Node } from '../base/node';
import { intendedNumber, numberAdvice, printNumber } from '../base/numbers';
import type { Problems } from '../base/problems';
import { capitalise, oneOf, quote } from '../base/words';
import { cuttingComment, quoting } from './eaten-text';
import { ruleInWords, typeInWords } from './rules';
import type { Schema } from './schema';
import { modeOf } from './varying';

function asYaml(value: unknown): string {
  if (Array.isArray(value))
    return value.length === 1 && typeof value[0] === 'string' ? value[0] : `[${value.map(asYaml).join(', ')}]`;
  if (typeof value !== 'object' || value === null) return String(value);
  return `{ ${Object.entries(value)
    .map(([key, item]) => `${key}: ${asYaml(item)}`)
    .join(', ')} }`;
}

function sampleOf(schema: Schema = {}): unknown {
  const numeric = schema.type === 'number' || schema.type === 'integer';
  const plain = numeric
    ? (schema.minimum ?? Math.min(1, schema.maximum ?? 1))
    : schema.type === 'boolean'
      ? true
      : '...';
  return schema.examples?.[0] ?? schema.enum?.[0] ?? schema.default ?? plain;
}

/** A line that would be right for a key. */
export function exampleOf(key: string, schema: Schema | undefined): string {
  return `${key}: ${asYaml(sampleOf(schema))}`;
}

function exampleFor(node: Node, schema: Schema): string {
  return quote(node.key ? exampleOf(node.name, schema) : asYaml(sampleOf(schema)));
}

/** Reports a key with no value. */
export function explainEmpty(node: Node, subject: string, help: Help, problems: Problems): void {
  const comment = cuttingComment(node);
  const cause = comment ? `: YAML reads ${quote(comment.text)} as a comment` : '';
  problems.error(
    'empty-value',
    node.head,
    `${capitalise(subject)} has no value${cause}.`,
    comment
      ? quoting(comment.text, { file: node.file, start: comment.start, end: comment.start + comment.text.length })
      : help,
  );
}

/** Reports a list or a mapping where text is wanted, which is nearly always prose that needs quotes. */
export function explainNotText(node: Node, subject: string, problems: Problems): void {
  const written = node.file.text.slice(node.start, node.end).trim();
  const shape = node.kind === 'list' ? 'a list' : 'a key with a value';
  const cause = node.style === 'flow' ? `the \`${written[0]}\`` : node.kind === 'list' ? 'the `-`' : 'the colon';
  const dollar = /^\{+\s*([a-z][\w.]*)\s*\}+$/.exec(written)?.[1];
  const [mode] = modeOf(node) ?? [];
  if (mode) {
    const message = `${capitalise(subject)} cannot be a \`${mode}\` here: only the \`text\` of a scene or a choice can vary.`;
    const advice = 'Put the lines in a pool under `messages`, which can vary too, and show it with a `message` step.';
    return problems.error('wrong-type', node.head, message, advice);
  }
  if (node.name === 'text' && node.style !== 'flow' && node.items.some(({ kind }) => kind === 'map')) {
    const advice =
      'If these are steps, such as spoken lines, write `do` in place of `text`. For text of several lines, write `|-` after the colon.';
    return problems.error(
      'wrong-type',
      node,
      `${capitalise(subject)} must be text, but the \`-\` makes YAML read a list.`,
      advice,
    );
  }
  const help = dollar
    ? writing('To show a value, write', `\${${dollar}}`, '. To show the braces, put quotes round the text.')
    : written.includes('\n')
      ? 'For text of several lines, write `|-` after the colon and indent the lines below it. It needs no quotes.'
      : quoting(written, { file: node.file, start: node.start, end: node.start + written.length });
  problems.error(
    'wrong-type',
    node,
    `${capitalise(subject)} must be text, but ${cause} makes YAML read ${shape}.`,
    help,
  );
}

function describe(node: Node): string {
  if (node.kind === 'scalar') return node.style === 'quoted' ? `the text ${quote(node.text)}` : quote(node.text);
  return node.kind === 'list' ? 'a list' : 'a set of keys';
}

function adviceOnMapping(node: Node, schema: Schema): Help {
  if (node.kind === 'list')
    return 'Take out the `-` before each item, and give each an id of its own with a colon after it.';
  if (/^\w+:\S/.test(node.text)) return writing('Put a space after the colon:', node.text.replace(':', ': '));
  if (['goto', 'end', 'do', 'text', 'label', 'when', 'again', 'draw'].includes(node.name)) {
    return `If ${quote(node.name)} belongs to the item above it, indent it further.`;
  }
  const key = schema.required?.[0] ?? Object.keys(schema.properties ?? {})[0];
  const example = key ? quote(exampleOf(key, schema.properties?.[key])) : exampleFor(node, schema);
  return `Write its keys on indented lines below it, such as ${example}.`;
}

/** Whether the next line starts with a `#` and no space, further in than the key: a drawing, most likely. */
function isAboveDrawing({ file, head, end }: Node): boolean {
  const below = /[ \t]*\n( *)#\S/y;
  below.lastIndex = end;
  return (below.exec(file.text)?.[1]!.length ?? 0) >= file.position(head.start).column;
}

function explainType(node: Node, schema: Schema, subject: string, problems: Problems): void {
  if (node.isEmpty && schema.type === 'string' && isAboveDrawing(node)) {
    const help = `Write \`${node.name}: |\`, or YAML takes each line that starts with \`#\` for a comment.`;
    return explainEmpty(node, subject, help, problems);
  }
  if (node.isEmpty)
    return explainEmpty(node, subject, `Write one, as in ${exampleFor(node, schema)}, or take it out.`, problems);
  if (schema.type === 'string' && schema.role !== 'name') return explainNotText(node, subject, problems);
  const meant = schema.type === 'number' || schema.type === 'integer' ? intendedNumber(node.text) : undefined;
  if (meant !== undefined) {
    return problems.error('bad-number', node, `${quote(node.text)} is not a number.`, {
      line: numberAdvice(node.text, meant),
      write: printNumber(meant),
    });
  }
  let help: Help = `Write it like ${exampleFor(node, schema)}.`;
  if (schema.type === 'object') help = adviceOnMapping(node, schema);
  if (schema.type === 'boolean') help = 'Write `true` or `false` (or `yes` or `no`), without quotes.';
  if (schema.type === 'integer' && Number.isFinite(node.number))
    help = writing('Write a whole number, such as', String(Math.round(node.number!)));
  if (schema.mayBeLive && node.kind === 'scalar' && /[a-z]/.test(node.text) && /[-+*/<>=(]|\w\.[a-z]/.test(node.text))
    help = 'For an expression that is worked out at each reading, give the field `live: true` in its kind.';
  const wanted = schema.role === 'name' ? 'an id' : typeInWords(schema.type);
  const at = node.kind === 'scalar' ? node : node.head;
  problems.error('wrong-type', at, `${capitalise(subject)} must be ${wanted}, but it is ${describe(node)}.`, help);
  if (schema.type === 'object') problems.unread(node);
}

/** Reports a value that breaks a rule of its schema. */
export function explainValue(node: Node, error: ErrorObject, subject: string, problems: Problems): void {
  const schema = error.parentSchema as Schema;
  if (error.keyword === 'type') return explainType(node, schema, subject, problems);
  const must = `${capitalise(subject)} must ${ruleInWords(error)}`;
  if (node.kind !== 'scalar') {
    return problems.error('out-of-bounds', node.head, `${must}.`, `Write it like ${exampleFor(node, schema)}.`);
  }
  const message = `${must}, but it is ${quote(node.text)}.`;
  if (error.keyword === 'enum') {
    const options = (schema.enum ?? []).map(String);
    const guess =
      problems.nearest(node.text, options) ??
      options.find((option) => node.text.length > 2 && option.startsWith(node.text));
    return problems.error('bad-value', node, message, guess ? suggesting(guess) : `Write ${oneOf(options)}.`);
  }
  if (error.keyword === 'pattern') {
    const help = `${schema.description ?? ''} Write it like ${exampleFor(node, schema)}.`.trim();
    return problems.error('bad-value', node, `${capitalise(subject)} cannot be ${quote(node.text)}.`, help);
  }
  const meaning = schema.description ? ` (${schema.description.replace(/\.$/, '')})` : '';
  problems.error('out-of-bounds', node, message, `Change it to ${ruleInWords(error)}${meaning}.`);
}
