/** A cell, counted from 0 at the top left. */
export interface Point {
  x: number;
  y: number;
}

export interface Direction {
  readonly id: 'north' | 'south' | 'east' | 'west' | `${'north' | 'south'}_${'east' | 'west'}`;
  readonly dx: number;
  readonly dy: number;
}

/** Clockwise. Random steps are drawn in this order, so recordings rely on it. */
export const DIRECTIONS: readonly Direction[] = [
  { id: 'north', dx: 0, dy: -1 },
  { id: 'north_east', dx: 1, dy: -1 },
  { id: 'east', dx: 1, dy: 0 },
  { id: 'south_east', dx: 1, dy: 1 },
  { id: 'south', dx: 0, dy: 1 },
  { id: 'south_west', dx: -1, dy: 1 },
  { id: 'west', dx: -1, dy: 0 },
  { id: 'north_west', dx: -1, dy: -1 },
];

export const directionNamed = (id: string | undefined): Direction | undefined =>
  DIRECTIONS.find((direction) => direction.id === id);

export const opposite = (direction: Direction): Direction => DIRECTIONS[(DIRECTIONS.indexOf(direction) + 4) % 8]!;

export const beside = ({ x, y }: Point, { dx, dy }: Direction): Point => ({ x: x + dx, y: y + dy });

export const samePlace = (a: Point, b: Point): boolean => a.x === b.x && a.y === b.y;

export const readingOrder = (a: Point, b: Point): number => a.y - b.y || a.x - b.x;

/** The moves between two cells on open ground. */
export const movesBetween = (a: Point, b: Point): number => Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));

export const squaredDistance = (a: Point, b: Point): number => (a.x - b.x) ** 2 + (a.y - b.y) ** 2;

/** The nearest in a straight line. Ties go in reading order. */
export function nearest<Place extends Point>(from: Point, places: readonly Place[]): Place | undefined {
  let best: Place | undefined;
  let least = Infinity;
  for (const place of places) {
    const distance = squaredDistance(from, place);
    if (distance < least || (distance === least && readingOrder(place, best!) < 0)) [best, least] = [place, distance];
  }
  return best;
}

/** The cell that stops a step, if one does. A diagonal needs both cells beside it open. */
export function obstacle(from: Point, direction: Direction, isOpen: (cell: Point) => boolean): Point | undefined {
  const to = beside(from, direction);
  if (!isOpen(to)) return to;
  if (direction.dx === 0 || direction.dy === 0) return undefined;
  return [
    { x: to.x, y: from.y },
    { x: from.x, y: to.y },
  ].find((cell) => !isOpen(cell));
}
