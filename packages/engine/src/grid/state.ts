import { defineState, schema } from '../plugin-api';
import { DIRECTIONS, type Point } from './geometry';
import { restoreGrid } from './restore';

/** A cell that is no longer as it was drawn. Pieces are ids, and open ground is the empty text. */
export interface Change extends Readonly<Point> {
  /** What the layout has there, so that a save can tell when that was edited. */
  readonly was: string;
  readonly now: string;
  /** For a hidden piece: whether it has been found. */
  readonly found: boolean;
}

export interface Mover extends Point {
  piece: string;
  /** How far it is towards its next step, in parts of `STEP`. */
  effort: number;
  /** The id of a direction, or empty. */
  heading: string;
}

/** Speeds are counted in whole parts of a step, so that thirds, eighths and hundredths all add up exactly. */
export const STEP = 600;

/** One map in play. Both lists are in reading order, so that equal states are equal as JSON. */
export interface BoardState {
  map: string;
  stamp: number;
  player: Point;
  changes: Change[];
  movers: Mover[];
}

/** The piece that is being met, on its cell. */
export interface Meeting extends Point {
  /** Empty once it has been taken away. */
  piece: string;
  /** Whether its `meet` has left for a scene. */
  hasLeft: boolean;
}

/** What `step_back` and `remove_piece: met` need to know of a move. Nothing moves while meetings are due. */
export interface Trail {
  /** The cell that the player left. */
  from: Point;
  /** For each of the meetings that are due, where its piece stands. */
  cells: Point[];
  met: Meeting | null;
}

/** What is left to do of a move. It outlasts the answer only where a meeting leads to a scene. */
export interface MoveState {
  /** The pieces still to be met. */
  meetings: string[];
  othersMoved: boolean;
  /** Only in a pack that has those steps. */
  trail?: Trail;
}

export interface GridState {
  board: BoardState | null;
  /** The maps with `remember` that were left, in order of id. */
  remembered: BoardState[];
  move: MoveState | null;
}

const record = (properties: Record<string, object>): object => schema.object(properties, Object.keys(properties));
const listOf = (items: object): object => ({ type: 'array', items });
const text = { type: 'string' };
const whole = { type: 'integer', minimum: 0 };
const point = { x: whole, y: whole };
const board = record({
  map: text,
  stamp: whole,
  player: record(point),
  changes: listOf(record({ ...point, was: text, now: text, found: { type: 'boolean' } })),
  movers: listOf(
    record({
      ...point,
      piece: text,
      effort: { ...whole, maximum: STEP - 1 },
      heading: { enum: ['', ...DIRECTIONS.map(({ id }) => id)] },
    }),
  ),
});
const orNull = (schema: object): object => ({ ...schema, nullable: true });
const flag = { type: 'boolean' } as const;
const met = orNull(record({ ...point, piece: text, hasLeft: flag }));
const trail = record({ from: record(point), cells: listOf(record(point)), met });
const move = schema.object({ meetings: listOf(text), othersMoved: flag, trail }, ['meetings', 'othersMoved']);

function copyMove({ meetings, othersMoved, trail }: MoveState): MoveState {
  const rest = trail && { trail: { from: trail.from, cells: trail.cells.slice(), met: trail.met && { ...trail.met } } };
  return { meetings: meetings.slice(), othersMoved, ...rest };
}

function copyBoard({ map, stamp, player, changes, movers }: BoardState): BoardState {
  return { map, stamp, player: { ...player }, changes: changes.slice(), movers: movers.map((each) => ({ ...each })) };
}

export const gridState = defineState<GridState>({
  id: 'grid',
  start: () => ({ board: null, remembered: [], move: null }),
  schema: record({ board: orNull(board), remembered: listOf(board), move: orNull(move) }),
  copy: ({ board, remembered, move }) => ({
    board: board && copyBoard(board),
    remembered: remembered.map(copyBoard),
    move: move && copyMove(move),
  }),
  restore: restoreGrid,
});
