import { Graph, layout, type EdgeLabel, type GraphLabel, type NodeLabel } from '@dagrejs/dagre';
import stringWidth from 'string-width';
import { closure, components } from '@turnwright/engine/base/graphs';
import { labelLines, type Arrow, type Box, type Chart, type Frame } from './chart';

export const BOX_FONT = 14;
export const LABEL_FONT = 11;
export const LINE_HEIGHT = 1.25;
/** Of a character, in ems. It suits Verdana, which is wide, so any font that stands in for it fits too. */
const CHARACTER_WIDTH = 0.62;
const LOOP_WIDTH = 30;
/** The layout's time follows the number of rows that arrows pass on their way. This many take a second or two. */
const MOST_ROWS_PASSED = 2_500;

/** With more arrows there are no frames, and rows are chosen by a quicker method that leaves longer arrows. */
const MOST_FOR_FULL_CARE = 350;

export interface Point {
  x: number;
  y: number;
}

/** By its centre. */
export interface Rectangle extends Point {
  width: number;
  height: number;
}

export interface Layout {
  width: number;
  height: number;
  /** Outer ones first. */
  frames: { frame: Frame; place: Rectangle }[];
  boxes: { box: Box; place: Rectangle }[];
  arrows: { arrow: Arrow; points: Point[]; lines: string[]; label: Point }[];
}

export const widthOf = (text: string, font: number): number => Math.ceil(stringWidth(text) * font * CHARACTER_WIDTH);

/** An arrow as it is laid out: always downwards. */
interface Link {
  arrow: Arrow;
  top: Box;
  bottom: Box;
}

function grouped<Item>(items: readonly Item[], keyOf: (item: Item) => Box): (box: Box) => Item[] {
  const groups = new Map<Box, Item[]>();
  for (const item of items) (groups.get(keyOf(item)) ?? groups.set(keyOf(item), []).get(keyOf(item))!).push(item);
  return (box) => groups.get(box) ?? [];
}

/** Within a loop, what is nearer the start stands higher. dagre's own choice makes one row of each box of the loop. */
function linksOf(arrows: readonly Arrow[]): Link[] {
  const leaving = grouped(arrows, ({ from }) => from);
  const next = (box: Box): Box[] => leaving(box).map(({ to }) => to);
  const sources = arrows.map(({ from }) => from);
  const boxes = closure([...closure(sources.slice(0, 1), next), ...sources], next);
  const order = new Map([...boxes].map((box, index) => [box, index]));
  const loop = components(boxes, next);
  return arrows.map((arrow) => {
    const { from, to } = arrow;
    const goesBack = loop.get(from) === loop.get(to) && order.get(to)! < order.get(from)!;
    return goesBack ? { arrow, top: to, bottom: from } : { arrow, top: from, bottom: to };
  });
}

/** The longest arrows, as many as must be left out for the rest to be laid out soon. */
function tooLong(links: readonly Link[], mostRowsPassed: number): Set<Link> {
  const downwards = links.filter(({ top, bottom }) => top !== bottom);
  const leaving = grouped(downwards, ({ top }) => top);
  const tops = downwards.map(({ top }) => top);
  const lowestFirst = components(tops, (box) => leaving(box).map(({ bottom }) => bottom)).keys();
  const rows = new Map<Box, number>();
  const rowOf = (box: Box): number => rows.get(box) ?? 0;
  for (const box of [...lowestFirst].reverse())
    for (const { bottom } of leaving(box)) rows.set(bottom, Math.max(rowOf(bottom), rowOf(box) + 1));
  const passed = ({ top, bottom }: Link): number => rowOf(bottom) - rowOf(top) - 1;
  let total = 0;
  return new Set(
    downwards.sort((a, b) => passed(a) - passed(b)).filter((link) => (total += passed(link)) > mostRowsPassed),
  );
}

/** The arrows that are left when the longest go, until the rest pass no more than so many rows between them. */
export function shortArrows(arrows: readonly Arrow[], mostRowsPassed: number): Arrow[] {
  const links = linksOf(arrows);
  const long = tooLong(links, mostRowsPassed);
  return links.flatMap((link) => (long.has(link) ? [] : link.arrow));
}

