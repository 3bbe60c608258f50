import type { Node } from '@turnwright/engine/base/node';
import { pluralFormOf } from '@turnwright/engine/base/language-tags';
import type { Code, SemanticModel, Use } from '@turnwright/engine/model/semantics';
import { describeType, type Type } from '@turnwright/engine/model/types';
import { namesInWord } from '@turnwright/engine/model/words/index';
import { isEngineWord, isValue, VALUE_MARK, wordIdOf } from '@turnwright/engine/translation/catalogue';
import type { Message } from '@turnwright/engine/translation/gather';

/** What a text is, by its key. */
const ROLES = new Map(
  Object.entries({
    label: 'A label',
    question: 'A question to the player',
    reason: 'Why an answer is refused',
    title: 'A heading',
  }),
);

/** What a text function shows. */
const FUNCTIONS = new Map(
  Object.entries({
    money: 'an amount of money',
    plural: 'a number and the word that goes with it',
    forms: 'the word that goes with a number',
    lower: 'text in small letters',
    upper: 'text in capitals',
    capital: 'text with a capital first letter',
    join: 'a list of things',
  }),
);

const oneLine = (text: string): string => text.replace(/\s+/g, ' ').trim();

function byNode<Item extends { node: Node }>(items: readonly Item[]): Map<Node, Item[]> {
  const groups = new Map<Node, Item[]>();
  for (const item of items) {
    if (!groups.has(item.node)) groups.set(item.node, []);
    groups.get(item.node)!.push(item);
  }
  return groups;
}

function typeInWords(type: Type): string {
  const kind = type.is === 'entry' ? type.kind : type.is === 'member' ? type.group.kind : undefined;
  if (!kind) return describeType(type);
  const names = kind.entries.slice(0, 3).map((entry) => entry.field('name') ?? entry.id);
  const examples = names.length > 0 && names.every((name) => typeof name === 'string') ? `: ${names.join(', ')}` : '';
  return `one of the ${kind.id}${examples}${examples && kind.entries.length > names.length ? '...' : ''}`;
}

/** What a name stands for, where there is more to say than that it is a number or text. */
function meaningOf({ name, definition }: Use): string[] {
  const { is, type, node } = definition ?? {};
  const description = node?.get('description').string;
  if (description) return [`${name}: ${description}`];
  if (is === 'formula' && node?.kind === 'scalar') return [`${name}: ${node.text}`];
  return type?.is === 'entry' || type?.is === 'member' ? [`${name}: ${typeInWords(type)}`] : [];
}

const writtenOf = ({ node, start, end }: Code): string =>
  node.text
    .slice(start, end)
    .replace(/\}\s*$/, '')
    .trim();

function explain(code: Code): string {
  const called = /^(\w+)\(.*\)$/s.exec(writtenOf(code))?.[1] ?? '';
  return `\${${writtenOf(code)}} shows ${FUNCTIONS.get(called) ?? (code.type ? typeInWords(code.type) : 'a value')}`;
}

/** Writes the comments that tell a translator where a message stands, and what its `${...}` mean. */
export class Notes {
  private readonly code: Map<Node, Code[]>;
  private readonly uses: Map<Node, Use[]>;

  constructor(model: SemanticModel) {
    this.code = byNode(model.code);
    this.uses = byNode(model.uses);
  }

  of(message: Message): string[] {
    const { context, phrases } = message;
    if (isEngineWord(message)) {
      const names = namesInWord(wordIdOf(message));
      return [
        "One of the engine's own words.",
        ...names.map((name) => `\${${name}} is ${name === 'n' ? 'a number' : 'text'}`),
      ];
    }
    const path = context.replace(VALUE_MARK, '').split('.');
    if (isValue(message))
      return [`A name or a word that is shown on its own or within other lines, from ${path.join(' > ')}.`];
    const role = path[0] === 'messages' ? 'One line of a pool' : (ROLES.get(path.at(-1)!) ?? 'Text');
    const { node, dialect } = phrases[0]!;
    const notes = phrases.flatMap(({ note }) => note ?? []);
    const marks =
      dialect.markup && /\*|\]\{/.test(node.text) ? ['Keep the marks: *italic*, **bold**, [coloured]{colour}.'] : [];
    if (dialect.markup && node.text.includes('](')) marks.push('Of a link, [words](target), translate only the words.');
    const code = this.code.get(node) ?? [];
    const isExplained = ({ name, definition }: Use): boolean =>
      definition?.is === 'local' && code.some((each) => writtenOf(each) === name);
    const meanings = (this.uses.get(node) ?? []).filter((use) => !isExplained(use)).flatMap(meaningOf);
    return [
      ...new Set(
        [`${role}, in ${path.join(' > ')}.`, ...notes, ...code.map(explain), ...meanings, ...marks].map(oneLine),
      ),
    ];
  }
}

const ON_PLURALS = 'For a word that goes with a number n, write ';

/** A template is for no language, so it has no forms to show. */
function adviceOnPlurals(tag: string | undefined): string {
  if (!tag) return `${ON_PLURALS}\${forms(n, ...)}. \`turnwright translate --lang\` puts your language's forms here.`;
  const samples = new Map<number, number[]>();
  for (const amount of [...Array(103).keys(), 1.5]) {
    const form = pluralFormOf(tag, amount);
    samples.set(form, [...(samples.get(form) ?? []), amount].slice(0, 3));
  }
  const forms = Array.from(
    { length: Math.max(...samples.keys()) + 1 },
    (_, form) => samples.get(form)?.join(', ') ?? '1000000',
  );
  return `${ON_PLURALS}\${forms(n, ${forms.map((each) => `'for ${each}'`).join(', ')})}.`;
}

/** What a translator needs to know before the first line. A heading that is there keeps all but its plural forms. */
export function headingFor(tag: string | undefined, old?: readonly string[]): string[] {
  const lines = old ?? [
    'Keep each ${...}, in whatever place suits the sentence. Words in quotes inside one may be translated.',
    ON_PLURALS,
    'The last form that is given stands for those that are left out.',
  ];
  const isAdvice = (line: string): boolean =>
    line.startsWith(ON_PLURALS) && /^$|(\)\}|here)\.$/.test(line.slice(ON_PLURALS.length));
  return lines.map((line) => (isAdvice(line) ? adviceOnPlurals(tag) : line));
}
