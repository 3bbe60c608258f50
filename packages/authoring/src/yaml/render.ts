// Values as new YAML: in block style, with `|-` for prose.
import { inline, isPrintable } from '@turnwright/engine/describe/yaml-text';
import { isList, isMapping, verbatimOf, type Value } from './edit';

/** How a file indents. */
export interface Layout {
  readonly step: number;
  /** Of the dashes of a list, from its key. */
  readonly listStep: number;
  /** Set where text in a block would run into what follows it. */
  readonly quotesText?: boolean;
}

/** What follows a colon or a dash on its line, and the lines below, which are indented from that key or dash. */
export interface Rendered {
  readonly head: string;
  readonly rest: readonly string[];
}

/** One line of text is prose from this length on. */
const PROSE_LENGTH = 72;

export function layoutOf(text: string): Layout {
  const step = /^( *)\w+:\r?\n(?: *(?:#.*)?\r?\n)*\1( +)\w+:/m.exec(text)?.[2]?.length ?? 2;
  const firstList = /^( *)\w+:\r?\n\1( *)- /m.exec(text);
  return { step, listStep: firstList?.[2]?.length ?? step };
}

export const indented = (lines: readonly string[], by: number): string[] =>
  lines.map((line) => line && ' '.repeat(by) + line);

export function flowOf(value: Value, inFlow = true): string {
  if (isList(value)) return `[${value.map((item) => flowOf(item)).join(', ')}]`;
  if (!isMapping(value)) return verbatimOf(value) ?? inline(value, inFlow);
  const pairs = Object.entries(value).map(([key, item]) => `${inline(key, true)}: ${flowOf(item)}`);
  return pairs.length > 0 ? `{ ${pairs.join(', ')} }` : '{}';
}

/** Text below a `|` or a `>`, if a block can hold it. */
export function blockText(text: string, step: number, sign = '|'): Rendered | undefined {
  const body = text.replace(/\n$/, '');
  if (!isPrintable(body) || !/\S/.test(body.slice(body.lastIndexOf('\n') + 1)) || step > 9) return undefined;
  const lines = (sign === '>' ? body.replace(/\n+/g, '$&\n') : body).split('\n');
  return { head: `${sign}${/^\n* /.test(body) ? step : ''}${body === text ? '-' : ''}`, rest: indented(lines, step) };
}

/** Whether text reads better in a block: it has several lines, is long, or is a sentence that would need quotes. */
const isProse = (text: string): boolean =>
  text.includes('\n') ||
  (text.includes(' ') && (text.length >= PROSE_LENGTH || (/[.!?…]["'”*]*$/.test(text) && inline(text) !== text)));

/** The lines of a key with its value, or of an item where there is no key. */
export function slotLines(key: string | undefined, value: Value, layout: Layout): string[] {
  const { head, rest } = render(value, layout, key === undefined ? 'dash' : 'key');
  return [`${key === undefined ? '-' : `${inline(key)}:`}${head && ` ${head}`}`, ...rest];
}

export function render(value: Value, layout: Layout, after: 'key' | 'dash'): Rendered {
  const lines = isList(value)
    ? value.flatMap((item) => slotLines(undefined, item, layout))
    : Object.entries(isMapping(value) ? value : {}).flatMap(([key, item]) => slotLines(key, item, layout));
  if (lines.length > 0 && after === 'dash') return { head: lines[0]!, rest: indented(lines.slice(1), 2) };
  if (lines.length > 0) return { head: '', rest: indented(lines, isList(value) ? layout.listStep : layout.step) };
  const block = typeof value === 'string' && !layout.quotesText && isProse(value) && blockText(value, layout.step);
  return block || { head: flowOf(value, false), rest: [] };
}

export function dedented(lines: readonly string[]): string[] {
  const margin = lines.reduce((least, line) => (line.trim() ? Math.min(least, line.search(/[^ ]/)) : least), Infinity);
  return lines.map((line) => line.slice(margin));
}

/** YAML that was typed for one value. */
export function renderTyped(yaml: string, layout: Layout, after: 'key' | 'dash'): Rendered {
  const lines = dedented(yaml.replace(/^\s*\n|\s+$/g, '').split('\n'));
  const [first = '', ...others] = lines;
  const opensCollection = /^(-( |$)|#|("[^"]*"|'[^']*'|[^\s"'[{|>&][^#]*?) *:( |$))/.test(first);
  if (opensCollection && after === 'dash') return { head: first, rest: indented(others, 2) };
  if (opensCollection) return { head: '', rest: indented(lines, layout.step) };
  // A number in the header of a block says how far its lines are indented.
  return { head: first, rest: /^[|>]\S*\d/.test(first) ? others : indented(dedented(others), layout.step) };
}
