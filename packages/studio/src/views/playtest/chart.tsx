import { percent } from '@turnwright/engine/base/numbers';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Figure } from '../../odds/report';
import { chanceInWords, numberInWords } from '../../odds/words';
import { roundStep, valuesBetween } from './ticks';

export interface Line {
  title: string;
  /** Lines differ in their dashes as well as in their colour. */
  look: 'skilled' | 'random';
  points: { x: number; figure: Figure }[];
}

const HEIGHT = 250;
const MARGIN = { top: 24, right: 24, bottom: 28, left: 56 };

/** Chances are shown from 0, and up to 100% unless they are all small. */
function heightsOf(figures: Figure[]): number[] {
  const isAverage = figures.some((figure) => figure.isAverage);
  const [low, high] = [
    Math.min(0, ...figures.map((each) => each.low)),
    Math.max(isAverage ? 1 : 0.01, ...figures.map((each) => each.high)),
  ];
  if (!isAverage && (high > 0.3 || figures.length === 0)) return [0, 0.25, 0.5, 0.75, 1];
  const step = roundStep(high - low, 4);
  return valuesBetween(Math.floor(low / step) * step, Math.ceil(high / step) * step, 5);
}

/** Figures against a number, each with a band for its doubt. The table under it says the same in words. */
export function Chart({
  lines,
  values,
  now,
  title,
}: {
  lines: Line[];
  values: number[];
  now: number;
  title: string;
}): VNode {
  const [holder, [width, setWidth]] = [useRef<HTMLDivElement>(null), useState(400)];
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => setWidth(entry!.contentRect.width));
    observer.observe(holder.current!);
    return () => observer.disconnect();
  }, []);
  const figures = lines.flatMap(({ points }) => points.map(({ figure }) => figure));
  const heights = heightsOf(figures);
  const scale =
    (ticks: number[], from: number, to: number) =>
    (value: number): number =>
      from + ((to - from) * (value - ticks[0]!)) / (ticks.at(-1)! - ticks[0]! || 1);
  const [x, y] = [scale(values, MARGIN.left, width - MARGIN.right), scale(heights, HEIGHT - MARGIN.bottom, MARGIN.top)];
  const pathOf = (points: Line['points'], key: 'value' | 'low' | 'high'): string =>
    points.map((point) => `${x(point.x)},${y(point.figure[key])}`).join(' ');
  const across = valuesBetween(values[0]!, values.at(-1)!, Math.floor(width / 80), values.every(Number.isInteger));
  const compact = (value: number): string =>
    value.toLocaleString('en', {
      notation: Math.abs(value) < 1e4 ? 'standard' : 'compact',
      maximumSignificantDigits: 6,
    });
  return (
    <div class="playtest-chart" ref={holder}>
      <p class="row wrap small">
        {lines.map((line) => (
          <span class={`playtest-key ${line.look}`}>{line.title}</span>
        ))}
      </p>
      <svg height={HEIGHT} role="img" aria-label={`${lines.map((line) => line.title).join(' and ')}, against ${title}`}>
        {heights.map((height) => (
          <g>
            <line x1={MARGIN.left} x2={width - MARGIN.right} y1={y(height)} y2={y(height)} />
            <text x={MARGIN.left - 8} y={y(height) + 4} text-anchor="end">
              {figures[0]?.isAverage ? compact(height) : percent(height, 2)}
            </text>
          </g>
        ))}
        {across
          .filter((value, index) => index === 0 || x(value) - x(across[index - 1]!) > 36)
          .map((value) => (
            <text x={x(value)} y={HEIGHT - 8} text-anchor="middle">
              {compact(value)}
            </text>
          ))}
        {now >= values[0]! && now <= values.at(-1)! && (
          <g class="now">
            <line x1={x(now)} x2={x(now)} y1={MARGIN.top - 6} y2={HEIGHT - MARGIN.bottom} />
            <text x={x(now)} y={MARGIN.top - 11} text-anchor="middle">
              now
            </text>
          </g>
        )}
        {lines.map(({ look, points }) => (
          <g class={look}>
            <polygon points={`${pathOf(points, 'high')} ${pathOf(points.toReversed(), 'low')}`} />
            <polyline points={pathOf(points, 'value')} />
            {points.map((point) => (
              <circle cx={x(point.x)} cy={y(point.figure.value)} r={3.5}>
                <title>{`${numberInWords(point.x, 12)}: ${chanceInWords(point.figure)}`}</title>
              </circle>
            ))}
          </g>
        ))}
      </svg>
    </div>
  );
}
