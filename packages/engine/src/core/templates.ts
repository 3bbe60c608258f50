import type { Node } from '../base/node';
import { MANIFEST, roleOfPath } from '../base/pack-files';
import { quote } from '../base/words';
import type { Compiler } from '../model/compiler';
import { definePlugin, defineSection } from '../model/plugin';
import { fieldSchema, VALUE_TYPES } from '../model/sections';
import { schema, type Schema } from '../schema/schema';

/** What `new` writes for a template, and what it asks first. */
export interface Template {
  id: string;
  description: string | undefined;
  /** `of` is the section whose ids are the only answers. */
  fields: Map<string, { rules: Schema; of: string | undefined }>;
  files: { path: string; content: string }[];
  next: string | undefined;
}

export const PLACEHOLDER = /\{\{ ?([a-z]\w*) ?\}\}/g;

/** No part can be `..` or a drive, so the file lies inside the pack. */
const SAFE_PATH = /^(?:\w[\w-]*\/)*\w[\w.-]*$/;
/** In small letters, as a disk that ignores case would take it. */
const isNewContent = (path: string): boolean => path !== MANIFEST && roleOfPath(path) === 'content';
const VALUE_KEYS = ['default', 'enum', 'examples'];
const OWN_COMMANDS = ['game', 'mod', 'plugin'];

const fieldKeys = Object.fromEntries(
  Object.entries(fieldSchema.properties!).filter(([key]) => !['list', 'live', 'takes'].includes(key)),
);

const templateField = schema.object({
  ...fieldKeys,
  type: { ...fieldKeys.type, enum: VALUE_TYPES, description: 'The type of the answer; `string` if not given.' },
  of: schema.name('The answer is the id of something in this section.', 'messages'),
  description: schema.text('What `new` asks.', 'What the room is called'),
  default: schema.any('The answer where none is given. Without one, `new` needs an answer.', 'The Cellar'),
});

const templateFile = schema.object(
  {
    path: schema.text('Where the file goes inside the pack. It may have `{{id}}` in it.', 'rooms/{{id}}.yaml'),
    content: schema.text(
      'The YAML of the file. `{{id}}` and the name of a field in double braces are replaced.',
      'scenes:\n  {{id}}:\n    text: You are in {{name}}.\n',
    ),
  },
  ['path', 'content'],
);

const EXAMPLE_FILE = { path: 'rooms/{{id}}.yaml', content: 'scenes:\n  {{id}}:\n    goto: hall\n' };

const template = schema.object(
  {
    description: schema.text('What it makes, for the list that `new` shows.', 'A room to explore'),
    fields: schema.byId('What `new` asks for, or takes as flags.', { name: { default: 'The Cellar' } }, templateField),
    files: schema.list('The files to write.', [EXAMPLE_FILE], templateFile, { minItems: 1 }),
    next: schema.text(
      'What to tell the author afterwards. It may have `{{id}}` and `{{folder}}` in it.',
      'Try it: turnwright play {{folder}} --start {{id}}',
    ),
  },
  ['files'],
);

function checkPlaceholders(node: Node, known: string[], compiler: Compiler): void {
  for (const { 0: written, 1: name, index } of node.text.matchAll(PLACEHOLDER)) {
    if (known.includes(name!)) continue;
    const help = compiler.suggest(name!, known, "Only a file's `content` can use the template's `fields`.");
    const at = node.spanOf(index, index + written.length);
    compiler.error('unknown-field', at, `There is nothing to fill ${quote(written)} with.`, help);
  }
}

function readField(node: Node, compiler: Compiler): { rules: Schema; of: string | undefined } {
  if (node.name === 'id')
    compiler.error('reserved-name', node.head, 'Every template has an `id` already.', 'Take this field out.');
  const type = (node.get('type').string ?? 'string') as Schema['type'];
  const bounds = node.values().filter(({ name, number }) => number !== undefined && !VALUE_KEYS.includes(name));
  const rules: Schema = { type, ...Object.fromEntries(bounds.map((bound) => [bound.name, bound.value])) };
  const values = (key: string, items: Schema): (string | number | boolean)[] =>
    compiler.check(node.get(key), { type: 'array', items }).items.flatMap((item) => item.value ?? []);
  const allowed = [...new Set(values('enum', { type }))];
  if (allowed.length > 0) rules.enum = allowed;
  const more: Schema = {
    examples: values('examples', rules),
    description: node.get('description').string,
    default: compiler.check(node.get('default'), rules).value ?? undefined,
  };
  return { rules: { ...rules, ...more }, of: node.get('of').string };
}

function readFile(node: Node, fields: string[], compiler: Compiler): Template['files'][number] {
  const [path, content] = [node.get('path'), node.get('content')];
  checkPlaceholders(path, ['id'], compiler);
  checkPlaceholders(content, ['id', ...fields], compiler);
  const filled = path.string?.replace(PLACEHOLDER, 'id');
  if (filled !== undefined && (!SAFE_PATH.test(filled) || !isNewContent(filled.toLowerCase()))) {
    const help = 'Write a path such as `rooms/{{id}}.yaml`, of letters, digits, `-` and `_`, that ends in `.yaml`.';
    compiler.error('bad-value', path, `${quote(path.text)} is not a new content file inside the pack.`, help);
  }
  return { path: path.string ?? '', content: `${content.string ?? ''}\n` };
}

function readTemplate(node: Node, compiler: Compiler): Template {
  if (OWN_COMMANDS.includes(node.name)) {
    const message = `\`new ${node.name}\` is built in, so this template could never be used.`;
    compiler.error('reserved-name', node.head, message, 'Give the template another id.');
  }
  const written = node.get('fields').values();
  const fields = new Map(written.map((field) => [field.name, readField(field, compiler)]));
  checkPlaceholders(node.get('next'), ['id', 'folder'], compiler);
  return {
    id: node.name,
    description: node.get('description').string,
    fields,
    files: node.get('files').items.map((file) => readFile(file, [...fields.keys()], compiler)),
    next: node.get('next').string,
  };
}

export const templatesSection = defineSection<Template[]>({
  key: 'templates',
  schema: schema.byId('Starting files that `turnwright new` writes.', { room: { files: [EXAMPLE_FILE] } }, template),
  compile: (section, compiler) => section.values().map((node) => readTemplate(node, compiler)),
});

export const templatesPlugin = definePlugin({ id: 'templates', sections: [templatesSection] });
