import { Fault, graphemes, type Game, type Picture } from '@turnwright/engine/play-api';
import type { Session } from './session';
import { wayToward } from './walk';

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

const SIDES = [
  [0, -1],
  [-1, 0],
  [1, 0],
  [0, 1],
] as const;

/** What the player would be told on walking up to a cell and into it, such as that a door is locked. */
function obstacleAt(game: Game, to: Cell): string | undefined {
  const { focus, title } = game.view().picture!;
  const isBeside = Math.max(Math.abs(to.x - focus!.x), Math.abs(to.y - focus!.y)) === 1;
  const routes = isBeside ? [[]] : SIDES.map(([dx, dy]) => game.routeTo({ x: to.x + dx, y: to.y + dy }));
  const [route] = routes.filter((each) => each !== undefined).sort((a, b) => a.length - b.length);
  if (!route) return undefined;
  const trial = game.fork();
  try {
    for (const { answer } of route) trial.answer(answer);
  } catch (error) {
    if (error instanceof Fault) return undefined;
    throw error;
  }
  const { picture, prompt } = trial.view();
  const from = route.at(-1) ?? focus!;
  if (picture?.title !== title || !isAt(picture.focus, from)) return undefined;
  return prompt?.choices?.find(({ id }) => id === wayToward(to.x - from.x, to.y - from.y))?.reason;
}

/**
 * Walks to a cell of the map by ordinary answers. It stops short of a threatened cell, and as soon as there is something
 * to read; a cell next to the player is simply stepped on. Gives whether it arrived. Throws what `answer` does.
 */
export function travel(session: Session, to: Cell): boolean {
  const route = session.game.routeTo(to);
  session.refuse(route ? undefined : () => ({ error: obstacleAt(session.game, to) ?? session.words('noWayThere') }));
  for (const step of route ?? []) {
    const before = session.view.picture!;
    if (route!.length > 1 && threatAt(before, step)) {
      session.refuse(() => ({ error: session.words('dangerAhead') }));
      return false;
    }
    const { error, text, stage, picture, prompt } = session.answer(step.answer);
    if (error || !isAt(picture?.focus, step) || picture!.title !== before.title) return false;
    const isSeen = stage?.cues.some(({ type }) => type === 'image' || type === 'pause');
    if (text.length > 0 || isSeen || prompt?.type !== 'walk') return isAt(step, to);
  }
  return route !== undefined;
}
