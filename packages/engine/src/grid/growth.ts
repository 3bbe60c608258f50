import type { Point } from './geometry';

// A save has only the stamp of the drawing that it was made on. So the old drawing is guessed by taking rows and
// columns out of today's, and known by its stamp.

const BASE = 31;
/** `BASE` times this is 1, in 32 bits. */
const INVERSE = -1108378657;
/** The most rows or columns that are looked for in one place, and on each side of a map that has grown both ways. */
const MOST_INSERTED = 16;
const MOST_AROUND = 5;

/** For each row, a number for the symbol in each cell. */
type Drawing = readonly (readonly number[])[];
/** The runs of today's rows, or columns, that the old drawing had. */
type Kept = readonly (readonly [from: number, to: number])[];

const extend = (hash: number, code: number, factor = BASE): number => (Math.imul(hash, factor) + code) | 0;

export function stampOf(drawing: Drawing): number {
  return (
    drawing.reduce((stamp, row) => row.reduce((hash, code) => extend(hash, code), stamp), drawing[0]!.length) >>> 0
  );
}

function power(base: number, exponent: number): number {
  let result = 1;
  for (; exponent > 0; exponent >>= 1, base = Math.imul(base, base)) if (exponent & 1) result = Math.imul(result, base);
  return result;
}

/** Hashes any runs of a list, after `seed`, without going through their items. */
function hasherOf(codes: readonly number[], base: number): (kept: Kept, seed: number) => number {
  const before = new Int32Array(codes.length + 1);
  codes.forEach((code, index) => (before[index + 1] = extend(before[index]!, code, base)));
  return (kept, seed) =>
    kept.reduce((hash, [from, to]) => extend(hash - before[from]!, before[to]!, power(base, to - from)), seed);
}

/** Growth at the two ends, outside or just inside a border. The first is none at all. */
function* atTheEnds(size: number): Generator<Kept> {
  for (const border of [0, 1])
    for (let first = 0; first <= MOST_AROUND; first++)
      for (let last = 0; last <= MOST_AROUND && first + last + 2 * border < size; last++)
        yield [
          [0, border],
          [border + first, size - last - border],
          [size - border, size],
        ];
}

function* inOnePlace(size: number): Generator<Kept> {
  for (let count = 1; count < size && count <= MOST_INSERTED; count++)
    for (let at = 0; at + count <= size; at++)
      yield [
        [0, at],
        [at + count, size],
      ];
}

function placeToday(old: number, kept: Kept): number {
  for (const [from, to] of kept) {
    if (old < to - from) return from + old;
    old -= to - from;
  }
  return Infinity;
}

function differsInOneCell(drawing: Drawing, stamp: number, codes: ReadonlySet<number>): boolean {
  let difference = stamp - stampOf(drawing);
  return drawing
    .flat()
    .reverse()
    .some((code) => {
      const found = codes.has((code + difference) | 0);
      difference = Math.imul(difference, INVERSE);
      return found;
    });
}

/** Where each cell of the drawing with this stamp is today. Undefined if it has done more than grow or change a cell. */
export function traceGrowth(drawing: Drawing, stamp: number): ((cell: Point) => Point) | undefined {
  const [height, width] = [drawing.length, drawing[0]!.length];
  if (differsInOneCell(drawing, stamp, new Set(drawing.flat()).add('.'.charCodeAt(0)))) return ({ x, y }) => ({ x, y });
  const rowHashers = drawing.map((row) => hasherOf(row, BASE));
  const search = (columnWays: Iterable<Kept>, rowWays: readonly Kept[]): [Kept, Kept] | undefined => {
    for (const columns of columnWays) {
      const oldWidth = columns.reduce((total, [from, to]) => total + to - from, 0);
      const hashes = rowHashers.map((hash) => hash(columns, 0));
      const hash = hasherOf(hashes, power(BASE, oldWidth));
      const rows = rowWays.find((kept) => hash(kept, oldWidth) >>> 0 === stamp);
      if (rows) return [columns, rows];
    }
    return undefined;
  };
  const found =
    search(atTheEnds(width), [...atTheEnds(height)]) ??
    search([[[0, width]]], [...inOnePlace(height)]) ??
    search(inOnePlace(width), [[[0, height]]]);
  return found && (({ x, y }) => ({ x: placeToday(x, found[0]), y: placeToday(y, found[1]) }));
}
