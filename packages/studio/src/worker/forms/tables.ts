// What each subject's table has for rows and columns.
import { singular } from '@turnwright/authoring/scaffold/names';
import { isMapping, type Path, type Value } from '@turnwright/authoring/yaml/edit';
import { Fault } from '@turnwright/engine/base/fault';
import type { Node } from '@turnwright/engine/base/node';
import { percent } from '@turnwright/engine/base/numbers';
import { oddsOfAll } from '@turnwright/engine/link/decks';
import { Machine } from '@turnwright/engine/model/machine';
import { variableSchema } from '@turnwright/engine/model/sections';
import type { Schema } from '@turnwright/engine/schema/schema';
import { modeOf, MODES } from '@turnwright/engine/schema/varying';
import { freeId, newId } from '../../forms/new-id';
import type { Subject } from '../../subject';
import type { FormEdit } from '../requests/edit-pack';
import { Entries } from './entries';
import type { Cell, Control } from './parts';
import { fits, isAlias, textOf, type Reader } from './reader';
import { typeInWords, VARIABLE_KEYS, variableCells, variableControl } from './variables';

export interface Column {
  key: string;
  hint?: string;
  /** How wide it is and how it is aligned. */
  look: Control['is'];
  /** Whether it is worked out, and cannot be changed. */
  isDerived?: boolean;
  /** Whether it is left out of sight, since no row uses it. A sheet can still fill it, and so can a row's form. */
  isHidden?: boolean;
}

/** What a row is, before its cells are made. */
export interface RowSource {
  /** Unique in its table. */
  key: string;
  id: string;
  path: Path;
  node: Node;
  subject?: Subject;
  /** Of a line of messages: which it is, of how many. */
  line?: { index: number; count: number };
}

/** What a row says in a column that is worked out. */
export interface Derived {
  is: 'derived';
  text: string;
  share?: number;
}

export interface TableSource {
  section: string;
  /** The heading over the ids. */
  idColumn: string;
  columns: Column[];
  rows: RowSource[];
  note?: string;
  /** What one row is called. */
  noun: string;
  /** Whether the pack says which columns there are. */
  hasOwnFields?: boolean;
  /** How a row of this name is added, with the key that it will have and the cell to fill in first. */
  addition(name: string, start?: Value): { edits: FormEdit[]; key: string; focus: Path };
  /** As it is typed, also where it is inherited. */
  text(row: RowSource, key: string): string;
  /** One for each column that is in sight. */
  cells(row: RowSource): (Cell | Derived | undefined)[];
  /** How a sheet's cell is read, for a row that is there or a new one. Undefined where it cannot be given. */
  rules(key: string, row?: RowSource): { control: Control; schema: Schema; isRequired?: boolean } | undefined;
}

export const columnsInSight = ({ columns }: TableSource): Column[] => columns.filter(({ isHidden }) => !isHidden);

const rowOf = (section: string, node: Node, subject?: Subject): RowSource => ({
  key: node.name,
  id: node.name,
  path: [section, node.name],
  node,
  subject,
});

function adding(
  reader: Reader,
  section: string,
  name: string,
  value: Value,
  ...first: Path
): ReturnType<TableSource['addition']> {
  const keepsName = isMapping(value) && 'name' in value;
  const id = (keepsName ? freeId : newId)(
    name,
    singular(section),
    (each) => reader.nodeAt([section, each]) !== undefined,
  );
  return { edits: [{ op: 'set', path: [section, id], value }], key: id, focus: [section, id, ...first] };
}

function summaryOf(node: Node | undefined, noun: string): string {
  const count = !node ? 0 : node.kind === 'list' ? node.items.length : noun === 'step' ? 1 : node.pairs.size || 1;
  return count === 0 ? '' : `${count} ${noun}${count === 1 ? '' : 's'}`;
}

