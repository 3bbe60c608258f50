// Lays the Story map's cards out as `graph` does its boxes, and leads each arrow from its own row.
import type { Arrow, Box, Frame } from '@turnwright/playtest/story-map/chart';
import { layOut, shortArrows, type Layout, type Point } from '@turnwright/playtest/story-map/layout';
import { ROW_HEIGHT, type Area, type Link, type Plan, type Size } from '../../views/story/cards';
import type { Context } from '../context';

/** One exit's line, as an SVG path. */
export interface Line {
  from: string;
  row: number;
  to: string;
  isUncertain: boolean;
  /** -1 where it leaves its row to the left, 1 to the right, and 0 where it leaves the card as a whole. */
  side: number;
  path: string;
}

export interface Placing extends Size {
  cards: Map<string, Area>;
  frames: Map<string, Area>;
  /** The longest arrows of a tangled story have none. */
  lines: Line[];
  labels: (Point & { from: string; to: string; text: string })[];
}

/** For each card, on average. Past that the arrows that are longest would hide the rest. */
const ROWS_PASSED = 3;
/** Between the lines that run beside a card, and how many of them there is room for. */
const LANE = 7;
const MOST_LANES = 4;
const BEND = 8;
/** Above and below each card, where the tips of arrows are. */
const TIP = 12;

type Band = [top: number, bottom: number];
type Route = Layout['arrows'][number] & { link: Link };

function rootOf({ cards }: Plan, boxes: ReadonlyMap<string, Box>): Frame {
  const root: Frame = { name: '', label: '', boxes: [], frames: [] };
  const frames = new Map<string, Frame>();
  for (const card of cards) {
    let frame = root;
    for (const key of card.frames) {
      if (!frames.has(key)) {
        frames.set(key, { name: `frame_${frames.size}`, label: key, boxes: [], frames: [] });
        frame.frames.push(frames.get(key)!);
      }
      frame = frames.get(key)!;
    }
    frame.boxes.push(boxes.get(card.key)!);
  }
  return root;
}

const pair = (x: number, y: number): string => `${Math.round(x)} ${Math.round(y)}`;

/** A path on through points, upright at each of them. */
function through([first, ...rest]: readonly Point[]): string {
  return rest
    .map(({ x, y }, index) => {
      const before = rest[index - 1] ?? first!;
      const middle = (before.y + y) / 2;
      return `C${pair(before.x, middle)} ${pair(x, middle)} ${pair(x, y)}`;
    })
    .join('');
}

class Router {
  readonly cards = new Map<string, Area>();
  /** By the centre of each row of cards. Lines cross one only straight up or down, and so never a card. */
  private readonly bands = new Map<number, Band>();
  private readonly bandOf = new Map<string, Band>();
  private readonly plans: Map<string, Plan['cards'][number]>;

  constructor(
    plan: Plan,
    { boxes }: Layout,
    private readonly routes: readonly Route[],
  ) {
    this.plans = new Map(plan.cards.map((card) => [card.key, card]));
    for (const { y, height } of boxes.map(({ place }) => place)) {
      const half = Math.max(height / 2, (this.bands.get(y)?.[1] ?? y) - y);
      this.bands.set(y, [y - half, y + half]);
    }
    for (const { box, place } of boxes) {
      const [{ width, height }, band] = [this.plans.get(box.key)!, this.bands.get(place.y)!];
      this.bandOf.set(box.key, band);
      this.cards.set(box.key, { x: Math.round(place.x - width / 2), y: Math.round(band[0] + TIP), width, height });
    }
  }

  linesOf(route: Route): Line[] {
    const { from, to, exits } = route.link;
    const [source, target, isDown] = [this.cards.get(from)!, this.cards.get(to)!, this.isDown(route)];
    const inOrder = (band: Band): Band => (isDown ? band : [band[1], band[0]]);
    const between = route.points.slice(1, -1).flatMap(({ x, y }) => {
      const band = this.bands.get(y);
      if (band) return inOrder(band).map((edge) => ({ x, y: edge }));
      return route.link.label && y === route.label.y ? { x, y } : [];
    });
    const x = this.doorOf(route, 'to');
    const rest = [...between, { x, y: inOrder(this.bandOf.get(to)!)[0] }];
    const arrival = `V${target.y + (isDown ? 0 : target.height)}`;
    const y = inOrder(this.bandOf.get(from)!)[1] + (isDown ? -TIP : TIP);
    return exits.map(({ row, isUncertain }) => {
      const side = this.leavesEdge(route, row) ? 0 : this.sideOf(route);
      const { start, x } = side === 0 ? this.fromCard(route, source) : this.fromRow(route, row, source);
      return { from, row, to, isUncertain, side, path: `${start}V${y}${through([{ x, y }, ...rest])}${arrival}` };
    });
  }

