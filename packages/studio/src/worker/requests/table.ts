import type { Path, Value } from '@turnwright/authoring/yaml/edit';
import { readNumber } from '@turnwright/engine/base/numbers';
import type { Subject } from '../../subject';
import type { Context } from '../context';
import { PAGE_ROWS, type Cell, type Lists, type Trouble } from '../forms/parts';
import { Reader } from '../forms/reader';
import { columnsInSight, type Derived, type RowSource, type TableSource } from '../forms/table-source';
import { tableOf } from '../forms/tables';
import { loosely, writeGrid } from '../sheets/grid';
import { SheetReader, type Preview, type SheetQuery } from '../sheets/preview';

export interface TableQuery {
  subject: Subject;
  search: string;
  sort?: { key: string; isDescending: boolean };
  /** From 0, or else the key of a row that it must hold. Without either, the one that has the subject. */
  page?: number | string;
  /** The keys of the rows in sight, which must not move or go while one of them is edited. */
  pinned?: string[];
}

export interface Row extends Omit<RowSource, 'node'> {
  cells: (Cell | Derived | undefined)[];
  /** The id of the pack that has it, where that is not the project. */
  base?: string;
  troubles?: Trouble[];
}

export interface Table extends Pick<
  TableSource,
  'section' | 'idColumn' | 'columns' | 'note' | 'noun' | 'hasOwnFields'
> {
  rows: Row[];
  lists: Lists;
  page: number;
  /** How many rows the search finds, and how many there are. */
  found: number;
  total: number;
  /** What stands at the place that was asked for. */
  target?: Path;
}

const textIn = (source: TableSource, row: RowSource, key: string): string =>
  key === source.idColumn ? row.id : source.text(row, key);

function chosenRows(source: TableSource, { search, sort }: Pick<TableQuery, 'search' | 'sort'>): RowSource[] {
  const words = search
    .split(/\s+/)
    .map((word) => loosely(word) || word)
    .filter(Boolean);
  const isFound = (row: RowSource): boolean => {
    const texts = [row.id, ...source.columns.map(({ key }) => source.text(row, key))];
    const whole = texts.flatMap((text) => [text, ...text.split(/[([]/).map(loosely)]).join(' ');
    return words.every((word) => whole.includes(word));
  };
  const rows = words.length > 0 ? source.rows.filter(isFound) : source.rows;
  if (!sort) return rows;
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  const keyed = rows.map((row) => {
    const text = textIn(source, row, sort.key);
    return { row, text, number: readNumber(text.replace(/%$/, '')) };
  });
  type Keyed = (typeof keyed)[number];
  const order = (a: Keyed, b: Keyed): number =>
    a.number !== undefined && b.number !== undefined
      ? a.number - b.number
      : Number(a.number === undefined) - Number(b.number === undefined) || compare(a.text, b.text);
  return keyed.sort((a, b) => (sort.isDescending ? order(b, a) : order(a, b))).map(({ row }) => row);
}

/** One page of a subject's table. Null where the pack has no such thing now. */
export function table(context: Context, query: TableQuery): Table | null {
  const { subject, pinned } = query;
  const reader = new Reader(context, subject.at);
  const source = tableOf(reader, subject);
  if (!source) return null;
  const chosen = chosenRows(source, query);
  const isWanted = ({ key, node }: RowSource): boolean =>
    query.page === undefined
      ? subject.at
        ? reader.holds(node, subject.at)
        : subject.is === 'entry' && key === subject.id
      : key === query.page;
  const wanted = typeof query.page === 'number' ? query.page : Math.floor(chosen.findIndex(isWanted) / PAGE_ROWS);
  const page = Math.max(0, Math.min(wanted, Math.ceil(chosen.length / PAGE_ROWS) - 1));
  const byKey = new Map(pinned && source.rows.map((row) => [row.key, row]));
  const shown = pinned?.every((key) => byKey.has(key))
    ? pinned.map((key) => byKey.get(key)!)
    : chosen.slice(page * PAGE_ROWS, (page + 1) * PAGE_ROWS);
  const rows = shown.map((row): Row => {
    const { node, ...rest } = row;
    const cells = source.cells(row);
    const { base, troubles } = reader.describe(node, { path: row.path, title: row.id, name: row.id });
    return { ...rest, cells, base, troubles };
  });
  const { section, idColumn, note, noun, hasOwnFields } = source;
  const counts = { page, found: chosen.length, total: source.rows.length };
  return {
    section,
    idColumn,
    columns: columnsInSight(source),
    note,
    noun,
    hasOwnFields,
    rows,
    lists: reader.controls.lists,
    target: reader.target,
    ...counts,
  };
}

/** The rows that a search finds, under their headings, for a spreadsheet. */
export function tableText(context: Context, query: TableQuery & { separator: string }): string {
  const source = tableOf(new Reader(context), query.subject)!;
  const keys = [
    source.idColumn,
    ...columnsInSight(source)
      .filter(({ look }) => look !== 'summary')
      .map(({ key }) => key),
  ];
  const rows = chosenRows(source, query).map((row) => keys.map((key) => textIn(source, row, key)));
  return writeGrid([keys, ...rows], query.separator);
}

/** The edit that adds a row of this name, and the key that the row will have. */
export function newRow(
  context: Context,
  { subject, name, start }: { subject: Subject; name: string; start?: Value },
): ReturnType<TableSource['addition']> {
  return tableOf(new Reader(context), subject)!.addition(name, start);
}

export function sheetPreview(
  context: Context,
  { shown, ...query }: SheetQuery & { shown?: Pick<TableQuery, 'search' | 'sort'> & { page: number } },
): Preview | null {
  const reader = new Reader(context);
  const source = tableOf(reader, query.subject);
  if (!source) return null;
  // A block that is pasted may reach past the rows in sight.
  const below = shown && query.from ? chosenRows(source, shown).slice((shown.page + 1) * PAGE_ROWS) : [];
  const from = query.from && {
    ...query.from,
    rows: [...new Set([...query.from.rows, ...below.map(({ key }) => key)])],
  };
  return new SheetReader(reader, source, { ...query, from }).preview();
}
