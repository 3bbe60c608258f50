import type { Play } from '../plugin-api';
import type { Board } from './board';
import { BLOCKED, OPEN } from './flood';
import { beside, directionNamed, DIRECTIONS, movesBetween, obstacle, opposite } from './geometry';
import { readingOrder, samePlace, squaredDistance, type Direction, type Point } from './geometry';
import type { Motion, Piece } from './pieces';
import { STEP, type Mover } from './state';

/** The first direction with the lowest cost, if any costs less than `limit`. */
function cheapest(ways: readonly Direction[], limit: number, cost: (way: Direction) => number): Direction | undefined {
  let best: Direction | undefined;
  for (const way of ways) {
    const price = cost(way);
    if (price < limit) [best, limit] = [way, price];
  }
  return best;
}

/** Whether what stays on a cell lets a piece that moves onto it. */
export function lets(motion: Motion, piece: Piece | undefined, play: Play): boolean {
  return !piece || motion.crosses.has(piece.id) || !(motion.avoids.has(piece.id) || piece.blocks?.(play));
}

/** One turn of all the pieces that move. */
class Turn {
  /** How many of them stand on a cell, by its number. */
  private readonly crowd = new Map<number, number>();
  /** For each piece that hunts, the steps from every cell to the player. */
  private readonly trails = new Map<Motion, Int32Array>();

  constructor(private readonly board: Board) {
    for (const mover of board.state.movers) this.count(mover, 1);
  }

  move(mover: Mover): void {
    const { board } = this;
    const { play } = board;
    const piece = board.pieceOf(mover);
    const { motion } = piece;
    if (!motion) return;
    const effort = mover.effort + Math.round((motion.speed?.(play) ?? 1) * STEP);
    mover.effort = effort % STEP;
    for (let left = effort; left >= STEP; left -= STEP) {
      play.spend(1, piece.node.head);
      const { player } = board.state;
      if (motion.stopsWithin && movesBetween(mover, player) <= motion.stopsWithin(play)) return;
      const to = this.nextCell(mover, motion, piece);
      if (!to) return;
      const meets = samePlace(to, player);
      this.count(mover, -1);
      // What blocks the way cannot step onto the player's cell, so it meets from where it stands.
      if (!meets || !piece.blocks?.(play)) Object.assign(mover, to);
      if (!meets || !piece.once) this.count(mover, 1);
      if (meets) return board.touch(piece, mover);
    }
  }

  private count(cell: Point, change: number): void {
    const index = this.board.layout.indexOf(cell);
    this.crowd.set(index, (this.crowd.get(index) ?? 0) + change);
  }

  private waysOf(mover: Mover, motion: Motion): Direction[] {
    const { board, crowd } = this;
    const { layout } = board;
    const isOpen = (cell: Point): boolean => layout.contains(cell) && lets(motion, board.pieceAt(cell), board.play);
    return DIRECTIONS.filter((way) => !obstacle(mover, way, isOpen) && !crowd.get(layout.indexOf(beside(mover, way))));
  }

  private nextCell(mover: Mover, motion: Motion, piece: Piece): Point | undefined {
    const { play, state } = this.board;
    const distance = movesBetween(mover, state.player);
    const pursues = motion.pursuit && distance <= (motion.range?.(play) ?? Infinity);
    if (pursues && distance === 0 && motion.pursuit !== 'flee') return { ...state.player };
    if (!pursues && motion.idle === 'rest') return undefined;
    const ways = this.waysOf(mover, motion);
    const way = pursues ? this.pursue(mover, motion, piece, ways) : this.roam(mover, motion, ways);
    return way && beside(mover, way);
  }

  private pursue(mover: Mover, motion: Motion, piece: Piece, ways: Direction[]): Direction | undefined {
    const { layout, state } = this.board;
    const { player } = state;
    const now = squaredDistance(mover, player);
    const after = (way: Direction): number => squaredDistance(beside(mover, way), player);
    if (motion.pursuit === 'flee') return cheapest(ways, -now, (way) => -after(way));
    const trail = motion.pursuit === 'hunt' ? this.trailOf(motion, piece) : undefined;
    const steps = trail?.[layout.indexOf(mover)];
    if (steps) return cheapest(ways, steps, (way) => trail[layout.indexOf(beside(mover, way))] || Infinity);
    // Neither across nor down does a chaser lose ground, so it never moves away, however distance is measured.
    const towards = ({ dx, dy }: Direction): boolean =>
      (dx === 0 || dx === Math.sign(player.x - mover.x)) && (dy === 0 || dy === Math.sign(player.y - mover.y));
    return cheapest(ways.filter(towards), now, after);
  }

  private trailOf(motion: Motion, { node }: Piece): Int32Array {
    if (!this.trails.has(motion))
      this.trails.set(
        motion,
        this.board.flood((piece) => (lets(motion, piece, this.board.play) ? OPEN : BLOCKED), node.head).steps,
      );
    return this.trails.get(motion)!;
  }

  private roam(mover: Mover, { idle }: Motion, ways: Direction[]): Direction | undefined {
    const anyWay = (): Direction | undefined => ways[this.board.play.dice.int(ways.length || 1)];
    if (idle === 'wander') return anyWay();
    const ahead = directionNamed(mover.heading || (idle === 'patrol' ? 'east' : undefined));
    const turn = (): Direction | undefined =>
      idle === 'patrol' ? ways.find((way) => way === opposite(ahead!)) : anyWay();
    const way = ahead && ways.includes(ahead) ? ahead : turn();
    if (way) mover.heading = way.id;
    return way;
  }
}

/** Moves every piece that moves, in reading order. Those that come to the player are left for the move to meet. */
export function moveOthers(board: Board): void {
  const { movers } = board.state;
  if (movers.length === 0) return;
  const turn = new Turn(board);
  for (const mover of movers.slice()) turn.move(mover);
  movers.sort(readingOrder);
}
