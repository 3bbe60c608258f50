import { headingsOf, type TableRow } from '@turnwright/session';
import type { Line } from '../canvas';
import type { Skin } from '../skin';
import { widest, widthOf } from '../text';
import { paragraph } from './chrome';

/** A label is cut no shorter than this; with less room the rows are shown as text. */
const SHORTEST_LABEL = 7;

function measure(rows: readonly TableRow[], skin: Skin): { labels: number; columns: number[]; cells: number } {
  const columns = headingsOf(rows[0]!).map(
    (heading, index) =>
      1 + widest([heading, ...rows.map((row) => row.columns[index]!.text)].map((text) => skin.fit(text))),
  );
  const cells = columns.reduce((total, width) => total + width, 0);
  return { labels: widest(rows.map(({ label }) => skin.fit(label))), columns, cells };
}

export function tableWidth(rows: readonly TableRow[], skin: Skin): number {
  const { labels, cells } = measure(rows, skin);
  return labels + cells;
}

export function tableLines(rows: readonly TableRow[], skin: Skin, width: number): Line[] {
  const { labels, columns, cells } = measure(rows, skin);
  const styleOf = ({ color }: TableRow): Skin['text'] => (color ? { color } : skin.text);
  if (width - cells < Math.min(labels, SHORTEST_LABEL))
    return rows.flatMap((row) => paragraph(skin, row.text, width, styleOf(row)));
  const gap = width - cells - labels >= columns.length ? 1 : 0;
  const labelWidth = Math.min(width - cells - gap * columns.length, labels + 12);
  const pad = (text: string, to: number): string => ' '.repeat(to - widthOf(text));
  const laid = (label: string, texts: readonly string[]): string => {
    const [name, ...values] = [skin.fit(label, labelWidth), ...texts.map((text) => skin.fit(text))];
    return name + pad(name, labelWidth) + values.map((text, at) => pad(text, columns[at]! + gap) + text).join('');
  };
  const textsOf = (row: TableRow): string[] => row.columns.map(({ text }) => text);
  return [
    [[laid('', headingsOf(rows[0]!)), skin.muted]],
    ...rows.map((row): Line => [[laid(row.label, textsOf(row)), styleOf(row)]]),
  ];
}
