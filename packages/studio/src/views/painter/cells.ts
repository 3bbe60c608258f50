// What the Painter does to a map's cells. The page does it for the eye, and the worker does it to the text.
import type { Point } from '@turnwright/engine/grid/geometry';
import { GROUND, PLAYER } from '@turnwright/engine/grid/pieces';

/** Rows of symbols. A row that an edit leaves alone stays the same array. */
export type Cells = readonly (readonly string[])[];

export interface Stroke {
  symbol: string;
  points: readonly Point[];
}

export interface Resizing {
  width: number;
  height: number;
  /** Whether columns come and go at the left, and rows at the top, and not at the far sides. */
  atLeft: boolean;
  atTop: boolean;
  /** Whether the outermost cells move with the edge. */
  keepsBorder: boolean;
}

export function startOf(cells: Cells): Point | undefined {
  const y = cells.findIndex((row) => row.includes(PLAYER));
  return y < 0 ? undefined : { x: cells[y]!.indexOf(PLAYER), y };
}

/** A map has one start. So that moves to the last of its points, and nothing else is painted over it. */
export function painted(cells: Cells, { symbol, points }: Stroke): Cells {
  const rows = [...cells];
  const put = ({ x, y }: Point, wanted: string): void => {
    const old = rows[y]?.[x];
    if (old === undefined || old === wanted) return;
    if (rows[y] === cells[y]) rows[y] = [...rows[y]!];
    (rows[y] as string[])[x] = wanted;
  };
  const [start, last] = [startOf(cells)!, points.at(-1)];
  if (symbol !== PLAYER) for (const point of points) if (point.x !== start.x || point.y !== start.y) put(point, symbol);
  if (symbol !== PLAYER || !last || !cells[last.y]?.[last.x]) return rows;
  put(start, GROUND);
  put(last, PLAYER);
  return rows;
}

/** The cells from one to another, with no gap however fast the pointer went. */
export function lineBetween(from: Point, to: Point): Point[] {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y), 1);
  const along = (start: number, end: number, step: number): number =>
    Math.round(start + ((end - start) * step) / steps);
  return Array.from({ length: steps + 1 }, (_, step) => ({
    x: along(from.x, to.x, step),
    y: along(from.y, to.y, step),
  }));
}

export function boxBetween(from: Point, to: Point): Point[] {
  return lineBetween(from, { x: from.x, y: to.y }).flatMap((left) => lineBetween(left, { x: to.x, y: left.y }));
}

/** The cells like this one that join it side by side. The start stands on open ground. */
export function patchAround(cells: Cells, first: Point): Point[] {
  const under = ({ x, y }: Point): string | undefined => (cells[y]?.[x] === PLAYER ? GROUND : cells[y]?.[x]);
  const [symbol, width] = [under(first), cells[0]!.length];
  const seen = new Uint8Array(width * cells.length);
  const found: Point[] = [];
  const add = (x: number, y: number): void => {
    if (under({ x, y }) !== symbol || seen[y * width + x]) return;
    seen[y * width + x] = 1;
    found.push({ x, y });
  };
  add(first.x, first.y);
  for (const { x, y } of found) {
    add(x - 1, y);
    add(x + 1, y);
    add(x, y - 1);
    add(x, y + 1);
  }
  return found;
}

/** The piece that runs all round the map, but for a few gaps. */
export function borderOf(cells: Cells): string | undefined {
  const edge = cells.flatMap((row, y) => (y === 0 || y === cells.length - 1 ? row : [row[0]!, row.at(-1)!]));
  const symbol = edge[0]!;
  const isFramed =
    cells.length > 2 && cells[0]!.length > 2 && edge.filter((each) => each === symbol).length > 0.8 * edge.length;
  return isFramed && symbol !== GROUND ? symbol : undefined;
}

/** For each new place along one side, the old one that it comes from. */
function sourcesOf(old: number, length: number, isAtStart: boolean, keepsBorder: boolean): (number | undefined)[] {
  const places: (number | undefined)[] = [...Array(old).keys()];
  const kept = Number(keepsBorder && length > 1);
  const at = isAtStart ? kept : Math.min(old, length) - kept;
  return places.toSpliced(at, Math.max(0, old - length), ...Array<undefined>(Math.max(0, length - old)));
}

export function resized(cells: Cells, { width, height, atLeft, atTop, keepsBorder }: Resizing): Cells {
  const border = keepsBorder ? borderOf(cells) : undefined;
  const columns = sourcesOf(cells[0]!.length, width, atLeft, border !== undefined);
  const fresh = (x: number, y: number): string =>
    border && (x === 0 || y === 0 || x === width - 1 || y === height - 1) ? border : GROUND;
  return sourcesOf(cells.length, height, atTop, border !== undefined).map((row, y) =>
    columns.map((column, x) => cells[row ?? -1]?.[column ?? -1] ?? fresh(x, y)),
  );
}
