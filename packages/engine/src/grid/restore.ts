import { quote, type Loading } from '../plugin-api';
import { readingOrder, samePlace, type Point } from './geometry';
import type { Piece } from './pieces';
import { reachOf } from './reach';
import type { BoardState, GridState, MoveState } from './state';
import { gridSection } from './world';

function moved(board: BoardState, cellToday: (cell: Point) => Point): BoardState {
  const move = <Thing extends Point>(thing: Thing): Thing => ({ ...thing, ...cellToday(thing) });
  return { ...board, player: move(board.player), changes: board.changes.map(move), movers: board.movers.map(move) };
}

function restoreBoard(stored: BoardState, loading: Loading): BoardState {
  const world = loading.section(gridSection);
  const map = world.maps.get(loading.entryId('maps', stored.map))!;
  const { layout } = map;
  const cellToday = layout.cellsSince(stored.stamp);
  const saved = cellToday ? moved(stored, cellToday) : stored;
  const redrawn = saved.stamp !== layout.stamp;
  const today = (id: string): string => id && loading.entryId('pieces', id);
  const drawnAt = (cell: Point): Piece | undefined => world.tiles[layout.tiles[layout.indexOf(cell)]!];
  const damaged = (what: string): never =>
    loading.refuse(`This save is damaged: on the map ${quote(map.id)}, ${what}.`, 'Load another save.');

  if (!redrawn && ![saved.player, ...saved.changes, ...saved.movers].every((cell) => layout.contains(cell)))
    damaged('something stands outside the edges');
  if (stored.changes.some((change, index) => index > 0 && readingOrder(stored.changes[index - 1]!, change) >= 0))
    damaged('the changed cells are out of order');
  if (saved.movers.some(({ piece }) => !piece)) damaged('a piece has no id');

  // A piece that was used up may have left the pack since, and then the save has no need of it.
  const isStillDrawn = (was: string, piece: Piece | undefined): boolean =>
    piece ? was === piece.id || today(was) === piece.id : was === '';
  const changes = saved.changes
    .filter((change) => layout.contains(change) && isStillDrawn(change.was, drawnAt(change)))
    .map(({ x, y, was, now, found }) => ({ x, y, was: today(was), now: today(now), found }));
  const hasRoom = (cell: Point, { motion }: Piece): boolean => {
    const under = drawnAt(cell);
    const isCleared = (): boolean => changes.some((change) => samePlace(change, cell));
    return layout.contains(cell) && (!under?.solid || Boolean(motion?.crosses.has(under.id)) || isCleared());
  };
  const movers = saved.movers
    .map(({ x, y, piece, effort, heading }) => ({ x, y, piece: today(piece), effort, heading }))
    .filter((mover) => !redrawn || hasRoom(mover, world.pieces.get(mover.piece)!))
    .sort(readingOrder);

  const stranded = redrawn && !(layout.contains(saved.player) && reachOf(map, world, true).has(saved.player));
  // Pieces that were taken, and are all still drawn where they were, show that nothing has shifted.
  const isAligned = cellToday || (changes.length === saved.changes.length && changes.some(({ was }) => was));
  if (stranded)
    loading.warn(
      `${quote(map.name)} has been redrawn, and the place where this game was saved is gone or walled in.`,
      'The game goes on from the start of that map, with nothing else lost.',
    );
  else if (!isAligned)
    loading.warn(
      `The map ${quote(map.id)} has been redrawn since this game was saved, and the save cannot tell how.`,
      'All keep their saved rows and columns. If the drawing has shifted, the player is elsewhere in it, and what was taken may be back.',
    );
  const { x, y } = stranded ? layout.start : saved.player;
  return { map: map.id, stamp: layout.stamp, player: { x, y }, changes, movers };
}

function restoreMove({ meetings, othersMoved, trail }: MoveState, saved: BoardState, loading: Loading): MoveState {
  const today = (id: string): string => id && loading.entryId('pieces', id);
  const move = { meetings: meetings.map(today), othersMoved };
  if (!trail) return move;
  const { layout } = loading.section(gridSection).maps.get(loading.entryId('maps', saved.map))!;
  const cellToday = layout.cellsSince(saved.stamp) ?? (({ x, y }: Point) => ({ x, y }));
  const { from, cells, met } = trail;
  const meeting = met && { ...cellToday(met), piece: today(met.piece), hasLeft: met.hasLeft };
  return { ...move, trail: { from: cellToday(from), cells: cells.map(cellToday), met: meeting } };
}

/** Fits a saved game to today's maps: what was taken stays taken, and every cell that was redrawn is as drawn now. */
export function restoreGrid({ board, remembered, move }: GridState, loading: Loading): GridState {
  return {
    board: board && restoreBoard(board, loading),
    remembered: remembered.map((each) => restoreBoard(each, loading)),
    move: board && move && restoreMove(move, board, loading),
  };
}
