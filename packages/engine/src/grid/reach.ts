import { BLOCKED, DEAD_END, Flood, OPEN } from './flood';
import { nearest, samePlace, type Point } from './geometry';
import type { Piece } from './pieces';
import type { GridMap, Teleport, World } from './world';

/** Past this much work on one map, a teleport is taken to lead to every one of its targets. */
const WORK = 5_000_000;

/** Where a piece can come to be: open to it are the cells that it crosses, and those that may ever be open. */
export function rangeOf(map: GridMap, world: World, piece: Piece, from: readonly Point[]): Flood {
  const flood = floodOver(map, world, (under) =>
    isWall(under, world) && !piece.motion?.crosses.has(under.id) ? BLOCKED : OPEN,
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
 * The cells that the player may come to. Every condition is taken to go the player's way, so what is out of reach here is out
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
  let work = 0;
  const meetsAt = (piece: Piece, cell: number): boolean => {
    if (turnsUp(piece)) return true;
    if (!piece.motion) return layout.tiles[cell] === piece.tile;
    if (!ranges.has(piece)) {
      work += layout.tiles.length;
      ranges.set(piece, rangeOf(map, world, piece, layout.placesOf(piece)));
    }
    return ranges.get(piece)!.steps[cell]! > 0;
  };

  /** Where a teleport leads from these cells. Undefined if that may be to any of its targets. */
  const landings = ({ by, to }: Teleport, cells: Int32Array): Point[] | undefined => {
    if (!by || (work += cells.length) > WORK) return undefined;
    const targets = layout.placesOf(to);
    const origins = cells.filter((cell) => meetsAt(by, cell));
    work += origins.length * targets.length;
    if (origins.length > 0 && (work > WORK || to.once || to.motion || removed.has(to))) return undefined;
    return Array.from(origins, (cell) => layout.pointOf(cell)).flatMap(
      (from) => nearest(from, by === to ? targets.filter((cell) => !samePlace(cell, from)) : targets) ?? [],
    );
  };

  const open = new Set(
    teleports.filter(({ by, to }) => layout.pieces.has(to) && (!by || layout.pieces.has(by) || turnsUp(by))),
  );
  const starts = new Set([layout.start]);
  for (const start of starts) {
    const added = flood.from(start);
    for (const teleport of added.length > 0 ? open : []) {
      const cells = landings(teleport, added);
      if (!cells) open.delete(teleport);
      for (const cell of cells ?? layout.placesOf(teleport.to)) starts.add(cell);
    }
  }
  return flood;
}
