import { percent } from '@turnwright/engine/base/numbers';
import type { BestOdds } from './solution';

/** Best play as a row of a report has it: one figure, or else a range. */
export interface BestFigures {
  /** The chance of a win with the best play, where it is exact. */
  best?: number;
  /** Where only bounds could be proved for it. */
  bestRange?: [min: number, max: number];
}

export function figuresOf({ win, min, max }: BestOdds): BestFigures {
  return win === null ? { bestRange: [min, max] } : { best: win };
}

/** A range is rounded outwards, so that what is printed is proved too. */
export function rangeInWords([min, max]: readonly [number, number], decimals = 2, padded = false): string {
  const scale = 10 ** (decimals + 2);
  const ends =
    max < 1e-4 ? [min, max] : [Math.floor(min * scale + 1e-6) / scale, Math.ceil(max * scale - 1e-6) / scale];
  return ends.map((end) => percent(end, decimals, padded)).join(' to ');
}
