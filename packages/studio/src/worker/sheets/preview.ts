// What taking a sheet would do to a table, row by row, and the edits that do it.
import { idFrom, isId } from '@turnwright/authoring';
import { isPlural, singular } from '@turnwright/authoring/scaffold/names';
import type { Value } from '@turnwright/authoring/yaml/edit';
import { counted, readNumber } from '@turnwright/engine/base/numbers';
import { oneOf, quote } from '@turnwright/engine/base/words';
import { freeId } from '../../forms/new-id';
import type { Subject } from '../../subject';
import type { Reader } from '../forms/reader';
import { columnsInSight, type RowSource, type TableSource } from '../forms/table-source';
import type { FormEdit } from '../requests/edit-pack';
import { Options, readCell } from './cells';
import { loosely, readGrid, unguarded, type Grid, type Line } from './grid';
import { isAmbiguous, markOf, numberWith, type Mark } from './numbers';

export interface SheetQuery {
  subject: Subject;
  text: string;
  /** For a block without headings: the column of the cell that it was pasted in, and the rows from that one down. */
  from?: { column: string; rows: string[] };
  /** By the index of a column of the sheet, the one of the table that the author has given it. Nothing leaves it out. */
  columns?: Record<number, string>;
  mark?: Mark;
}

export interface PreviewCell {
  text: string;
  /** Where it differs from the table. */
  was?: string;
  refusal?: string;
}

export interface PreviewRow {
  number: number;
  id: string;
  state: 'new' | 'changed' | 'same' | 'refused';
  cells: PreviewCell[];
  /** What is wrong with the row as a whole. */
  refusal?: string;
  edits: FormEdit[];
}

export interface Preview {
  /** Why nothing can be read. */
  refusal?: string;
  notes: string[];
  /** Each column of the sheet, with the one of the table that it fills. */
  columns: { heading: string; key: string }[];
  /** Those that it could fill. */
  keys: string[];
  rows: PreviewRow[];
  /** A number that the sheet leaves open, which must be settled before anything is taken. */
  ambiguity?: { text: string; number: number; readings: Record<Mark, string> };
}

/** `0.20` is what `0.2` is. */
const isSame = (a: string, b: string, isNumeric: boolean): boolean =>
  a.normalize() === b.normalize() || (isNumeric && readNumber(a) !== undefined && readNumber(a) === readNumber(b));

const TOTAL = /^(grand_)?(totals?|sum|summe|gesamt|somme|suma|totale|totaal)$/;

export class SheetReader {
  private readonly keys: string[];
  private readonly grid: Grid;
  private readonly columns: Preview['columns'];
  private readonly options = new Map<string, Options>();
  private readonly rows: Map<string, RowSource>;
  private readonly known: Options;
  /** The row of the sheet that first gave each id. */
  private readonly seen = new Map<string, number>();
  private readonly idsOfNames = new Map<string, string>();
  private readonly madeIds = new Set<string>();

  constructor(
    private readonly reader: Reader,
    private readonly source: TableSource,
    private readonly query: SheetQuery,
  ) {
    const { idColumn, columns, rows } = source;
    this.keys = [idColumn, ...columns.map(({ key }) => key).filter((key) => source.rules(key))];
    this.grid = readGrid(query.text, (text) => this.keyFor(text) !== undefined);
    this.columns = this.matchColumns();
    this.rows = new Map(rows.map((row) => [row.key, row]));
    const hasNames = this.keys.includes('name');
    this.known = new Options(
      rows.map((row) => ({ value: row.id, label: hasNames ? source.text(row, 'name') : undefined })),
    );
  }

