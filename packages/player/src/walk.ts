import type { PromptView } from '@turnwright/engine/play-api';

/** Each choice of a walk in reading order, with its keys: vi's, the number pad's, and others. `u` is undo, so `i` stands in. */
export const WAYS: readonly { id: string; keys: readonly string[] }[] = [
  { id: 'north_west', keys: ['y', '7', 'home'] },
  { id: 'north', keys: ['k', '8', 'up'] },
  { id: 'north_east', keys: ['i', '9', 'page-up'] },
  { id: 'west', keys: ['h', '4', 'left'] },
  { id: 'wait', keys: ['.', '5', 'middle', ' '] },
  { id: 'east', keys: ['l', '6', 'right'] },
  { id: 'south_west', keys: ['b', '1', 'end'] },
  { id: 'south', keys: ['j', '2', 'down'] },
  { id: 'south_east', keys: ['n', '3', 'page-down'] },
];

export function isWalk({ type, choices = [] }: PromptView): boolean {
  return type === 'walk' && choices.every(({ id }) => WAYS.some((way) => way.id === id));
}

/** The nearest of the eight directions. */
export function wayToward(dx: number, dy: number): string {
  const far = Math.max(Math.abs(dx), Math.abs(dy));
  const step = (distance: number): number => (2 * Math.abs(distance) >= far ? Math.sign(distance) : 0);
  return WAYS[3 * (step(dy) + 1) + step(dx) + 1]!.id;
}

/** The choice of a walk that a key stands for. */
export const wayOf = (key: string): string | undefined => WAYS.find(({ keys }) => keys.includes(key))?.id;
