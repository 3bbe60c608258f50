import type { PackOutline, TypeOutline, ValueOutline } from '@turnwright/engine';
import { IndentationText, ModuleDeclarationKind, Project, StructureKind } from 'ts-morph';
import type { PropertySignatureStructure, StatementStructures } from 'ts-morph';
import { TypeNames } from './type-names';

const HEADER = '// Written by `turnwright types`.';

const ID_TYPES: Record<keyof PackOutline['ids'], [name: string, description: string]> = {
  scenes: ['SceneId', 'The full id of a scene or an event.'],
  events: ['EventId', 'The id of an event.'],
  decks: ['DeckId', 'The id of a deck of events.'],
  endings: ['EndingId', 'The id of an ending.'],
  messages: ['MessageId', 'The id of a pool of messages.'],
  formulas: ['FormulaId', 'The id of a formula.'],
  panels: ['PanelId', 'The id of a panel.'],
};
const FIXED_NAMES = [
  ...['Variables', 'Kinds', 'Groups', 'VariableId', 'KindId', 'GroupId'],
  ...Object.values(ID_TYPES).map(([name]) => name),
];

/** For a pack whose errors hide what it declares: they are what needs reporting, so any name and use will do. */
export const OPEN_DECLARATIONS =
  'interface TurnwrightPacks { open: { variables: Record<string, any>; kinds: Record<string, any> } }';

export const isGenerated = (text: string): boolean => text.trimStart().startsWith(HEADER);

const literal = (value: string | number | boolean): string => JSON.stringify(value);
const union = (members: readonly string[]): string =>
  members.join(members.join(' | ').length > 80 ? '\n| ' : ' | ') || 'never';

/** A description can neither close its comment nor begin a tag or a directive, such as `@deprecated`. */
function docsOf(description: string | undefined): string[] {
  const text = description
    ?.replaceAll('*/', '*\\/')
    .replace(/(?<=^|[^\w])@/g, '\\@')
    .replace(/[^\P{Cc}\n]|[\u2028\u2029]/gu, ' ')
    .replace(/^[ *]*\/|^ *\*/gm, '\\$&')
    .trim();
  return text ? [text] : [];
}

/** ts-morph does not quote names. */
function property(id: string, type: string, description?: string, isReadonly = false): PropertySignatureStructure {
  const name = /^[a-z]\w*$/.test(id) && id !== 'new' ? id : literal(id);
  return { kind: StructureKind.PropertySignature, name, type, isReadonly, docs: docsOf(description) };
}

function shape(name: string, description: string, properties: PropertySignatureStructure[]): StatementStructures {
  const docs = docsOf(description);
  return { kind: StructureKind.Interface, name, isExported: true, docs, properties, leadingTrivia: '\n' };
}

function alias(name: string, description: string, type: string): StatementStructures {
  return {
    kind: StructureKind.TypeAlias,
    name,
    isExported: true,
    docs: docsOf(description),
    type,
    leadingTrivia: '\n',
  };
}

function statementsOf({ id: packId, variables, kinds, groups, ids }: PackOutline): StatementStructures[] {
  const names = new TypeNames(FIXED_NAMES);
  const kindNames = new Map(kinds.map(({ id }) => [id, names.claim(id, 'Kind', ['', 'Id'])]));
  const memberNames = new Map(groups.map(({ id }) => [id, `${names.claim(id, 'Group', ['Member'])}Member`]));
  const typeOf = (type: TypeOutline): string => {
    if (type.is === 'entry') return `${kindNames.get(type.kind)}Id`;
    if (type.is === 'list') return `${typeOf(type.item)}[]`;
    if (type.options) return union(type.options.map(literal));
    return type.is === 'text' ? 'string' : type.is === 'unknown' ? 'any' : type.is;
  };
  const values = (list: ValueOutline[], isReadonly = false): PropertySignatureStructure[] =>
    list.map(({ id, type, description }) => property(id, typeOf(type), description, isReadonly));

  return [
    shape('Variables', 'Every variable by its full id. An entry is given by its id.', values(variables)),
    alias('VariableId', 'The full id of a variable.', 'keyof Variables'),
    ...kinds.flatMap(({ id, description, fields, state, entries, grows }) => [
      alias(
        `${kindNames.get(id)}Id`,
        `The id of an entry of \`${id}\`.${grows ? ' Those created in play are `_1`, `_2` and so on.' : ''}`,
        union([...entries.map(literal), ...(grows ? ['`_${number}`'] : [])]),
      ),
      shape(
        kindNames.get(id)!,
        description ?? `An entry of \`${id}\`: its fields, which are constant, and its state.`,
        [property('id', `${kindNames.get(id)}Id`, undefined, true), ...values(fields, true), ...values(state)],
      ),
    ]),
    shape(
      'Kinds',
      'An entry of each kind.',
      kinds.map(({ id }) => property(id, kindNames.get(id)!)),
    ),
    alias('KindId', 'The id of a kind.', 'keyof Kinds'),
    ...groups.map(({ id, kind, description, state }) =>
      shape(memberNames.get(id)!, description ?? `A member of \`${id}\`.`, [
        property('type', `${kindNames.get(kind)}Id`, undefined, true),
        ...values(state),
      ]),
    ),
    shape(
      'Groups',
      'The members of each group.',
      groups.map(({ id }) => property(id, `${memberNames.get(id)}[]`)),
    ),
    alias('GroupId', 'The id of a group.', 'keyof Groups'),
    ...Object.entries(ID_TYPES).map(([key, [name, description]]) =>
      alias(name, description, union(ids[key as keyof typeof ids].map(literal))),
    ),
    {
      kind: StructureKind.Module,
      name: 'global',
      declarationKind: ModuleDeclarationKind.Global,
      hasDeclareKeyword: true,
      docs: ['Lets `compiler.variable` and `compiler.entries` know this pack.'],
      leadingTrivia: '\n',
      statements: [
        {
          kind: StructureKind.Interface,
          name: 'TurnwrightPacks',
          properties: [property(packId, '{ variables: Variables; kinds: Kinds }')],
        },
      ],
    },
  ];
}

/** A module of types that imports nothing, and is valid as a `.d.ts` or a `.ts` file. */
export function declarationsOf(outline: PackOutline): string {
  const project = new Project({
    useInMemoryFileSystem: true,
    skipLoadingLibFiles: true,
    manipulationSettings: { indentationText: IndentationText.TwoSpaces },
  });
  const file = project.createSourceFile('pack.d.ts', { statements: statementsOf(outline) });
  const body = file.getFullText().replace(/\n{3,}/g, '\n\n');
  return `${HEADER} Do not edit it: run the command again when the pack changes.\n\n${body.trim()}\n`;
}