function entryTable(reader: Reader, id: string): TableSource | undefined {
  const kind = reader.context.analysis.model.kinds.get(id);
  if (!kind) return undefined;
  const entries = new Entries(reader, kind);
  const nodes = entries.section?.values() ?? [];
  const keys = entries.keys.filter((key) => key !== 'abstract' || nodes.some((node) => node.has(key)));
  const isHidden = (key: string): boolean =>
    key === 'extends' && keys.length > 1 && !nodes.some((node) => node.has(key));
  const shown = keys.filter((key) => !isHidden(key));
  /** Text is given the room of prose only in a column where some of it is long. */
  const controlOf = (key: string): Control => {
    const control = entries.controlOf(key);
    const isLong = ({ text }: Node): boolean => text.length > 40 || text.trimEnd().includes('\n');
    if (control?.is === 'prose' && !nodes.some((node) => isLong(node.get(key)))) return { ...control, is: 'text' };
    return !control || control.is === 'drawing' ? { is: 'summary' } : control;
  };
  const controls = new Map(keys.map((key) => [key, controlOf(key)]));
  const cell = (entry: Node, key: string): Cell => {
    const control = controls.get(key)!;
    if (control.is !== 'summary') return entries.cell(entry, key, control);
    const { node, from } = entries.holding(entry, key);
    const { items, type } = entries.schemaOf(key);
    const text = type === 'string' && node ? 'drawn' : summaryOf(node, items?.role === 'step' ? 'step' : 'item');
    return {
      is: 'cell',
      control,
      text,
      inherited: text ? from : undefined,
      ...reader.describe(from ? undefined : node, entries.placeOf(entry, key)),
    };
  };
  return {
    section: id,
    idColumn: 'id',
    note: kind.schema.description,
    noun: singular(id),
    hasOwnFields: reader.nodeAt(['kinds', id]) !== undefined,
    addition(name) {
      const needed = keys.filter((key) => key !== 'name' && kind.schema.required!.includes(key));
      const value = {
        ...(keys.includes('name') && { name }),
        ...Object.fromEntries(needed.map((key) => [key, entries.blankOf(key)])),
      };
      return adding(
        reader,
        id,
        name,
        value,
        needed[0] ?? keys.find((key) => key !== 'name' && key !== 'extends') ?? keys[0]!,
      );
    },
    columns: keys.map((key) => ({
      key,
      hint: entries.schemaOf(key).description,
      look: controls.get(key)!.is,
      isHidden: isHidden(key),
    })),
    rows: nodes.map((node) => rowOf(id, node, { is: 'entry', id: node.name, kind: id })),
    text: ({ node }, key) => entries.textOf(node, key),
    cells: ({ node, path }) =>
      (isAlias(node) && reader.isOwn(node)) || !(node.kind === 'map' || node.isEmpty)
        ? [reader.asText(node, { path, title: node.name, name: `keys of ${node.name}` })]
        : shown.map((key) => cell(node, key)),
    rules(key) {
      const control = keys.includes(key) ? entries.controlOf(key) : undefined;
      return control && { control, schema: entries.schemaOf(key), isRequired: kind.schema.required!.includes(key) };
    },
  };
}

/** By the id of each event. None while the pack does not load, or if the odds cannot be worked out at its start. */
function oddsOf({ context }: Reader, id: string): Map<string, number> {
  const program = context.analysis.pack?.program;
  const deck = program?.decks.get(id);
  try {
    const odds = deck ? oddsOfAll(deck, Machine.seeded(program!, 1)) : [];
    return new Map(odds.map((share, index) => [deck!.events[index]!.scene.id, share]));
  } catch (error) {
    if (error instanceof Fault) return new Map();
    throw error;
  }
}

const EVENT_KEYS = ['weight', 'chance', 'when', 'once'];

function deckTable(reader: Reader, id: string): TableSource | undefined {
  const schema = reader.context.analysis.vocabulary?.event;
  const nodes =
    reader
      .nodeAt(['events'])
      ?.values()
      .filter((node) => node.get('deck').text === id) ?? [];
  if (!schema || nodes.length === 0) return undefined;
  const odds = oddsOf(reader, id);
  const rules = (key: string): { control: Control; schema: Schema } | undefined => {
    const own = schema.properties![key];
    return own && EVENT_KEYS.includes(key)
      ? { control: { ...reader.controls.of(own, { key })!, example: undefined }, schema: own }
      : undefined;
  };
  const oddsText = (event: string): string => (odds.has(event) ? percent(odds.get(event)!, 1) : '');
  const cell = ({ node, path }: RowSource, key: string): Cell => {
    const place = {
      path: [...path, key],
      title: key,
      name: `${key} of ${node.name}`,
      before: ['variables', 'text', 'do', 'question', 'choices'],
    };
    const { control } = rules(key)!;
    const isDefault = key === 'weight' && !node.has('weight') && !node.has('chance');
    return isDefault
      ? reader.inherited('1', 'the default', control, place)
      : reader.cell(node.pairs.get(key), control, place);
  };
  const varies = nodes.some(
    (node) => node.has('when') || node.has('once') || node.get('chance').string || node.get('weight').string,
  );
  return {
    section: 'events',
    idColumn: 'event',
    noun: 'event',
    addition: (name) => adding(reader, 'events', name, { deck: id, text: 'To be written.' }, 'weight'),
    note: varies
      ? 'The odds are those of one draw while every event can happen, with the values that a game starts with.'
      : 'The odds are those of one draw.',
    columns: [
      { key: 'odds', look: 'number', isDerived: true },
      ...EVENT_KEYS.map((key) => ({
        key,
        hint: schema.properties![key]!.description,
        look: key === 'weight' ? ('number' as const) : rules(key)!.control.is,
      })),
    ],
    rows: nodes.map((node) => rowOf('events', node, { is: 'event', id: node.name, kind: id })),
    text: ({ node }, key) =>
      key === 'odds'
        ? oddsText(node.name)
        : node.has(key)
          ? textOf(node.get(key), rules(key)!.control)
          : key === 'weight' && !node.has('chance')
            ? '1'
            : '',
    cells: (row) => [
      { is: 'derived', text: oddsText(row.id), share: odds.get(row.id) },
      ...EVENT_KEYS.map((key) => cell(row, key)),
    ],
    rules,
  };
}

