import type { Compiler, Picture, Play } from '../plugin-api';
import { Board } from './board';
import { DIRECTIONS, nearest, squaredDistance, type Point } from './geometry';
import { GROUND, PLAYER, type Piece } from './pieces';
import { obstacleOf } from './walk';
import { gridSection } from './world';

/** The rows, and every piece that is or may come to be on show. Only the rows that play has touched are built anew. */
function draw(board: Board): { rows: string[]; pieces: Set<Piece> } {
  const { layout, state, map } = board;
  const pieces = new Set([...layout.pieces, ...map.scatter.map(({ piece }) => piece)].filter(({ hidden }) => !hidden));
  const touched = new Map<number, string[]>();
  const mark = ({ x, y }: Point, symbol: string): void => {
    if (!touched.has(y)) touched.set(y, layout.sceneryOf(y));
    touched.get(y)![x] = symbol;
  };
  const show = (cell: Point, piece: Piece | undefined): void => {
    if (piece) pieces.add(piece);
    mark(cell, piece?.look.symbol ?? GROUND);
  };
  for (const change of state.changes) show(change, board.shownAt(change));
  for (const mover of state.movers) if (!board.pieceOf(mover).hidden) show(mover, board.pieceOf(mover));
  mark(state.player, PLAYER);
  return { rows: layout.scenery.map((row, y) => touched.get(y)?.join('') ?? row), pieces };
}

function bearing(from: Point, to: Point, { words }: Play): string {
  const [across, down] = [to.x - from.x, to.y - from.y];
  const parts = [
    down && words(down < 0 ? 'cellsNorth' : 'cellsSouth', { cells: String(Math.abs(down)) }),
    across && words(across < 0 ? 'cellsWest' : 'cellsEast', { cells: String(Math.abs(across)) }),
  ];
  const [first, second] = parts.filter((part) => part !== 0);
  return first && second ? words('twoDistances', { first, second }) : (first ?? words('here'));
}

/** Where the player is, which ways are open, and the nearest of each piece that matters, the closest first. */
function caption(board: Board, pieces: readonly Piece[]): string {
  const { play } = board;
  const { words } = play;
  const { player } = board.state;
  const open = DIRECTIONS.filter((way) => !obstacleOf(board, way)).map(({ id }) => words(id).toLowerCase());
  const sights = pieces
    .filter(({ goal, pickup, motion, hidden, node }) => goal || pickup || motion || hidden || node.has('meet'))
    .flatMap((piece) => {
      const places = board.placesOf(piece);
      const place = nearest(player, piece.hidden ? places.filter((cell) => board.shownAt(cell)) : places);
      return place
        ? {
            text: `${play.translate(piece.name)}, ${bearing(player, place, play)}`,
            far: squaredDistance(player, place),
          }
        : [];
    })
    .sort((a, b) => a.far - b.far);
  return [
    words('position', { row: String(player.y + 1), column: String(player.x + 1) }),
    words('openWays', {
      ways: open.length === DIRECTIONS.length ? words('everyWay') : open.join(', ') || words('noWay'),
    }),
    ...(sights.length > 0 ? [words('nearest', { things: sights.map(({ text }) => text).join('; ') })] : []),
  ].join(' ');
}

export function compilePicture(compiler: Compiler): (play: Play) => Picture | undefined {
  const world = compiler.section(gridSection);
  return (play) => {
    const board = Board.find(play, world);
    if (!board) return undefined;
    const drawn = draw(board);
    const pieces = [...drawn.pieces].sort((a, b) => a.tile - b.tile);
    return {
      title: board.map.name,
      rows: drawn.rows,
      legend: [world.player, world.ground, ...pieces.map(({ look }) => look)],
      focus: { ...board.state.player },
      light: world.light?.(play) ?? 1,
      caption: caption(board, pieces),
    };
  };
}
