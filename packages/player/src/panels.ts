import type { RowView } from '@turnwright/engine/play-api';

type TextRow = Extract<RowView, { type: 'text' }>;
export type TableRow = TextRow & Required<Pick<TextRow, 'label' | 'columns'>>;

export const isTableRow = (row: RowView | undefined): row is TableRow => row !== undefined && 'columns' in row;

export const headingsOf = (row: TableRow): string[] => row.columns.map(({ heading }) => heading);

/** Each row alone, but for rows that follow each other with the same headings, which are one table. */
export function runsOf(rows: readonly RowView[]): RowView[][] {
  const runs: RowView[][] = [];
  for (const row of rows) {
    const first = runs.at(-1)?.[0];
    const isSameTable =
      isTableRow(first) && isTableRow(row) && headingsOf(first).join('\n') === headingsOf(row).join('\n');
    if (isSameTable) runs.at(-1)!.push(row);
    else runs.push([row]);
  }
  return runs;
}

/** How full a gauge is, from 0 to 1. */
export function shareOf({ value, min, max }: Extract<RowView, { type: 'gauge' }>): number {
  return max > min ? Math.max(0, Math.min(1, (value - min) / (max - min))) : Number(value >= max);
}

/** The values at the foot and the top of a chart. It starts from zero unless told, so that a small change looks small. */
export function chartScale(
  values: readonly number[],
  { min = 0, max = min }: { min?: number; max?: number } = {},
): { low: number; high: number } {
  return { low: Math.min(min, ...values), high: Math.max(max, ...values) };
}
