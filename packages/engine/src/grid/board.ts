import { Fault, type Play, type Span } from '../plugin-api';
import { Flood } from './flood';
import { readingOrder, samePlace, type Point } from './geometry';
import { MOST_MOVERS, TOO_MANY_MOVERS, type Layout } from './layout';
import type { Piece } from './pieces';
import { gridState, type BoardState, type Change, type Mover } from './state';
import type { GridMap, World } from './world';

/** The map that one game is on: its layout, with all that play has changed. */
export class Board {
  readonly map: GridMap;
  readonly layout: Layout;

  constructor(
    readonly play: Play,
    readonly world: World,
    readonly state: BoardState,
  ) {
    this.map = world.maps.get(state.map)!;
    this.layout = this.map.layout;
  }

  /** Undefined while the game is on no map. */
  static find(play: Play, world: World): Board | undefined {
    const { board } = gridState.of(play);
    return board ? new Board(play, world, board) : undefined;
  }

  /** For what cannot be done without a map, which is written at `at`. */
  static of(play: Play, world: World, at: Span): Board {
    const board = Board.find(play, world);
    if (board) return board;
    const help = `Put a step such as \`enter: maps.${[...world.maps.keys()][0] ?? 'cellar'}\` before it.`;
    throw new Fault('no-map', at, 'This needs a map, but the player is on none.', help);
  }

  /** The piece that stays on a cell inside the map. */
  pieceAt(cell: Point): Piece | undefined {
    const change = this.changeAt(cell);
    return change ? this.world.pieces.get(change.now) : this.drawnAt(cell);
  }

  /** The same, unless it is hidden. */
  shownAt(cell: Point): Piece | undefined {
    const piece = this.pieceAt(cell);
    return piece?.hidden && !this.changeAt(cell)?.found ? undefined : piece;
  }

  pieceOf(mover: Mover): Piece {
    return this.world.pieces.get(mover.piece)!;
  }

  moversAt(cell: Point): Mover[] {
    return this.state.movers.filter((mover) => samePlace(mover, cell));
  }

  /** Everywhere that a piece is now. One that moves is its own place. */
  placesOf(piece: Piece): Point[] {
    const drawn = piece.motion ? [] : this.layout.placesOf(piece);
    const { changes, movers } = this.state;
    this.play.spend((drawn.length + changes.length + movers.length) >> 3, piece.node.head);
    const places = drawn.filter((cell) => !this.changeAt(cell));
    for (const change of changes) if (change.now === piece.id) places.push(change);
    for (const mover of movers) if (mover.piece === piece.id) places.push(mover);
    return places;
  }

  /** Puts a piece on a cell. One that stays takes the place of any other that did. */
  put(piece: Piece, { x, y }: Point): void {
    if (!piece.motion) return this.setCell({ x, y }, piece, false);
    const { movers } = this.state;
    if (movers.length >= MOST_MOVERS) throw new Fault('limit', piece.node.head, ...TOO_MANY_MOVERS);
    movers.splice(placeIn(movers, { x, y }), 0, newMover(piece, { x, y }));
  }

  /** Takes away what is at a place that `placesOf` or `moversAt` gave, or else what stays on a cell. */
  remove(place: Point): void {
    const { movers } = this.state;
    if ('effort' in place) movers.splice(movers.indexOf(place as Mover), 1);
    else this.setCell(place, undefined, false);
  }

  reveal(cell: Point): void {
    const piece = this.pieceAt(cell);
    if (piece?.hidden) this.setCell(cell, piece, true);
  }

  /** The player comes together with a piece. Its meeting is left for the move to run. */
  touch(piece: Piece, place: Point): void {
    const { move } = gridState.of(this.play);
    if (!move) return;
    move.meetings.push(piece.id);
    move.trail?.cells.push({ x: place.x, y: place.y });
    if (piece.once) this.remove(place);
    else if (piece.node.has('meet') && !piece.motion) this.reveal(place);
  }

  touchMovers(): void {
    for (const mover of this.moversAt(this.state.player)) this.touch(this.pieceOf(mover), mover);
  }

  /** Spreads from the player over the cells as they are now. `way` says how a piece, or open ground, lets it through. */
  flood(way: (piece: Piece | undefined) => number, at: Span): Flood {
    const { layout, world } = this;
    const { tiles } = layout;
    this.play.spend(1 + (tiles.length >> 3) + world.tiles.length, at);
    const byTile = world.tiles.map(way);
    const ways = new Uint8Array(tiles.length);
    for (let cell = 0; cell < tiles.length; cell++) ways[cell] = byTile[tiles[cell]!]!;
    for (const change of this.state.changes) ways[layout.indexOf(change)] = way(world.pieces.get(change.now));
    const flood = new Flood(ways, layout.width);
    flood.from(this.state.player);
    return flood;
  }

  private drawnAt(cell: Point): Piece | undefined {
    return this.world.tiles[this.layout.tiles[this.layout.indexOf(cell)]!];
  }

  private changeAt(cell: Point): Change | undefined {
    const { changes } = this.state;
    const change = changes[placeIn(changes, cell)];
    return change && samePlace(change, cell) ? change : undefined;
  }

  private setCell({ x, y }: Point, piece: Piece | undefined, found: boolean): void {
    const { changes } = this.state;
    const change = { x, y, was: this.drawnAt({ x, y })?.id ?? '', now: piece?.id ?? '', found };
    const asDrawn = change.was === change.now && !found;
    changes.splice(placeIn(changes, change), this.changeAt(change) ? 1 : 0, ...(asDrawn ? [] : [change]));
  }
}

export function newMover(piece: Piece, { x, y }: Point): Mover {
  return { x, y, piece: piece.id, effort: 0, heading: piece.motion?.heading?.id ?? '' };
}

/** Where a cell is, or belongs, in a list that is in reading order. */
function placeIn(list: readonly Point[], cell: Point): number {
  let low = 0;
  let high = list.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (readingOrder(list[middle]!, cell) < 0) low = middle + 1;
    else high = middle;
  }
  return low;
}
