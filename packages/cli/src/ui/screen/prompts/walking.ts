import type { PromptView } from '@turnwright/engine';
import type { Canvas, Line, Rect } from '../canvas';
import type { Key } from '../input';
import type { Hint } from '../widgets/chrome';
import type { Asking } from './asking';

/** Each choice of a walk in reading order, with its vi key, its digit on the number pad, and its other keys. */
const WAYS = [
  ['north_west', 'y', '7', 'home'],
  ['north', 'k', '8', 'up'],
  ['north_east', 'u', '9', 'page-up'],
  ['west', 'h', '4', 'left'],
  ['wait', '.', '5', 'middle', ' '],
  ['east', 'l', '6', 'right'],
  ['south_west', 'b', '1', 'end'],
  ['south', 'j', '2', 'down'],
  ['south_east', 'n', '3', 'page-down'],
] as const;

export function isWalk({ type, choices = [] }: PromptView): boolean {
  return type === 'walk' && choices.every(({ id }) => WAYS.some(([way]) => way === id));
}

/**
 * Walks by arrows, number pad, vi keys or clicks. `u` is both undo and vi's north-east, so it goes by the player's
 * hand: it walks until some other kind of key has walked or it has undone, and again after a vi key.
 */
export class Walking implements Asking {
  isOnViKeys = true;

  constructor(private readonly answer: (way: string) => void) {}

  height(): number {
    return 0;
  }

  /** A walk has no box, only a line for its question or a refusal. */
  draw(canvas: Canvas, box: Rect, _: string, lead: readonly Line[]): void {
    canvas.lines({ ...box, x: box.x + 2, width: box.width - 4 }, lead);
  }

  key({ name }: Key): boolean {
    const way = WAYS.find((keys: readonly string[]) => keys.indexOf(name) > 0);
    if (!way || (name === 'u' && !this.isOnViKeys)) return false;
    if (way[0] !== 'wait') this.isOnViKeys = name === way[1];
    this.answer(way[0]);
    return true;
  }

  /** One step in the nearest of the eight directions. */
  toward(dx: number, dy: number): void {
    const far = Math.max(Math.abs(dx), Math.abs(dy));
    const step = (distance: number): number => (2 * Math.abs(distance) >= far ? Math.sign(distance) : 0);
    this.isOnViKeys = false;
    this.answer(WAYS[3 * (step(dy) + 1) + step(dx) + 1]![0]);
  }

  hints(): Hint[] {
    return [
      [this.isOnViKeys ? 'arrows/1-9/hjklyubn' : 'arrows/1-9', 'walk'],
      ['.', 'wait', '.'],
    ];
  }
}
