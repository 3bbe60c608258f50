import type { Threat } from '../plugin-api';
import type { Board } from './board';
import { beside, directionNamed, DIRECTIONS, obstacle, opposite, readingOrder } from './geometry';
import type { Direction, Point } from './geometry';
import { lets } from './motion';
import type { Piece } from './pieces';
import { STEP, type Mover } from './state';

/** Pieces that reach as far as each other, and so can be spread together. */
interface Swarm {
  piece: Piece;
  ways: readonly Direction[];
  steps: number;
  isNext: boolean;
  cells: Point[];
}

/** A pursuer's way depends on the player's move, and a wanderer's on the dice, so either may take any. */
function waysOf({ motion }: Piece, mover: Mover): readonly Direction[] {
  if (!motion || (!motion.pursuit && motion.idle === 'rest')) return [];
  const ahead = directionNamed(mover.heading || 'east')!;
  return !motion.pursuit && motion.idle === 'patrol' ? [ahead, opposite(ahead)] : DIRECTIONS;
}

function swarmsOn(board: Board, hostile: ReadonlySet<Piece>): Iterable<Swarm> {
  const swarms = new Map<string, Swarm>();
  for (const mover of board.state.movers) {
    const piece = board.pieceOf(mover);
    if (!hostile.has(piece) || piece.hidden) continue;
    const pace = Math.round((piece.motion?.speed?.(board.play) ?? 1) * STEP);
    const due = Math.floor((mover.effort + pace) / STEP);
    const ways = pace > 0 ? waysOf(piece, mover) : [];
    const key = `${piece.id} ${due} ${ways[0]?.id}`;
    if (!swarms.has(key)) swarms.set(key, { piece, ways, steps: Math.max(1, due), isNext: due > 0, cells: [] });
    swarms.get(key)!.cells.push(mover);
  }
  return swarms.values();
}

/** The cells that a hostile piece is on, or could reach in its next turn, in reading order. Hidden ones stay secret. */
export function threatsOn(board: Board, pieces: readonly Piece[]): Threat[] {
  const { layout, play } = board;
  const hostile = new Set(pieces.filter((piece) => piece.hostile?.(play)));
  if (hostile.size === 0) return [];
  const threats = new Map<number, Threat>();
  const mark = ({ x, y }: Point, isNext: boolean): void => {
    if (!threats.get(layout.indexOf({ x, y }))?.isNext) threats.set(layout.indexOf({ x, y }), { x, y, isNext });
  };
  for (const piece of hostile)
    for (const cell of board.placesOf(piece)) if (!piece.hidden || board.shownAt(cell) === piece) mark(cell, true);
  for (const { piece, ways, steps, isNext, cells } of swarmsOn(board, hostile)) {
    const isOpen = (cell: Point): boolean => layout.contains(cell) && lets(piece.motion!, board.shownAt(cell), play);
    const seen = new Set(cells.map((cell) => layout.indexOf(cell)));
    for (let step = 0, edge = cells; step < steps; step++) {
      edge = edge
        .flatMap((cell) => ways.filter((way) => !obstacle(cell, way, isOpen)).map((way) => beside(cell, way)))
        .filter((cell) => !seen.has(layout.indexOf(cell)) && seen.add(layout.indexOf(cell)));
      // Where the player cannot stand, there is nothing to fear.
      for (const cell of edge) if (!board.shownAt(cell)?.blocks?.(play)) mark(cell, isNext);
    }
  }
  return [...threats.values()].sort(readingOrder);
}