/** dagre leaves room to the right of a box for an arrow back to it, but its route is of no use. */
function loopBeside({ x, y, width }: Rectangle, labelWidth: number): { points: Point[]; label: Point } {
  const [near, far] = [x + width / 2, x + width / 2 + LOOP_WIDTH];
  const points = [
    { x: near, y: y - 9 },
    { x: far, y: y - 14 },
    { x: far, y: y + 14 },
    { x: near, y: y + 9 },
  ];
  return { points, label: { x: far + 4 + labelWidth / 2, y } };
}

function place({ root, arrows }: Chart): Layout {
  const graph = new Graph<GraphLabel, NodeLabel, EdgeLabel>({ compound: root.frames.length > 0, multigraph: true });
  const ranker = arrows.length > MOST_FOR_FULL_CARE ? 'tight-tree' : 'network-simplex';
  graph.setGraph({ nodesep: 28, ranksep: 44, edgesep: 14, marginx: 16, marginy: 16, ranker });
  const frames: Frame[] = [];
  const boxes = new Map<Box, Frame>();
  const addBox = (box: Box, frame: Frame): void => {
    boxes.set(box, frame);
    graph.setNode(box.name, { width: widthOf(box.label, BOX_FONT) + 28, height: 36, ...box.size });
    if (frame !== root) graph.setParent(box.name, frame.name);
  };
  const addFrame = (frame: Frame): void => {
    for (const box of frame.boxes) addBox(box, frame);
    for (const inner of frame.frames) {
      frames.push(inner);
      graph.setNode(inner.name, { width: 0, height: 0 });
      if (frame !== root) graph.setParent(inner.name, frame.name);
      addFrame(inner);
    }
  };
  addFrame(root);

  const links = linksOf(arrows);
  for (const link of tooLong(links, MOST_ROWS_PASSED)) {
    const { from, to } = link.arrow;
    const note: Box = { key: `note to ${to.key}`, name: `jump_${boxes.size}`, label: `to ${to.label}`, shape: 'note' };
    addBox(note, boxes.get(from)!);
    Object.assign(link, { top: from, bottom: note });
  }
  const edges = links.map(({ arrow, top, bottom }, index) => {
    const lines = labelLines(arrow);
    const width = Math.max(0, ...lines.map((line) => widthOf(line, LABEL_FONT)));
    const edge = { v: top.name, w: bottom.name, name: String(index) };
    const room = top === bottom ? LOOP_WIDTH : 0;
    graph.setEdge(edge, { width: width + room, height: lines.length * LABEL_FONT * LINE_HEIGHT, labelpos: 'c' });
    return { arrow, lines, edge, width };
  });

  layout(graph);
  const placeOf = ({ name }: Box | Frame): Rectangle => graph.node(name) as Rectangle;
  return {
    width: graph.graph().width!,
    height: graph.graph().height!,
    frames: frames.map((frame) => ({ frame, place: placeOf(frame) })),
    boxes: [...boxes.keys()].map((box) => ({ box, place: placeOf(box) })),
    arrows: edges.map(({ arrow, lines, edge, width }) => {
      if (edge.v === edge.w) return { arrow, lines, ...loopBeside(placeOf(arrow.from), width) };
      const { points = [], x = 0, y = 0 } = graph.edge(edge);
      return { arrow, lines, points: edge.v === arrow.from.name ? points : points.toReversed(), label: { x, y } };
    }),
  };
}

export const boxesIn = ({ boxes, frames }: Frame): Box[] => [...boxes, ...frames.flatMap(boxesIn)];

/** Places the boxes in rows, and routes the arrows. One that is too long ends at a note that names its target. */
export function layOut(chart: Chart): Layout {
  try {
    if (chart.arrows.length <= MOST_FOR_FULL_CARE) return place(chart);
  } catch {
    // dagre fails on some tangles of frames. A box's label is its full id, so the map can do without them.
  }
  return place({ ...chart, root: { ...chart.root, boxes: boxesIn(chart.root), frames: [] } });
}
