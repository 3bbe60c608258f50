import type { Node } from '../base/node';
import { pluralFormOf } from '../base/language-tags';
import type { Code, Definition, SemanticModel, Use } from '../model/semantics';
import { describeType, type Type } from '../model/types';
import { namesInWord, type WordId } from '../model/words';
import { ENGINE_MARK, isEngineWord, isValue, VALUE_MARK } from './catalogue';
import type { Message } from './gather';

/** What a text is, by its key. */
const ROLES = new Map(
  Object.entries({
    label: 'A label',
    question: 'A question to the player',
    reason: 'Why an answer is refused',
    title: 'A heading',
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

function examplesOf(type: Type | undefined): string {
  const kind = type?.is === 'entry' ? type.kind : type?.is === 'member' ? type.group.kind : undefined;
  const names = kind?.entries.slice(0, 3).map((entry) => entry.field('name') ?? entry.id) ?? [];
  return names.length > 0 && names.every((name) => typeof name === 'string') ? `, such as ${names.join(' or ')}` : '';
}

const typeInWords = (type: Type): string => describeType(type) + examplesOf(type);

function meaningOf(name: string, { is, type, node }: Definition): string[] {
  const description = node?.get('description').string;
  if (description) return [`\`${name}\`: ${description}`];
  if (is === 'formula' && node?.kind === 'scalar') return [`\`${name}\` is ${node.text}`];
  return type && is !== 'field' && is !== 'function' ? [`\`${name}\` is ${typeInWords(type)}`] : [];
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
      const names = namesInWord(context.slice(ENGINE_MARK.length) as WordId);
      return [
        "One of the engine's own words.",
        ...names.map((name) => `\${${name}} is ${name === 'n' ? 'a number' : 'text'}.`),
      ];
    }
    const path = context.replace(VALUE_MARK, '').split('.');
    if (isValue(message))
      return [`A name or a word that is shown on its own or within other lines, from ${path.join(' > ')}.`];
    const role = path[0] === 'messages' ? 'One line of a pool' : (ROLES.get(path.at(-1)!) ?? 'Text');
    const { node, dialect } = phrases[0]!;
    const marks =
      dialect.markup && /\*|\]\{/.test(node.text) ? ['Keep the marks: *italic*, **bold**, [coloured]{colour}.'] : [];
    return [
      ...new Set([
        `${role}, in ${path.join(' > ')}.`,
        ...(this.code.get(node) ?? []).map((code) => this.explain(code)),
        ...marks,
      ]),
    ];
  }

  private explain({ node, start, end, type }: Code): string {
    const written = node.text
      .slice(start, end)
      .replace(/\}\s*$/, '')
      .trim();
    const uses = (this.uses.get(node) ?? []).filter((use) => use.start >= start && use.end <= end);
    const meanings = uses.flatMap(({ name, definition }) => {
      const isAllSaid = name === written && !definition?.node?.has('description') && definition?.is !== 'formula';
      return definition && !isAllSaid ? meaningOf(name, definition) : [];
    });
    return oneLine(
      [`\${${written}} shows ${type ? typeInWords(type) : 'a value'}`, ...new Set(meanings)].join('; '),
    ).replace(/\.?$/, '.');
  }
}

/** What a translator needs to know before the first line, with the plural forms of their language. */
export function headingFor(tag: string): string[] {
  const samples = new Map<number, number[]>();
  for (const amount of [...Array(103).keys(), 1.5]) {
    const form = pluralFormOf(tag, amount);
    samples.set(form, [...(samples.get(form) ?? []), amount].slice(0, 3));
  }
  const forms = Array.from(
    { length: Math.max(...samples.keys()) + 1 },
    (_, form) => samples.get(form)?.join(', ') ?? '1000000',
  );
  return [
    'Keep each ${...}, in whatever place suits the sentence. Words in quotes inside one may be translated.',
    `For a word that goes with a number n, write \${forms(n, ${forms.map((each) => `'for ${each}'`).join(', ')})}.`,
    'The last form that is given stands for those that are left out.',
  ];
}
