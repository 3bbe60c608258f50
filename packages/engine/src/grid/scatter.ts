import type { Span } from '../plugin-api';
import type { Board } from './board';
import { BLOCKED, DEAD_END, OPEN } from './flood';
import type { Piece } from './pieces';
import type { Scatter } from './world';

/** The empty cells that the player can walk to, at least this far away, in reading order. */
function freeCells(board: Board, distance: number, at: Span): number[] {
  const { layout, play, state } = board;
  const { steps } = board.flood((piece) => (piece?.blocks?.(play) ? BLOCKED : piece?.goal ? DEAD_END : OPEN), at);
  const taken = layout.tiles.slice();
  for (const change of state.changes) taken[layout.indexOf(change)] = change.now ? 1 : 0;
  for (const mover of state.movers) taken[layout.indexOf(mover)] = 1;
  const free: number[] = [];
  for (let y = 0, cell = 0; y < layout.height; y++) {
    const isRowNear = Math.abs(y - state.player.y) < distance;
    for (let x = 0; x < layout.width; x++, cell++) {
      if (steps[cell] !== 0 && taken[cell] === 0 && !(isRowNear && Math.abs(x - state.player.x) < distance))
        free.push(cell);
    }
  }
  return free;
}

/** Puts pieces on free cells picked at random, or as many as there is room for. */
export function place(board: Board, piece: Piece, count: number, distance: number, at: Span): void {
  if (count < 1) return;
  const free = freeCells(board, Math.max(1, distance), at);
  for (let placed = 1; placed <= count && free.length > 0; placed++) {
    board.play.spend(1 + (placed >> 6), at);
    const index = board.play.dice.int(free.length);
    board.put(piece, board.layout.pointOf(free[index]!));
    free[index] = free.at(-1)!;
    free.pop();
  }
}

function roomFor({ piece, max }: Scatter, board: Board): number {
  return max ? max(board.play) - board.placesOf(piece).length : Infinity;
}

function placeFor({ piece, distance, node }: Scatter, count: number, board: Board): void {
  place(board, piece, count, distance?.(board.play) ?? 1, node.head);
}

export function scatterAtStart(board: Board): void {
  for (const each of board.map.scatter)
    if (each.count) placeFor(each, Math.min(each.count(board.play), roomFor(each, board)), board);
}

export function bringNewcomers(board: Board): void {
  const { play } = board;
  for (const each of board.map.scatter)
    if (each.chance && play.dice.chance(each.chance(play)) && roomFor(each, board) >= 1) placeFor(each, 1, board);
}
