import { localesFor } from '@turnwright/engine/base/language-tags';
import type { RowView } from '@turnwright/engine/play-api';
import { chartScale, shareOf } from '@turnwright/player';
import type { JSX } from 'preact';
import type { Player } from '../player';
import { styled } from './text';

export type Meter = Extract<RowView, { type: 'gauge' | 'chart' }>;

interface Props<Type> {
  player: Player;
  row: Extract<Meter, { type: Type }>;
}

const MOST_POINTS = 120;

export function Caption({ player, row }: Props<string>): JSX.Element {
  return (
    <span class="caption">
      <span>{styled(row.label, row.styledLabel, player)}</span>{' '}
      <strong>{styled(row.text, row.styledText, player)}</strong>
    </span>
  );
}

export function Bar({ player, row }: Props<'gauge'>): JSX.Element {
  return (
    <span class="bar" style={{ color: player.palette.ink(row.color) }}>
      <span style={{ width: `${100 * shareOf(row)}%` }} />
    </span>
  );
}

export function Gauge({ player, row }: Props<'gauge'>): JSX.Element {
  const { label, text, min, max, value } = row;
  const range = { 'aria-valuemin': min, 'aria-valuemax': max, 'aria-valuenow': Math.max(min, Math.min(max, value)) };
  return (
    <div role="meter" aria-label={label || text} aria-valuetext={text} {...range}>
      <Caption player={player} row={row} />
      <Bar player={player} row={row} />
    </div>
  );
}

export function Chart({ player, row }: Props<'chart'>): JSX.Element {
  const { palette, words, language } = player;
  const values = row.values.length > 1 ? row.values.slice(-MOST_POINTS) : [row.values[0] ?? 0, row.values[0] ?? 0];
  const { low, high } = chartScale(values, row);
  const heightOf = (value: number): number => (high > low ? (value / 2 - low / 2) / (high / 2 - low / 2) : 0.5);
  const line = values.map((value, at) => `${(100 * at) / (values.length - 1)},${38 - 36 * heightOf(value)}`).join(' ');
  const short = new Intl.NumberFormat(localesFor(language.tag), { notation: 'compact', maximumSignificantDigits: 3 });
  const [first, last] = [values[0]!, values.at(-1)!].map(words.number) as [string, string];
  return (
    <div>
      <Caption player={player} row={row} />
      <div
        class="chart"
        role="img"
        aria-label={words('chartOf', { name: row.label, first, last })}
        dir="ltr"
        style={{ '--rows': row.height }}
      >
        <small>
          <span>{short.format(high)}</span>
          <span>{short.format(low)}</span>
        </small>
        <svg viewBox="0 0 100 40" preserveAspectRatio="none" style={{ color: palette.ink(row.color) }}>
          <polygon points={`0,40 ${line} 100,40`} />
          <polyline points={line} />
        </svg>
      </div>
    </div>
  );
}
