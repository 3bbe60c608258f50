import { graphemes, type Game, type Picture } from '@turnwright/engine/play-api';
import type { Session } from './session';

export interface Cell {
  x: number;
  y: number;
}

const isAt = (a: Cell | undefined, b: Cell): boolean => a?.x === b.x && a.y === b.y;

const threatAt = ({ threats }: Picture, cell: Cell): boolean | undefined => threats?.some((each) => isAt(each, cell));

/** How far, in cells, `sightsOf` looks. */
const SIGHT = 40;

export const symbolAt = ({ rows }: Picture, { x, y }: Cell): string | undefined => graphemes(rows[y] ?? '')[x];

/** The cells near the player with something to go to, the nearest first. Walls and whatever is hostile are none. */
export function sightsOf(game: Game): Cell[] {
  const { rows, legend, focus, threats } = game.view().picture!;
  const named = new Set(legend.filter(({ name }) => name).map(({ symbol }) => symbol));
  const unsafe = new Set(threats?.filter(({ isNext }) => isNext).map(({ x, y }) => `${x} ${y}`));
  const cells: (Cell & { symbol: string; far: number })[] = [];
  for (let y = Math.max(0, focus!.y - SIGHT); y <= Math.min(rows.length - 1, focus!.y + SIGHT); y++) {
    graphemes(rows[y]!).forEach((symbol, x) => {
      const far = Math.hypot(x - focus!.x, y - focus!.y);
      if (named.has(symbol) && far > 0 && far <= SIGHT && !unsafe.has(`${x} ${y}`)) cells.push({ x, y, symbol, far });
    });
  }
  // The nearest of each symbol stands for the others, since a route may search the whole map.
  const isOpen = new Map<string, boolean>();
  return cells
    .sort((a, b) => a.far - b.far)
    .filter((cell) => {
      if (!isOpen.has(cell.symbol)) isOpen.set(cell.symbol, game.routeTo(cell) !== undefined);
      return isOpen.get(cell.symbol);
    });
}

/**
 * Walks to a cell of the map by ordinary answers. It stops short of a threatened cell, and as soon as there is something
 * to read; a cell next to the player is simply stepped on. Gives whether it arrived. Throws what `answer` does.
 */
export function travel(session: Session, to: Cell): boolean {
  const route = session.game.routeTo(to);
  session.error = route ? undefined : session.words('noWayThere');
  for (const step of route ?? []) {
    const before = session.view.picture!;
    if (route!.length > 1 && threatAt(before, step)) {
      session.error = session.words('dangerAhead');
      return false;
    }
    const { error, text, stage, picture, prompt } = session.answer(step.answer);
    if (error || !isAt(picture?.focus, step) || picture!.title !== before.title) return false;
    const isSeen = stage?.cues.some(({ type }) => type === 'image' || type === 'pause');
    if (text.length > 0 || isSeen || prompt?.type !== 'walk') return isAt(step, to);
  }
  return route !== undefined;
}
