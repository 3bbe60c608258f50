import type { RouteStep } from '../plugin-api';
import type { Board } from './board';
import { beside, DIRECTIONS, obstacle, squaredDistance, type Point } from './geometry';
import type { Piece } from './pieces';

/** What a cell means to a route, from the least in its way to the most. */
const [FREE, MEETING, SHUNNED, BLOCKED] = [0, 1, 2, 3];

/** Only what the player can see counts, so that a route gives no hidden piece away. */
function cellsOf(board: Board): Uint8Array {
  const { layout, play, state, world } = board;
  const kindOf = (piece: Piece | undefined): number => {
    if (piece?.blocks?.(play)) return BLOCKED;
    if (piece && !piece.motion && (piece.goal || piece.hostile?.(play))) return SHUNNED;
    return piece?.once || piece?.node.has('meet') ? MEETING : FREE;
  };
  const byTile = world.tiles.map((piece) =>
    piece && layout.pieces.has(piece) && !piece.hidden ? kindOf(piece) : FREE,
  );
  const cells = Uint8Array.from(layout.tiles, (tile) => byTile[tile]!);
  for (const change of state.changes) cells[layout.indexOf(change)] = kindOf(board.shownAt(change));
  for (const mover of state.movers) {
    const [piece, index] = [board.pieceOf(mover), layout.indexOf(mover)];
    // A route that went round a hostile piece would decide for the player, who is to be stopped and asked.
    const kind = piece.hidden || (piece.hostile?.(play) && !piece.blocks?.(play)) ? FREE : kindOf(piece);
    cells[index] = Math.max(cells[index]!, kind);
  }
  return cells;
}

function search(board: Board, cells: Uint8Array, to: Point, worst: number): RouteStep[] | undefined {
  const { layout } = board;
  const start = layout.indexOf(board.state.player);
  const isOpen = (cell: Point): boolean =>
    layout.contains(cell) && (cells[layout.indexOf(cell)] !== BLOCKED || layout.indexOf(cell) === start);
  if (!isOpen(to)) return undefined;
  // Counted from the far end, and from 1, so that the way can be read off from the player's.
  const moves = new Int32Array(cells.length);
  const queue = [layout.indexOf(to)];
  moves[queue[0]!] = 1;
  for (let next = 0; next < queue.length && moves[start] === 0; next++) {
    const from = layout.pointOf(queue[next]!);
    for (const way of DIRECTIONS) {
      const index = layout.indexOf(beside(from, way));
      if (moves[index] !== 0 || (cells[index]! > worst && index !== start) || obstacle(from, way, isOpen)) continue;
      moves[index] = moves[queue[next]!]! + 1;
      queue.push(index);
    }
  }
  if (moves[start] === 0) return undefined;
  const route: RouteStep[] = [];
  for (let at = board.state.player, left = moves[start]! - 1; left > 0; left--) {
    const steps = DIRECTIONS.filter(
      (way) => !obstacle(at, way, isOpen) && moves[layout.indexOf(beside(at, way))] === left,
    )
      .map((way) => ({ answer: way.id, ...beside(at, way) }))
      .sort((a, b) => squaredDistance(a, to) - squaredDistance(b, to));
    route.push((at = steps[0]!) as RouteStep);
  }
  return route;
}

/** The fewest moves to a cell. It meets nothing on the way unless it must, and never a goal or a trap. */
export function routeOn(board: Board, to: Point): RouteStep[] | undefined {
  const cells = cellsOf(board);
  return search(board, cells, to, FREE) ?? search(board, cells, to, MEETING);
}
