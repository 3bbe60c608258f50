// Text from a spreadsheet as rows under their headings, whatever its separator and whatever stands above them.
import Papa from 'papaparse';

export interface Line {
  /** Of its row in the sheet, from 1. */
  number: number;
  cells: string[];
}

export interface Grid {
  separator: string;
  /** None where no row names a column. */
  headings: string[] | undefined;
  /** How many rows above the headings are not empty. */
  skipped: number;
  lines: Line[];
  /** The row in which a quotation is never closed. */
  brokenAt?: number;
}

const SEPARATORS = ['\t', ';', ',', '|'];
/** How far down the headings may be. */
const MOST_TITLE_ROWS = 50;
/** What a spreadsheet would run as a formula, also behind the quotes that keep it from that. */
const FORMULA = /^'*[=+\-@\t\r]/;

/** The same for a heading or an id in any letter case, with or without accents, spaces and a unit in brackets. */
export const loosely = (text: string): string =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\s*[([].*[)\]]\s*$/, '')
    .replace(/[^\p{L}\p{N}]/gu, '');

function gridWith(text: string, separator: string, isHeading: (text: string) => boolean): Grid & { score: number } {
  const { data, errors } = Papa.parse<string[]>(text, { delimiter: separator, newline: '\n' });
  const lines = data
    .map((cells, index) => ({ number: index + 1, cells }))
    .filter(({ cells }) => cells.some((cell) => cell.trim()));
  const scores = lines.slice(0, MOST_TITLE_ROWS).map(({ cells }) => new Set(cells.filter(isHeading).map(loosely)).size);
  const score = Math.max(0, ...scores);
  const first = scores.indexOf(score);
  const broken = errors.find(({ type }) => type === 'Quotes')?.row;
  const common = { separator, score, brokenAt: broken === undefined ? undefined : broken + 1 };
  if (score === 0) return { ...common, headings: undefined, skipped: 0, lines };
  const headings = lines[first]!.cells.map((cell) => cell.trim());
  const isRepeat = ({ cells }: Line): boolean =>
    headings.every((heading, index) => loosely(cells[index] ?? '') === loosely(heading));
  return { ...common, headings, skipped: first, lines: lines.slice(first + 1).filter((line) => !isRepeat(line)) };
}

/** The separator is the one with which some row names most columns. Without headings, it is a pasted block's tab if there is one. */
export function readGrid(given: string, isHeading: (text: string) => boolean): Grid {
  const text = given.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n');
  const used = SEPARATORS.filter((separator) => text.includes(separator));
  const grids = (used.length > 0 ? used : ['\t']).map((separator) => gridWith(text, separator, isHeading));
  const best = grids.reduce((a, b) => (b.score > a.score ? b : a));
  // One column of a spreadsheet has no separator, so its commas are its own.
  return best.score > 1 || best.separator === '\t' || (best.headings?.length ?? 0) > 1
    ? best
    : gridWith(text, '\t', isHeading);
}

/** A cell without the quote that `writeGrid` puts ahead of what would be a formula. */
export const unguarded = (cell: string): string => (cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell);

/** Text that a spreadsheet would take for a formula gets a quote ahead of it. A number stays a number. */
export function writeGrid(rows: string[][], separator: string): string {
  const guarded = rows.map((row) =>
    row.map((cell) => (FORMULA.test(cell) && !/^-[\d.]+$/.test(cell) ? `'${cell}` : cell)),
  );
  return Papa.unparse(guarded, { delimiter: separator });
}
