import type { Compiler, Look, Picture, Play, Threat } from '../plugin-api';
import { Board } from './board';
import { beside, DIRECTIONS, nearest, samePlace, squaredDistance, type Point } from './geometry';
import { GROUND, PLAYER, type Piece } from './pieces';
import { threatsOn } from './threats';
import { obstacleOf } from './walk';
import { gridSection } from './world';

/** The rows, and every piece that is or may come to be on show. Only the rows that play has touched are built anew. */
function draw(board: Board): { rows: string[]; pieces: Set<Piece> } {
  const { layout, state, map } = board;
  const pieces = new Set<Piece>();
  for (const piece of layout.pieces) if (!piece.hidden) pieces.add(piece);
  for (const { piece } of map.scatter) if (!piece.hidden) pieces.add(piece);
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
  const first = down && words(down < 0 ? 'cellsNorth' : 'cellsSouth', { cells: String(Math.abs(down)) });
  const second = across && words(across < 0 ? 'cellsWest' : 'cellsEast', { cells: String(Math.abs(across)) });
  return first && second ? words('twoDistances', { first, second }) : first || second || words('here');
}

function nearestInView(board: Board, piece: Piece): Point | undefined {
  const places = board.placesOf(piece);
  return nearest(board.state.player, piece.hidden ? places.filter((cell) => board.shownAt(cell)) : places);
}

/** The answers that would leave the player where something hostile can be next. */
function warning(board: Board, threats: readonly Threat[]): string[] {
  if (threats.length === 0) return [];
  const { player } = board.state;
  const { words } = board.play;
  const isUnsafe = (cell: Point): boolean => threats.some((threat) => threat.isNext && samePlace(threat, cell));
  const ways = DIRECTIONS.filter((way) => isUnsafe(beside(player, way)) && !obstacleOf(board, way));
  const labels = [...ways.map(({ id }) => words(id).toLowerCase()), ...(isUnsafe(player) ? [words('here')] : [])];
  return labels.length > 0 ? [words('dangerousWays', { ways: labels.join(', ') })] : [];
}

/** Where the player is, which ways are open, and the nearest of each piece that matters, the closest first. */
function caption(board: Board, pieces: readonly Piece[], threats: readonly Threat[]): string {
  const { play } = board;
  const { words } = play;
  const { player } = board.state;
  const open = DIRECTIONS.filter((way) => !obstacleOf(board, way)).map(({ id }) => words(id).toLowerCase());
  const sights: { text: string; far: number }[] = [];
  for (const piece of pieces) {
    const matters = piece.goal || piece.pickup || piece.motion || piece.hidden || piece.node.has('meet');
    const place = matters && nearestInView(board, piece);
    if (!place) continue;
    const text = `${play.translate(piece.name)}, ${bearing(player, place, play)}`;
    sights.push({ text, far: squaredDistance(player, place) });
  }
  sights.sort((a, b) => a.far - b.far);
  return [
    words('position', { row: String(player.y + 1), column: String(player.x + 1) }),
    words('openWays', {
      ways: open.length === DIRECTIONS.length ? words('everyWay') : open.join(', ') || words('noWay'),
    }),
    ...warning(board, threats),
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
    const threats = threatsOn(board, pieces);
    const landmarks: (Point & { symbol: string })[] = [];
    for (const piece of pieces) {
      const place = piece.landmark && nearestInView(board, piece);
      if (place) landmarks.push({ symbol: piece.look.symbol, x: place.x, y: place.y });
    }
    const described = (look: Look, piece?: Piece): Look => {
      const description = piece?.description?.present(play).text;
      return description ? { ...look, description } : look;
    };
    const own = [world.player, world.ground].map((look) =>
      described(
        look,
        world.tiles.find((piece) => piece?.look === look),
      ),
    );
    return {
      title: board.map.name,
      rows: drawn.rows,
      legend: [...own, ...pieces.map((piece) => described(piece.look, piece))],
      focus: { ...board.state.player },
      ...(pieces.some(({ hostile }) => hostile) && { threats }),
      ...(landmarks.length > 0 && { landmarks }),
      light: world.light?.(play) ?? 1,
      caption: caption(board, pieces, threats),
    };
  };
}
