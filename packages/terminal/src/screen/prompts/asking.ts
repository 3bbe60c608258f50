import type { Canvas, Line, Rect } from '../canvas';
import type { Key } from '../input';
import type { Skin } from '../skin';
import type { Styled } from '../styled';
import type { Hint } from '../widgets/chrome';

/** The way in which the player answers one prompt. */
export interface Asking {
  /** Whether it has more choices than deserve to be shown at once. */
  readonly isLong?: boolean;
  /** Its own lines within a box, below the question. It lays itself out more tightly if it would pass `room`. */
  height(skin: Skin, width: number, room?: number): number;
  draw(canvas: Canvas, box: Rect, title: Styled, lead: readonly Line[]): void;
  /** False for a key that is not its own. */
  key(key: Key): boolean;
  hints(skin: Skin): Hint[];
}
