import type { Tracked, TrackedValues } from '@turnwright/playtest';
import { percent } from '@turnwright/engine/base/numbers';
import { clipped } from './findings';
import { bars, figure, histogram } from './histogram';
import { counted, type Paint } from './style';

const MOST_VALUES = 12;
const MOST_IN_A_LINE = 3;

const commonestFirst = (values: Record<string, number>): { label: string; count: number }[] =>
  Object.entries(values)
    .map(([value, count]) => ({ label: clipped(value, 30) || '(empty)', count }))
    .sort((a, b) => b.count - a.count);

function inOneLine(summary: TrackedValues): string {
  if ('values' in summary) {
    const rows = commonestFirst(summary.values);
    const shown = rows
      .slice(0, MOST_IN_A_LINE)
      .map(({ label, count }) => `${label} ${percent(count / summary.count, 1)}`);
    return shown.join(', ') + (rows.length > shown.length ? ', ...' : '');
  }
  const { mean, min, max } = summary;
  return min === max ? `always ${figure(min)}` : `mean ${figure(mean)}, from ${figure(min)} to ${figure(max)}`;
}

function inAll(title: string, summary: TrackedValues | null, paint: Paint): string[] {
  if (!summary) return [`${paint('bold', title)}: no value, as no game ended with one`];
  if (!('values' in summary)) return histogram(title, summary, paint);
  const rows = commonestFirst(summary.values);
  const more = rows.length > MOST_VALUES ? [`  and ${counted(rows.length - MOST_VALUES, 'rarer value')}`] : [];
  return [paint('bold', title), ...bars(rows.slice(0, MOST_VALUES), summary.count, paint), ...more];
}

export function prettyTracked({ expression, all, byEnding, faults }: Tracked, paint: Paint): string[] {
  const endings = Object.entries(byEnding);
  const width = endings.reduce((widest, [id]) => Math.max(widest, id.length), 0);
  return [
    ...inAll(`${clipped(expression, 60)} at the end`, all, paint),
    ...(endings.length > 1
      ? endings.map(([id, summary]) => `  with ${`${id}:`.padEnd(width + 1)} ${inOneLine(summary)}`)
      : []),
    ...(faults > 0 ? [`  It meets a fault in ${counted(faults, 'game')}, which this leaves out.`] : []),
  ];
}
