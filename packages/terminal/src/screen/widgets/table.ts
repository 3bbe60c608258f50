import { headingsOf, type TableRow } from '@turnwright/player';
import { lineWidth, type Line } from '../canvas';
import type { Skin, Style } from '../skin';
import { blank, oneLine, paragraph, type Styled } from '../styled';
import { widest } from '../text';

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
  const styleOf = ({ color }: TableRow): Style => (color ? { color } : skin.text);
  if (width - cells < Math.min(labels, SHORTEST_LABEL))
    return rows.flatMap((row) => paragraph(skin, row.styledText ?? row.text, width, styleOf(row)));
  const gap = width - cells - labels >= columns.length ? 1 : 0;
  const labelWidth = Math.min(width - cells - gap * columns.length, labels + 12);
  const laid = (label: Styled, texts: readonly Styled[], style: Style): Line => {
    const name = oneLine(skin, label, labelWidth, style);
    const values = texts.flatMap((text, at) => {
      const value = oneLine(skin, text, Infinity, style);
      return [blank(columns[at]! + gap - lineWidth(value), style), ...value];
    });
    return [...name, blank(labelWidth - lineWidth(name), style), ...values];
  };
  const textsOf = (row: TableRow): Styled[] => row.columns.map(({ text, styledText }) => styledText ?? text);
  return [
    laid('', headingsOf(rows[0]!), skin.muted),
    ...rows.map((row) => laid(row.styledLabel ?? row.label, textsOf(row), styleOf(row))),
  ];
}
