import {
  definePrompt,
  schema,
  type Compiler,
  type Node,
  type Option,
  type Play,
  type RichText,
  type RouteStep,
  type Step,
} from '../plugin-api';
import { Board } from './board';
import { beside, DIRECTIONS, obstacle, samePlace, type Direction, type Point } from './geometry';
import { moveOthers } from './motion';
import type { Piece } from './pieces';
import { routeOn } from './route';
import { bringNewcomers } from './scatter';
import { gridState } from './state';
import { gridSection, type World } from './world';

function blockerAt(board: Board, cell: Point): Piece | undefined {
  const piece = board.pieceAt(cell);
  if (piece?.blocks?.(board.play)) return piece;
  const mover = board.state.movers.find(
    (each) => each.x === cell.x && each.y === cell.y && board.pieceOf(each).blocks?.(board.play),
  );
  return mover && board.pieceOf(mover);
}

/** The cell that keeps the player from going this way, if one does. */
export function obstacleOf(board: Board, direction: Direction): Point | undefined {
  return obstacle(board.state.player, direction, (cell) => board.layout.contains(cell) && !blockerAt(board, cell));
}

function refusal(board: Board, cell: Point): string | RichText {
  const piece = board.layout.contains(cell) ? blockerAt(board, cell) : undefined;
  const { play } = board;
  if (!piece) return play.words('mapEnds');
  if (piece.reason) return piece.reason.present(play);
  return piece.hidden ? play.words('somethingInTheWay') : play.words('inTheWay', { name: play.translate(piece.name) });
}

function movePlayer(board: Board, direction: Direction): void {
  // The steps of `before` may have shut the way since it was offered.
  if (obstacleOf(board, direction)) return;
  const to = (board.state.player = beside(board.state.player, direction));
  const piece = board.pieceAt(to);
  if (piece) board.touch(piece, to);
  board.touchMovers();
}

/** Meetings are compiled for each walk, since they see the names of its scene and come back to it. */
function compileMeetings(world: World, compiler: Compiler): Map<string, Step> {
  const meetings = new Map<string, Step>();
  for (const piece of world.pieces.values()) {
    if (!piece.node.has('meet')) continue;
    const answer = { id: piece.id, label: `Meet ${piece.name}`, conditional: true };
    world.powers.meeting = piece;
    const compile = (): Step => compiler.block(piece.node.get('meet'), { answer, returns: true });
    meetings.set(piece.id, compiler.withEntry(compiler.kind('pieces')!.byId.get(piece.id)!, compile));
    world.powers.meeting = undefined;
  }
  return meetings;
}

/** Runs what is left of a move: meetings, the other pieces and their meetings, newcomers, and then `after`. */
function restOfMove(world: World, meetings: ReadonlyMap<string, Step>, after: Step, { head }: Node): Step {
  return (play) => {
    const state = gridState.of(play);
    const { move } = state;
    if (!move) return undefined;
    // Entering or leaving a map drops the move.
    while (state.move) {
      play.spend(1, head);
      const piece = move.meetings.shift();
      const { trail } = move;
      const cell = trail?.cells.shift();
      if (trail) trail.met = cell && piece ? { x: cell.x, y: cell.y, piece, hasLeft: false } : null;
      if (piece !== undefined) {
        const exit = meetings.get(piece)?.(play);
        if (exit && trail?.met) trail.met.hasLeft = true;
        if (exit && (exit.clear || exit.ending)) state.move = null;
        if (exit) return exit;
      } else if (move.othersMoved) {
        bringNewcomers(Board.of(play, world, head));
        state.move = null;
      } else {
        move.othersMoved = true;
        moveOthers(Board.of(play, world, head));
      }
    }
    return after(play);
  };
}

export const walkPrompt = definePrompt({
  key: 'walk',
  schema: schema.object(
    {
      before: schema.steps('Steps that begin every move, a wait included.', ['clock += 1']),
      after: schema.steps('Steps that end every move, when all pieces have moved and been met.', ['torch -= 1']),
    },
    [],
    { description: 'Lets the player walk on the map that was entered last.', examples: [{ after: ['torch -= 1'] }] },
  ),
  compile(node, compiler) {
    const world = compiler.section(gridSection);
    const at = node.head;
    const answer = { id: 'walk', label: 'Walk', conditional: false };
    const before = compiler.steps(node.get('before'), undefined, answer);
    const meetings = compileMeetings(world, compiler);
    const finish = restOfMove(world, meetings, compiler.steps(node.get('after'), undefined, answer), node);
    const again = compiler.again(at);
    compiler.beforePrompt(finish);
    world.powers.walks.push(compiler.isWaiting());

    const boardOf = (play: Play): Board => Board.of(play, world, at);
    const option = (direction: Direction | undefined, enabled: boolean): Option => ({
      id: direction?.id ?? 'wait',
      enabled,
      at,
      label: (play) => play.words(direction?.id ?? 'wait'),
      reason(play) {
        const cell = direction && obstacleOf(boardOf(play), direction);
        const isCorner = cell && !samePlace(cell, beside(boardOf(play).state.player, direction));
        return isCorner && world.cornerReason ? world.cornerReason.present(play) : cell && refusal(boardOf(play), cell);
      },
      take(play) {
        const exit = before(play);
        if (exit) return exit;
        const state = gridState.of(play);
        state.move = { meetings: [], othersMoved: false };
        if (world.powers.keepsTrail)
          state.move.trail = { from: { ...boardOf(play).state.player }, cells: [], met: null };
        if (direction) movePlayer(boardOf(play), direction);
        return finish(play) ?? again;
      },
    });
    const ways = DIRECTIONS.map((each) => ({ direction: each, open: option(each, true), shut: option(each, false) }));
    const wait = option(undefined, true);
    const route = (play: Play, to: Point): RouteStep[] | undefined => routeOn(boardOf(play), to);
    return (play) => {
      const board = boardOf(play);
      const options = ways.map(({ direction, open, shut }) => (obstacleOf(board, direction) ? shut : open));
      options.push(wait);
      return { type: 'walk', options, route };
    };
  },
});
