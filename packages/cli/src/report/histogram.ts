import type { Distribution } from '@turnwright/playtest';
import { percent } from '@turnwright/engine/base/numbers';
import type { Paint } from './style';

const BAR_WIDTH = 24;
const MOST_ROWS = 12;

export function figure(value: number): string {
  const size = Math.abs(value);
  if (size >= 1e15) return value.toPrecision(4);
  return value.toLocaleString(
    'en-US',
    size < 1 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: size < 1000 ? 2 : 0 },
  );
}

export interface Row {
  label: string;
  count: number;
  note?: string;
}

/** Rows of bars, each with its count and its share of `total`. */
export function bars(rows: readonly Row[], total: number, paint: Paint): string[] {
  const most = rows.reduce((highest, { count }) => Math.max(highest, count), 1);
  const labelWidth = rows.reduce((widest, { label }) => Math.max(widest, label.length), 0);
  return rows.map(({ label, count, note = '' }) => {
    const bar = '#'.repeat(Math.ceil((BAR_WIDTH * count) / most));
    const numbers = `${figure(count).padStart(figure(most).length)} ${percent(count / Math.max(1, total), 1, true).padStart(6)}`;
    const gap = ' '.repeat(BAR_WIDTH - bar.length);
    return `  ${label.padEnd(labelWidth)}  ${numbers}  ${bar && paint('cyan', bar)}${gap} ${note}`.trimEnd();
  });
}

/** Neighbouring bins are joined until they fit on a few rows. `whole` says that no value has a fraction. */
function rowsOf({ bins, width, min, max }: Distribution, whole: boolean): Row[] {
  const indexed = bins.map(({ from, count }) => ({ index: Math.round(from / width), count }));
  const span = (by: number): [number, number] => [
    Math.floor(indexed[0]!.index / by),
    Math.floor(indexed.at(-1)!.index / by),
  ];
  const factors = /^[0.]*5/.test(String(width)) ? [1, 2, 4] : [1, 2, 5];
  const by = factors.find((each) => span(each)[1] - span(each)[0] < MOST_ROWS) ?? factors.at(-1)!;
  const [first, last] = span(by);
  const edge = (row: number): number => Number((row * by * width).toPrecision(12));
  const exact = (value: number): string =>
    Math.abs(value) < 1e15 ? value.toLocaleString('en-US', { maximumFractionDigits: 6 }) : figure(value);
  return Array.from({ length: last - first + 1 }, (_, offset) => {
    const row = first + offset;
    const [from, to] = whole
      ? [Math.max(min, edge(row)), Math.min(max, edge(row + 1) - 1)]
      : [edge(row), edge(row + 1)];
    return {
      label: from === to ? exact(from) : `${exact(from)} to ${exact(to)}`,
      count: indexed.reduce((total, bin) => total + (Math.floor(bin.index / by) === row ? bin.count : 0), 0),
    };
  });
}

export function histogram(title: string, distribution: Distribution, paint: Paint): string[] {
  const { count, min, max, mean, sum } = distribution;
  if (min === max) return [`${paint('bold', title)}: always ${figure(min)}`];
  const whole = Number.isInteger(min) && Number.isInteger(max) && !sum.includes('.') && distribution.width >= 1;
  return [
    `${paint('bold', title)}: mean ${figure(mean)}, from ${figure(min)} to ${figure(max)}`,
    ...bars(rowsOf(distribution, whole), count, paint),
  ];
}
