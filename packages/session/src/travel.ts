import type { Picture } from '@turnwright/engine/play';
import type { Session } from './session';

export interface Cell {
  x: number;
  y: number;
}

const isAt = (a: Cell | undefined, b: Cell): boolean => a?.x === b.x && a.y === b.y;

const threatAt = ({ threats }: Picture, cell: Cell): boolean | undefined => threats?.some((each) => isAt(each, cell));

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
    const { error, text, picture, prompt } = session.answer(step.answer);
    if (error || !isAt(picture?.focus, step) || picture!.title !== before.title) return false;
    if (text.length > 0 || prompt?.type !== 'walk') return isAt(step, to);
  }
  return route !== undefined;
}