  preview(): Preview {
    const { grid, columns, keys, query } = this;
    const empty = { notes: [], columns, keys, rows: [] };
    if (query.text.includes('\0'))
      return {
        ...empty,
        columns: [],
        refusal: 'This is not CSV. In the spreadsheet, save it as “CSV UTF-8”, or copy the rows and paste them here.',
      };
    if (query.text.includes('\ufffd'))
      return {
        ...empty,
        columns: [],
        refusal:
          'This is not text in UTF-8, so it would be garbled. In the spreadsheet, save it as “CSV UTF-8”, or copy the rows and paste them here.',
      };
    if (grid.brokenAt)
      return {
        ...empty,
        refusal: `A cell in row ${grid.brokenAt} begins with a quotation mark and does not end with one, so the rows below it cannot be told apart.`,
      };
    if (!grid.headings && !query.from)
      return {
        ...empty,
        columns: [],
        refusal: `No row names the columns. Put a row of headings above the others, such as ${oneOf(keys, 'and')}.`,
      };
    if (grid.lines.length === 0) return { ...empty, refusal: 'There are headings, but no rows below them.' };
    const isNamed = columns.some(({ key }) => key === keys[0] || key === 'name');
    if (grid.headings && !isNamed)
      return {
        ...empty,
        refusal: `No column says which row is which. Say below which one has the ${keys.includes('name') ? '`id` or the `name`' : `\`${keys[0]}\``}.`,
      };

    const { marks, ambiguity } = this.decimalMarks();
    const ids = grid.lines.map((line, index) => this.idOf(line, index));
    const fresh = ids.filter((id) => id !== undefined && !this.rows.has(id)).map((id) => ({ value: id! }));
    const rows = grid.lines.map((line, index) => this.row(line, ids[index], index, marks, fresh));
    const left = columns.filter(({ heading, key }) => heading && !key).map(({ heading }) => heading);
    const notes = [
      ...(grid.skipped > 0
        ? [`${counted(grid.skipped, 'row')} above the headings ${grid.skipped === 1 ? 'is' : 'are'} left out.`]
        : []),
      ...(left.length > 0
        ? [
            `${oneOf(left, 'and')} ${left.length === 1 ? 'is' : 'are'} left out, unless you choose a column for ${left.length === 1 ? 'it' : 'them'}.`,
          ]
        : []),
    ];
    return { notes, columns, keys, rows, ambiguity };
  }

  private keyFor(heading: string): string | undefined {
    const { section, idColumn, columns } = this.source;
    const word = loosely(heading);
    const own = [idColumn, ...columns.map(({ key }) => key)].find((key) => loosely(key) === word);
    return own ?? (word === 'id' || (word && isPlural(loosely(section), word)) ? idColumn : undefined);
  }

  private matchColumns(): Preview['columns'] {
    const { headings, lines } = this.grid;
    const { from, columns: chosen = {} } = this.query;
    const inTable = columnsInSight(this.source).map(({ key }) => key);
    const width = lines.reduce((most, { cells }) => Math.max(most, cells.length), 0);
    const guesses =
      headings?.map((heading) => this.keyFor(heading)) ??
      Array.from({ length: width }, (_, index) => from && inTable[inTable.indexOf(from.column) + index]);
    // A column that is headed `animal` holds their names, unless another does.
    const idAt = guesses.indexOf(this.keys[0]);
    if (idAt >= 0 && loosely(headings![idAt]!) !== 'id' && this.keys.includes('name') && !guesses.includes('name'))
      guesses[idAt] = 'name';
    const taken = new Set(Object.values(chosen));
    return guesses.map((guess, index) => {
      const isFree = guess !== undefined && this.keys.includes(guess) && !taken.has(guess) && !(index in chosen);
      if (isFree) taken.add(guess);
      return { heading: headings?.[index] ?? `Column ${index + 1}`, key: chosen[index] ?? (isFree ? guess : '') };
    });
  }

  private cellOf({ cells }: Line, key: string): string {
    const cell = unguarded(cells[this.columns.findIndex((column) => column.key === key)] ?? '');
    return this.source.rules(key)?.control.is === 'drawing' ? cell.trimEnd() : cell.trim();
  }

  /** A column's own numbers say what its mark is, or else those of the whole sheet. */
  private decimalMarks(): { marks: Map<string, Mark>; ambiguity?: Preview['ambiguity'] } {
    const { lines, separator } = this.grid;
    const keys = this.columns
      .map(({ key }) => key)
      .filter((key) => /^(number|expression)$/.test(this.source.rules(key)?.control.is ?? ''));
    const textsOf = (key: string): string[] => lines.map((line) => this.cellOf(line, key));
    const ofSheet = markOf(keys.flatMap(textsOf));
    const marks = new Map<string, Mark>();
    let ambiguity: Preview['ambiguity'];
    for (const key of keys) {
      const texts = textsOf(key);
      // Where commas part the cells, a point that nothing contradicts is a decimal point.
      const open = texts.findIndex((text) => isAmbiguous(text) && (separator !== ',' || text.includes(',')));
      const mark = markOf(texts) ?? ofSheet;
      marks.set(key, mark ?? this.query.mark ?? '.');
      const text = texts[open];
      if (!mark && text)
        ambiguity ??= {
          text,
          number: lines[open]!.number,
          readings: { '.': numberWith(text, '.')!, ',': numberWith(text, ',')! },
        };
    }
    return { marks, ambiguity };
  }

  private idOf(line: Line, index: number): string | undefined {
    const placed = this.grid.headings ? undefined : this.rows.get(this.query.from!.rows[index] ?? '');
    if (placed) return placed.id;
    const given = this.cellOf(line, this.keys[0]!);
    const text = given || this.cellOf(line, 'name');
    const known = this.known.find(text)?.value as string | undefined;
    // `loosely` passes over what is in brackets, in which two names may differ.
    const isKnown =
      known !== undefined &&
      (!/[([]/.test(text) || text.toLowerCase() === this.source.text(this.rows.get(known)!, 'name').toLowerCase());
    if (isKnown && !(isId(given) && given !== known)) return known;
    const noun = singular(this.source.section);
    if (given || !text) return idFrom(given, noun.replaceAll(' ', '_'));
    // A new name may come to an id that is taken, above all in another alphabet.
    const name = text.normalize().toLowerCase();
    const id = this.idsOfNames.get(name) ?? freeId(text, noun, (each) => this.rows.has(each) || this.madeIds.has(each));
    this.idsOfNames.set(name, id);
    this.madeIds.add(id);
    return id;
  }

  private row(
    line: Line,
    id: string | undefined,
    index: number,
    marks: Map<string, Mark>,
    fresh: { value: string }[],
  ): PreviewRow {
    const { source, columns, grid } = this;
    const isLines = source.section === 'messages';
    const old = this.rows.get((grid.headings ? undefined : this.query.from!.rows[index]) ?? id ?? '');
    const values = new Map<string, Value>();
    const cells = columns.map(({ key }, at): PreviewCell => {
      const text = key ? this.cellOf(line, key) : (line.cells[at] ?? '');
      const rules = key === this.keys[0] ? undefined : source.rules(key, old);
      if (!text || !rules) return { text };
      const was = old ? source.text(old, key) : undefined;
      if (was !== undefined && text === was.trim()) return { text };
      const reading = readCell(text, {
        ...rules,
        mark: marks.get(key) ?? '.',
        options: (list) => this.optionsOf(list, fresh),
      });
      if ('refusal' in reading) return { text, refusal: reading.refusal };
      // A name in another letter case only says which row is meant.
      const namesRow =
        key === 'name' &&
        grid.headings &&
        !this.cellOf(line, this.keys[0]!) &&
        was?.toLowerCase() === text.toLowerCase();
      if (namesRow || (was !== undefined && isSame(reading.text, was, marks.has(key)))) return { text: was! };
      values.set(key, reading.value);
      return { text: reading.text, was };
    });
    const common = { number: line.number, id: id ?? '', cells };
    const refusal = this.refusalOf(line, id, old, isLines);
    if (refusal || cells.some((cell) => cell.refusal)) return { ...common, state: 'refused', refusal, edits: [] };
    const edits = isLines
      ? this.lineEdits(id!, old, values.get('line'))
      : old
        ? [...values].map(([key, value]): FormEdit => ({ op: 'set', path: [...old.path, key], value }))
        : [this.addition(id!, values)];
    return { ...common, state: edits.length === 0 ? 'same' : old ? 'changed' : 'new', edits };
  }

  private refusalOf(
    line: Line,
    id: string | undefined,
    old: RowSource | undefined,
    isLines: boolean,
  ): string | undefined {
    if (line.cells.slice(this.columns.length).some((cell) => cell.trim()))
      return 'This row has more cells than there are headings. A comma in a cell needs quotes round that cell.';
    if (id === undefined) return 'This row needs a name, or an id with some letters from a to z.';
    if (!old && line === this.grid.lines.at(-1) && this.seen.size > 1 && TOTAL.test(id))
      return 'This looks like the sum of the rows above it. If it is not, add it in the table.';
    const first = this.seen.get(id);
    if (first !== undefined && !isLines) return `${quote(id)} is in row ${first} already.`;
    this.seen.set(id, line.number);
    if (old || this.cellOf(line, 'extends')) return undefined;
    if (this.source.section === 'events' && this.reader.nodeAt(['events', id]))
      return `${quote(id)} is an event of another deck.`;
    const missing = this.keys.filter((key) => this.source.rules(key)?.isRequired && !this.cellOf(line, key));
    return missing.length > 0 ? `${quote(id)} is new, so it needs ${oneOf(missing, 'and')}.` : undefined;
  }

  /** A row may name another of the same sheet. */
  private optionsOf(list: string, fresh: { value: string }[]): Options {
    const { controls } = this.reader;
    const isOfTable = list.startsWith(`entries ${this.source.section} `);
    if (!this.options.has(list))
      this.options.set(list, new Options([...controls.allOf(list), ...(isOfTable ? fresh : [])]));
    return this.options.get(list)!;
  }

  private addition(id: string, values: Map<string, Value>): FormEdit {
    const { section } = this.source;
    const keys = [...new Set(['extends', ...this.keys])].filter((key) => values.has(key));
    const given = Object.fromEntries(keys.map((key) => [key, values.get(key)!]));
    const value =
      section === 'events'
        ? { deck: this.query.subject.id!, ...given }
        : section === 'variables' && keys.length === 1
          ? given.start!
          : given;
    return { op: 'set', path: [section, id], value };
  }

  /** A line joins its pool, unless it is there. */
  private lineEdits(id: string, old: RowSource | undefined, line: Value | undefined): FormEdit[] {
    if (line === undefined) return [];
    if (old) return [{ op: 'set', path: old.path, value: line }];
    for (let index = 0; this.rows.has(`${id} ${index}`); index++)
      if (this.source.text(this.rows.get(`${id} ${index}`)!, 'line') === line) return [];
    return [{ op: 'insert', path: ['messages', id], value: line }];
  }
}