function variableTable(reader: Reader): TableSource {
  const looks: Record<string, Column['look']> = {
    start: 'name',
    min: 'number',
    max: 'number',
    remember: 'pick',
    description: 'prose',
  };
  return {
    section: 'variables',
    idColumn: 'variable',
    noun: 'variable',
    addition: (name, start = 0) => adding(reader, 'variables', name, start, 'start'),
    note: 'What play changes. In text, `${gold}` shows the value of `gold`.',
    columns: [
      { key: 'type', look: 'text', isDerived: true },
      ...VARIABLE_KEYS.map((key) => ({ key, hint: variableSchema.properties![key]!.description, look: looks[key]! })),
    ],
    rows: (reader.nodeAt(['variables'])?.values() ?? []).map((node) => rowOf('variables', node)),
    text({ node }, key) {
      if (key === 'type') return typeInWords(node);
      const value = node.kind === 'map' ? node.pairs.get(key) : key === 'start' ? node : undefined;
      const control = variableControl(reader, node, key);
      return value && control && fits(value, control) ? textOf(value, control) : '';
    },
    cells: ({ node, path }) =>
      isAlias(node) && reader.isOwn(node)
        ? [reader.asText(node, { path, title: node.name, name: `start of ${node.name}` })]
        : [{ is: 'derived', text: typeInWords(node) }, ...variableCells(reader, node, path)],
    rules(key, row) {
      if (!VARIABLE_KEYS.includes(key)) return undefined;
      // A new variable takes its type from its start, which may be a number, yes or no, or text.
      const loose: Control = key === 'description' ? { is: 'text' } : { is: 'expression' };
      const control = row ? variableControl(reader, row.node, key) : loose;
      return control && { control, schema: {}, isRequired: key === 'start' };
    },
  };
}

function messageTable(reader: Reader): TableSource {
  const rows = (reader.nodeAt(['messages'])?.values() ?? []).flatMap((pool) => {
    const [mode, list = pool] = modeOf(pool) ?? [];
    const lines = list.kind === 'list' && list.items.length > 0 ? list.items : [list];
    const path = ['messages', pool.name, ...(mode ? [mode] : [])];
    return lines.map((node, index) => ({
      key: `${pool.name} ${index}`,
      id: pool.name,
      path: [...path, index],
      node,
      line: { index, count: lines.length },
    }));
  });
  const modeIn = ({ path }: RowSource): string => (path.length > 3 ? String(path[2]) : '');
  const order = { ...reader.controls.pick(MODES), example: 'random' };
  const orderCell = (row: RowSource): Cell => ({
    ...reader.cell(undefined, order, { path: row.path.slice(0, 2), title: 'order', name: `order of ${row.id}` }),
    text: modeIn(row),
    canVary: true,
  });
  return {
    section: 'messages',
    idColumn: 'pool',
    noun: 'pool',
    addition(name) {
      const added = adding(reader, 'messages', name, ['To be written.'], 0);
      return { ...added, key: `${added.key} 0` };
    },
    note: 'A `message` step shows one line of a pool.',
    columns: [
      { key: 'line', look: 'prose' },
      {
        key: 'order',
        look: 'pick',
        hint: 'How the next line is picked: at random, in sequence, in a cycle, or shuffled.',
      },
    ],
    rows,
    text: (row, key) => (key === 'order' ? modeIn(row) : row.node.text.trimEnd()),
    cells: (row) => [
      reader.cell(
        row.node,
        { is: 'prose' },
        { path: row.path, title: 'line', name: `line ${row.line!.index + 1} of ${row.id}`, isRequired: true },
      ),
      row.line!.index === 0 ? orderCell(row) : undefined,
    ],
    rules: (key) => (key === 'line' ? { control: { is: 'prose' }, schema: {}, isRequired: true } : undefined),
  };
}

export function tableOf(reader: Reader, { is, id = '', kind = '' }: Subject): TableSource | undefined {
  if (!reader.context.analysis.content) return undefined;
  if (is === 'variables') return variableTable(reader);
  if (is === 'messages') return messageTable(reader);
  return is === 'deck' ? deckTable(reader, id) : entryTable(reader, is === 'kind' ? id : kind);
}