  private isDown({ link }: Route): boolean {
    return this.cards.get(link.to)!.y > this.cards.get(link.from)!.y;
  }

  /** From a card with one row, the way down needs no telling which row it is. */
  private leavesEdge(route: Route, row: number): boolean {
    const { height, rowsTop } = this.plans.get(route.link.from)!;
    return row < 0 || (height - rowsTop === ROW_HEIGHT && this.isDown(route));
  }

  private sideOf({ link, points }: Route): number {
    const { x, width } = this.cards.get(link.from)!;
    return points[1]!.x < x + width / 2 - 1 ? -1 : 1;
  }

  /** Where on its top or bottom edge a route meets a card. Those that share an edge keep their order along it. */
  private doorOf(route: Route, end: 'from' | 'to'): number {
    const key = route.link[end];
    const isAtTop = (each: Route): boolean => this.isDown(each) === (each.link.to === key);
    const usesEdge = (each: Route): boolean =>
      each.link.to === key || (each.link.from === key && each.link.exits.some(({ row }) => this.leavesEdge(each, row)));
    const nextX = ({ link, points }: Route): number => points.at(link.to === key ? -2 : 1)!.x;
    const sharing = this.routes
      .filter((each) => usesEdge(each) && isAtTop(each) === isAtTop(route))
      .sort((a, b) => nextX(a) - nextX(b));
    const { x, width } = this.cards.get(key)!;
    const gap = Math.min(24, (width * 0.6) / sharing.length);
    return x + width / 2 + (sharing.indexOf(route) - (sharing.length - 1) / 2) * gap;
  }

  private fromCard(route: Route, { y, height }: Area): { start: string; x: number } {
    const x = this.doorOf(route, 'from');
    return { start: `M${pair(x, y + (this.isDown(route) ? height : 0))}`, x };
  }

  /** A line goes round those of the rows that it passes. */
  private fromRow(route: Route, row: number, card: Area): { start: string; x: number } {
    const [side, way] = [this.sideOf(route), this.isDown(route) ? 1 : -1];
    const passed = this.routes
      .filter((each) => each.link.from === route.link.from && this.sideOf(each) === side)
      .flatMap((each) => (this.isDown(each) === way > 0 ? each.link.exits.map((exit) => exit.row) : []))
      .filter((other) => other >= 0 && (other - row) * way > 0);
    const edge = side < 0 ? card.x : card.x + card.width;
    const x = edge + side * (BEND + LANE * (0.5 + Math.min(new Set(passed).size, MOST_LANES - 1)));
    const y = card.y + this.plans.get(route.link.from)!.rowsTop + (row + 0.5) * ROW_HEIGHT;
    return { start: `M${pair(edge, y)}H${Math.round(x - side * BEND)}Q${pair(x, y)} ${pair(x, y + way * BEND)}`, x };
  }
}

/** It needs nothing of the project. */
export function storyLayout(_: Context, plan: Plan): Placing {
  const boxes = new Map(
    plan.cards.map(({ key, width, height }, index): [string, Box] => {
      const rows = plan.links.flatMap(({ from, exits }) => (from === key ? exits.filter(({ row }) => row >= 0) : []));
      const size = { width: width + 2 * LANE * Math.min(rows.length, MOST_LANES), height: height + 2 * TIP };
      return [key, { key, name: `box_${index}`, label: '', shape: 'scene', size }];
    }),
  );
  const links = new Map(
    plan.links.map((link): [Arrow, Link] => {
      const labels = new Set(link.label ? [link.label] : []);
      return [{ from: boxes.get(link.from)!, to: boxes.get(link.to)!, ways: [], labels, dashed: false }, link];
    }),
  );
  const layout = layOut({
    root: rootOf(plan, boxes),
    arrows: shortArrows([...links.keys()], ROWS_PASSED * boxes.size),
  });
  const routes = layout.arrows.map((route) => ({ ...route, link: links.get(route.arrow)! }));
  const router = new Router(plan, layout, routes);
  return {
    width: layout.width,
    height: layout.height,
    cards: router.cards,
    frames: new Map(
      layout.frames.map(({ frame, place: { x, y, width, height } }) => [
        frame.label,
        { x: x - width / 2, y: y - height / 2, width, height },
      ]),
    ),
    lines: routes.flatMap((route) => router.linesOf(route)),
    labels: routes.flatMap(({ link: { from, to, label: text }, label }) => (text ? { ...label, from, to, text } : [])),
  };
}
