import type { RowView } from '@turnwright/engine';
import { chartScale, shareOf } from '@turnwright/player';
import { clamp, lineWidth, type Line } from '../canvas';
import type { Skin, Style } from '../skin';
import { blank, oneLine } from '../styled';
import { widest } from '../text';

export type Gauge = Extract<RowView, { type: 'gauge' }>;
type Chart = Extract<RowView, { type: 'chart' }>;

const SHORTEST_BAR = 6;
/** In columns, with the space after it. */
const AXIS = 6;
const COMPACT = [3, 2, 1].map(
  (digits) => new Intl.NumberFormat('en-US', { notation: 'compact', maximumSignificantDigits: digits }),
);

/** With as many digits as fit. The short forms of other languages are too wide, so only the decimal sign is theirs. */
function inShort(value: number, { words }: Skin): string {
  const forms = COMPACT.map((format) => format.format(value));
  const form = forms.find(({ length }) => length < AXIS) ?? value.toExponential(0).replace('+', '');
  return form.replace('.', words.number(0.5).charAt(1));
}

const styleOf = ({ color }: RowView, skin: Skin): Style => (color ? { color } : skin.good);

/** The value is the last to give way. */
function nameAndValue(row: Gauge | Chart, skin: Skin, width: number): [Line, Line] {
  const value = oneLine(skin, row.styledText ?? row.text, width, skin.strong);
  return [oneLine(skin, row.styledLabel ?? row.label, width - lineWidth(value) - 1, skin.text), value];
}

/** The name on the left and the value on the right. */
function caption(row: Gauge | Chart, skin: Skin, width: number): Line {
  const [name, value] = nameAndValue(row, skin, width);
  return [...name, blank(width - lineWidth(name) - lineWidth(value), skin.text), ...value];
}

function bar(gauge: Gauge, skin: Skin, width: number): Line {
  const share = shareOf(gauge);
  // Only a gauge that is quite empty, or quite full, looks so.
  const filled = share >= 1 ? width : share > 0 ? clamp(Math.round(share * width), 1, width - 1) : 0;
  return [
    [skin.glyphs.full.repeat(filled), styleOf(gauge, skin)],
    [skin.glyphs.empty.repeat(width - filled), skin.border],
  ];
}

/** On one line, in step with the other gauges of its panel. A bar that does not fit there goes below, if there is space. */
export function gaugeLines(
  gauge: Gauge,
  all: readonly Gauge[],
  skin: Skin,
  width: number,
  space: 'tight' | 'fair' | 'roomy',
): Line[] {
  const nameWidth = widest(all.map(({ label }) => skin.fit(label)));
  const valueWidth = Math.max(3, widest(all.map(({ text }) => skin.fit(text))));
  const length = width - nameWidth - valueWidth - 2;
  if (space === 'tight' && length < SHORTEST_BAR) return [caption(gauge, skin, width)];
  if (space === 'roomy' || length < SHORTEST_BAR) return [caption(gauge, skin, width), bar(gauge, skin, width)];
  const [name, value] = nameAndValue(gauge, skin, width);
  return [
    [
      ...name,
      blank(nameWidth - lineWidth(name) + 1, skin.text),
      ...bar(gauge, skin, length),
      blank(valueWidth - lineWidth(value) + 1, skin.text),
      ...value,
    ],
  ];
}

/** The caption, then a column for each of the latest points. */
export function chartLines(chart: Chart, skin: Skin, width: number, height: number): Line[] {
  const axis = height > 1 && width > 16 ? AXIS : 0;
  const room = Math.max(1, width - axis);
  const points = chart.values.slice(-room);
  const { low, high } = chartScale(points, chart);
  const columnWidth = clamp(Math.floor(room / Math.max(1, points.length)), 1, 3);
  // In eighths of a row. The foot of the scale is as high as the base line.
  const eighths = points.map((value) => {
    const share = high > low ? (value / 2 - low / 2) / (high / 2 - low / 2) : 0;
    return 1 + Math.round(share * (8 * height - 1));
  });
  const rows = Array.from({ length: height }, (_, row): Line => {
    const floor = 8 * (height - 1 - row);
    const columns = eighths.map((top) =>
      (skin.glyphs.heights[Math.min(8, top - floor) - 1] ?? ' ').repeat(columnWidth),
    );
    const mark = floor === 0 ? low : row === 0 && high > low ? high : undefined;
    const scale = mark === undefined || !Number.isFinite(mark) ? '' : skin.fit(inShort(mark, skin), axis - 1);
    return [
      [axis > 0 ? `${scale.padStart(axis - 1)} ` : '', skin.muted],
      [columns.join(''), styleOf(chart, skin)],
      [floor === 0 ? skin.glyphs.heights[0]!.repeat(room - columnWidth * points.length) : '', skin.border],
    ];
  });
  return [caption(chart, skin, width), ...rows];
}
