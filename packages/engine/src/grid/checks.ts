import { quote, type Compiler } from '../plugin-api';
import type { Flood } from './flood';
import { beside, DIRECTIONS, type Point } from './geometry';
import type { Piece } from './pieces';
import { rangeOf, reachOf } from './reach';
import { gridSection, type GridMap, type World } from './world';

/** More pickups out of reach than this are one mistake, such as a missing bridge. */
const MOST_WARNINGS = 10;
const OPEN_A_WAY = 'Open a way to it, or move it. A diagonal step needs both cells beside it open.';

type Drawn = Point & { piece: Piece };

const described = ({ piece, x, y }: Drawn): string =>
  `${quote(piece.look.symbol)} (${piece.name}) at row ${y + 1}, column ${x + 1}`;

/** Those of a piece that the player can never meet. One that moves may come into reach. */
function outOfReach(piece: Piece, reach: Flood, map: GridMap, world: World): Drawn[] {
  const { layout } = map;
  const lost = layout.placesOf(piece).filter((cell) => !reach.has(cell));
  const reached = (): Point[] =>
    [...reach.steps.keys()].filter((cell) => reach.steps[cell]).map((cell) => layout.pointOf(cell));
  const range = lost.length > 0 && piece.motion?.crosses.size ? rangeOf(map, world, piece, reached()) : undefined;
  return lost.filter((cell) => !range?.has(cell)).map(({ x, y }) => ({ x, y, piece }));
}

/** Returns the goal that it reported as an error, if any. */
function checkGoals(map: GridMap, world: World, reach: Flood, compiler: Compiler): Drawn | undefined {
  const { layout } = map;
  const goals = [...world.pieces.values()].filter(({ goal }) => goal);
  const turnsUp = goals.some(
    (goal) => world.powers.placed.has(goal) || map.scatter.some(({ piece }) => piece === goal),
  );
  const drawn = goals.reduce((count, goal) => count + layout.placesOf(goal).length, 0);
  if (goals.length > 0 && drawn === 0 && !turnsUp) {
    const help = `Draw ${goals.map(({ look, name }) => `${quote(look.symbol)} (${name})`).join(' or ')} in it.`;
    compiler.warning('unreachable-goal', map.node.get('layout').head, 'This layout has no goal to reach.', help);
  }
  const lost = goals.flatMap((goal) => outOfReach(goal, reach, map, world));
  const hopeless = lost.length > 0 && lost.length === drawn && !turnsUp;
  // A goal may be drawn several cells wide, and then one cell in reach will do.
  const isWide = (goal: Drawn): boolean =>
    DIRECTIONS.map((way) => beside(goal, way)).some(
      (cell) => layout.contains(cell) && layout.tiles[layout.indexOf(cell)] === goal.piece.tile,
    );
  for (const goal of hopeless ? lost.slice(0, 1) : lost.filter((each) => !isWide(each)).slice(0, MOST_WARNINGS)) {
    const message = `The goal ${described(goal)} cannot be reached from the start.`;
    compiler[hopeless ? 'error' : 'warning']('unreachable-goal', layout.spanOf(goal), message, OPEN_A_WAY);
  }
  return hopeless ? lost[0] : undefined;
}

function checkPickups(map: GridMap, world: World, reach: Flood, lostGoal: Drawn | undefined, compiler: Compiler): void {
  // Whatever opens the way to the goal opens it to the pickups beside it.
  const explained = lostGoal && rangeOf(map, world, lostGoal.piece, [lostGoal]);
  const pickups = [...map.layout.pieces].filter(({ pickup, goal }) => pickup && !goal);
  const lost = pickups.flatMap((piece) => outOfReach(piece, reach, map, world)).filter((each) => !explained?.has(each));
  if (lost.length === 0) return;
  const beyondGoals = reachOf(map, world, true);
  for (const each of lost.slice(0, MOST_WARNINGS)) {
    const why = beyondGoals.has(each)
      ? ': the only way to it is through a goal, where the walk ends'
      : ' from the start';
    const message = `${described(each)} cannot be reached${why}.`;
    compiler.warning('unreachable-pickup', map.layout.spanOf(each), message, OPEN_A_WAY);
  }
}

export function checkMaps(compiler: Compiler): void {
  const world = compiler.section(gridSection);
  const carriers = new Set(world.powers.teleports.map(({ by }) => by));
  // Many maps may inherit one large layout.
  const checked = new Set<string>();
  for (const map of world.maps.values()) {
    const { file, start } = map.node.get('layout');
    const key = [
      file.path,
      start,
      ...map.scatter.flatMap(({ piece }) => (piece.goal || carriers.has(piece) ? piece.id : [])),
    ].join();
    if (checked.has(key)) continue;
    checked.add(key);
    const reach = reachOf(map, world, false);
    checkPickups(map, world, reach, checkGoals(map, world, reach, compiler), compiler);
  }
}

export function checkPieces(compiler: Compiler): void {
  for (const { id, node, solid, motion } of compiler.section(gridSection).pieces.values()) {
    if (!solid || motion || !node.has('meet')) continue;
    const message = `${quote(id)} always blocks the way, so the player never meets it.`;
    const help = 'Give `blocks` a condition, such as `keys == 0`, or take it out. To say why it blocks, use `reason`.';
    compiler.warning('unreachable-step', node.get('meet').head, message, help);
  }
}
