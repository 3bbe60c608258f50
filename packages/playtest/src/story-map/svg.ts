import { withCommas } from '@turnwright/engine/base/numbers';
import { UsageError } from '@turnwright/engine/base/usage-error';
import type { Pack } from '@turnwright/engine/model/pack';
import { chartOf } from './build';
import { FILLS, oneLine, type Shape } from './chart';
import { BOX_FONT, LABEL_FONT, layOut, LINE_HEIGHT, widthOf, type Layout, type Point, type Rectangle } from './layout';

/** Nobody could read a picture with more. */
const MOST_ARROWS = 1_500;
const TITLE_FONT = 18;
const TITLE_HEIGHT = 40;

const escaped = (text: string): string => text.replace(/[&<>"]|#(?=#\[)/g, (sign) => `&#${sign.charCodeAt(0)};`);
const pair = ({ x, y }: Point): string => `${Math.round(x)},${Math.round(y)}`;

function element(name: string, attributes: Record<string, string | number>, content?: string): string {
  const written = Object.entries(attributes).map(
    ([key, value]) => ` ${key}="${typeof value === 'number' ? Math.round(value) : value}"`,
  );
  return `<${name}${written.join('')}${content === undefined ? '/>' : `>${content}</${name}>`}`;
}

/** Lines of text round a centre. */
function text(lines: readonly string[], { x, y }: Point, font: number): string[] {
  const first = y + font * (0.35 - ((lines.length - 1) * LINE_HEIGHT) / 2);
  return lines.map((line, index) =>
    element('text', { x, y: first + index * font * LINE_HEIGHT, 'font-size': font }, escaped(line)),
  );
}

function rectangle({ x, y, width, height }: Rectangle, more: Record<string, string | number>): string {
  return element('rect', { x: x - width / 2, y: y - height / 2, width, height, ...more });
}

function outline(shape: Shape, place: Rectangle): string {
  const look = { fill: FILLS[shape], stroke: '#666' };
  if (shape === 'scene' || shape === 'prompt') return rectangle(place, { ...look, rx: shape === 'prompt' ? 9 : 0 });
  if (shape === 'note') return rectangle(place, { ...look, 'stroke-dasharray': '2 2' });
  if (shape !== 'deck') return rectangle(place, { ...look, rx: place.height / 2, 'stroke-width': 2 });
  const half = (side: number): Point[] =>
    [-1, 0, 1].map((row) => ({
      x: place.x + side * (place.width / 2 - (row === 0 ? 0 : 10)),
      y: place.y + (side * row * place.height) / 2,
    }));
  return element('polygon', { points: [...half(1), ...half(-1)].map(pair).join(' '), ...look });
}

/** A line that rounds each of its corners. */
function curve({ points, arrow }: Layout['arrows'][number]): string {
  const corners = points.slice(1, -1).map((corner, index) => {
    const halfwayTo = ({ x, y }: Point): string => pair({ x: (corner.x + x) / 2, y: (corner.y + y) / 2 });
    return `L${halfwayTo(points[index]!)}Q${pair(corner)} ${halfwayTo(points[index + 2]!)}`;
  });
  const d = `M${pair(points[0]!)}${corners.join('')}L${pair(points.at(-1)!)}`;
  return element('path', { d, 'marker-end': 'url(#head)', ...(arrow.dashed && { 'stroke-dasharray': '5 4' }) });
}

/** The flowchart of a pack as a picture. Throws a UsageError for a scene that is not there, or a map too large. */
export function storySvg(pack: Pack, start: string | undefined): string {
  const chart = chartOf(pack.program, start);
  if (chart.arrows.length > MOST_ARROWS) {
    throw new UsageError(
      `This map has ${withCommas(chart.arrows.length)} arrows, past the limit of ${withCommas(MOST_ARROWS)} for SVG.`,
      'Draw one part with `--start SCENE`, or take `--format dot` to a Graphviz of your own.',
    );
  }
  const { frames, boxes, arrows, ...size } = layOut(chart);
  const title = oneLine(pack.title);
  const width = Math.ceil(Math.max(size.width, widthOf(title, TITLE_FONT) + 32));
  const height = Math.ceil(size.height) + TITLE_HEIGHT;
  const group = (attributes: Record<string, string | number>, parts: string[]): string =>
    element('g', attributes, `\n${parts.join('\n')}\n`);
  // Text is drawn over a white outline of itself, so that it can be read where an arrow passes behind it.
  const haloed = { stroke: '#fff', 'stroke-width': 4, 'stroke-linejoin': 'round', 'paint-order': 'stroke' };
  const parts = [
    element('title', {}, escaped(title)),
    '<marker id="head" viewBox="0 0 10 10" refX="10" refY="5" markerWidth="9" markerHeight="9" orient="auto">',
    '<path d="M0,1L10,5L0,9z" fill="#666"/></marker>',
    element('rect', { y: -TITLE_HEIGHT, width, height, fill: '#fff' }),
    ...text([title], { x: width / 2, y: -TITLE_HEIGHT / 2 }, TITLE_FONT),
    ...frames.map(({ place }) => rectangle(place, { rx: 8, fill: 'none', stroke: '#aaa' })),
    group({ fill: 'none', stroke: '#666' }, arrows.map(curve)),
    ...boxes.flatMap(({ box, place }) => [outline(box.shape, place), ...text([box.label], place, BOX_FONT)]),
    group(
      haloed,
      arrows.flatMap(({ lines, label }) => text(lines, label, LABEL_FONT)),
    ),
    group(
      { ...haloed, 'text-anchor': 'start', fill: '#666' },
      frames.flatMap(({ frame, place: { x, y, width, height } }) =>
        text([frame.label], { x: x - width / 2 + 8, y: y - height / 2 + 11 }, LABEL_FONT),
      ),
    ),
  ];
  const root = {
    xmlns: 'http://www.w3.org/2000/svg',
    width,
    height,
    viewBox: `0 ${-TITLE_HEIGHT} ${width} ${height}`,
    'font-family': 'Verdana,DejaVu Sans,sans-serif',
    'text-anchor': 'middle',
  };
  return `${element('svg', root, `\n${parts.join('\n')}\n`)}\n`;
}
