import type { Span } from '../plugin-api';
import type { Point } from './geometry';
import { stampOf, traceGrowth } from './growth';
import { GROUND, PLAYER, type Piece } from './pieces';
import type { Rows } from './rows';

/** Each is part of every copy of the state, and undo keeps a hundred copies. */
export const MOST_MOVERS = 10_000;
export const TOO_MANY_MOVERS = [
  'This passes the limit of 10,000 moving pieces on one map.',
  'Use fewer pieces with `moves`. Those that stay where they are have no limit.',
] as const;

/** The code point of a symbol, or a mix of them where it has several. */
function codeOf(symbol: string): number {
  return symbol.length === 1
    ? symbol.charCodeAt(0)
    : [...symbol].reduce((code, part) => (code * 31 + part.codePointAt(0)!) % 2 ** 21, 0);
}

/** A map as it was drawn. It never changes, and all games share it. */
export class Layout {
  readonly width: number;
  readonly height: number;
  readonly start: Point = { x: 0, y: 0 };
  /** For each cell in reading order, the `tile` of the piece that stays there. */
  readonly tiles: Uint32Array;
  /** The pieces that move. */
  readonly movers: (Point & { piece: Piece })[] = [];
  /** Every piece that is drawn in it. */
  readonly pieces = new Set<Piece>();
  /** The rows as the player sees them, without the start and the pieces that move. */
  readonly scenery: string[];
  /** Tells a save whether the drawing has changed. */
  readonly stamp: number;
  private readonly sceneryCells: (readonly string[])[];
  private readonly places = new Map<Piece, Point[]>();

  constructor(
    readonly rows: Rows,
    private readonly symbols: ReadonlyMap<string, Piece>,
  ) {
    this.width = rows.all[0]!.cells.length;
    this.height = rows.all.length;
    this.tiles = new Uint32Array(this.width * this.height);
    rows.all.forEach(({ cells }, y) =>
      cells.forEach((symbol, x) => {
        if (symbol === PLAYER) Object.assign(this.start, { x, y });
        if (symbol === PLAYER || symbol === GROUND) return;
        const piece = symbols.get(symbol)!;
        this.pieces.add(piece);
        if (piece.motion) this.movers.push({ x, y, piece });
        else this.tiles[this.indexOf({ x, y })] = piece.tile;
      }),
    );
    const shown = (symbol: string): string => {
      const piece = symbols.get(symbol);
      return symbol === PLAYER || piece?.motion || piece?.hidden ? GROUND : symbol;
    };
    this.sceneryCells = rows.all.map(({ cells }) => cells.map(shown));
    this.scenery = this.sceneryCells.map((cells) => cells.join(''));
    this.stamp = stampOf(this.codes());
  }

  /** Where the cells of an earlier drawing are now, if that can be told from its stamp. */
  cellsSince(stamp: number): ((cell: Point) => Point) | undefined {
    return stamp === this.stamp ? ({ x, y }) => ({ x, y }) : traceGrowth(this.codes(), stamp);
  }

  /** The cells of one row of `scenery`. */
  sceneryOf(y: number): string[] {
    return this.sceneryCells[y]!.slice();
  }

  contains({ x, y }: Point): boolean {
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  }

  indexOf({ x, y }: Point): number {
    return y * this.width + x;
  }

  pointOf(index: number): Point {
    return { x: index % this.width, y: Math.floor(index / this.width) };
  }

  /** Where a piece is drawn, in reading order. */
  placesOf(piece: Piece): readonly Point[] {
    let places = this.places.get(piece);
    if (places) return places;
    places = this.movers.filter((mover) => mover.piece === piece);
    const { tiles } = this;
    for (let at = tiles.indexOf(piece.tile); at >= 0; at = tiles.indexOf(piece.tile, at + 1))
      places.push(this.pointOf(at));
    this.places.set(piece, places);
    return places;
  }

  /** The place of a cell in the file. */
  spanOf(cell: Point): Span {
    return this.rows.spanOf(cell);
  }

  private codes(): number[][] {
    return this.rows.all.map(({ cells }) => cells.map(codeOf));
  }
}
