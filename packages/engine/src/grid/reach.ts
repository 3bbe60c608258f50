import { BLOCKED, DEAD_END, Flood, OPEN } from './flood';
import { nearest, samePlace, type Point } from './geometry';
import type { Piece } from './pieces';
import type { GridMap, World } from './world';

/** Past this many comparisons, a teleport is taken to lead to every one of its targets. */
const COMPARISONS = 5_000_000;

/** Where a piece that moves can come to be: open to it are the cells that it crosses or that may ever be open. */
export function rangeOf(map: GridMap, world: World, piece: Piece, from: readonly Point[]): Flood {
  const flood = floodOver(map, world, (under) =>
    piece.motion!.crosses.has(under.id) || !isWall(under, world) ? OPEN : BLOCKED,
  );
  for (const cell of from) flood.from(cell);
  return flood;
}

function isWall(piece: Piece, { powers }: World): boolean {
  return piece.solid && !powers.removed.has(piece);
}

function floodOver({ layout }: GridMap, world: World, way: (piece: Piece) => number): Flood {
  const byTile = world.tiles.map((piece) => (piece ? way(piece) : OPEN));
  const ways = new Uint8Array(layout.tiles.length);
  layout.tiles.forEach((tile, cell) => (ways[cell] = byTile[tile]!));
  return new Flood(ways, layout.width);
}

/**
 * The cells that the player may come to. Every condition is taken to go his way, so what is out of reach here is out
 * of reach in play.
 */
export function reachOf(map: GridMap, world: World, throughGoals: boolean): Flood {
  const { layout } = map;
  const { teleports, placed, removed } = world.powers;
  const flood = floodOver(map, world, (piece) =>
    isWall(piece, world) ? BLOCKED : piece.goal && !throughGoals ? DEAD_END : OPEN,
  );
  const turnsUp = (piece: Piece): boolean => placed.has(piece) || map.scatter.some((each) => each.piece === piece);
  const ranges = new Map<Piece, Flood>();
  const meetsAt = (piece: Piece, cell: number): boolean => {
    if (turnsUp(piece)) return true;
    if (!piece.motion) return layout.tiles[cell] === piece.tile;
    if (!ranges.has(piece)) ranges.set(piece, rangeOf(map, world, piece, layout.placesOf(piece)));
    return ranges.get(piece)!.steps[cell]! > 0;
  };

  let comparisons = 0;
  const landings = (by: Piece, to: Piece, cells: Int32Array): readonly Point[] => {
    const targets = layout.placesOf(to);
    const origins = targets.length > 0 ? cells.filter((cell) => meetsAt(by, cell)) : [];
    if (origins.length === 0) return [];
    comparisons += origins.length * targets.length;
    if (comparisons > COMPARISONS || to.once || to.motion || removed.has(to)) return targets;
    return Array.from(origins, (cell) => layout.pointOf(cell)).flatMap(
      (from) => nearest(from, by === to ? targets.filter((cell) => !samePlace(cell, from)) : targets) ?? [],
    );
  };

  const starts = new Set([layout.start, ...teleports.flatMap(({ by, to }) => (by ? [] : layout.placesOf(to)))]);
  for (const start of starts) {
    const added = flood.from(start);
    for (const { by, to } of teleports) if (by) for (const cell of landings(by, to, added)) starts.add(cell);
  }
  return flood;
}
