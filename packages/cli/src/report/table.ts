import { percent } from '@turnwright/engine/base/numbers';
import { rangeInWords } from '@turnwright/playtest/solve/best-odds';
import stringWidth from 'string-width';
import type { Paint } from './style';

const BAR_WIDTH = 20;

/** A chance as a column of a table has it. */
export const odds = (chance: number): string => percent(chance, 2, true);

/** The same for best play, which may be only a range. */
export function bestOdds({ best, bestRange }: { best?: number | null; bestRange?: [number, number] }): string {
  return bestRange ? rangeInWords(bestRange, 2, true) : typeof best === 'number' ? odds(best) : '-';
}

export function bar(chance: number, paint: Paint): string {
  const full = Math.round(chance * BAR_WIDTH);
  return paint('cyan', '█'.repeat(full)) + paint('dim', '·'.repeat(BAR_WIDTH - full));
}

/** `sides` has an `l` or an `r` for each column. */
export function table(rows: string[][], sides: string): string[] {
  const widths = [...sides].map((_, column) =>
    rows.reduce((widest, row) => Math.max(widest, stringWidth(row[column] ?? '')), 0),
  );
  return rows.map((row) => {
    const cells = row.map((cell, column) => {
      const gap = ' '.repeat(widths[column]! - stringWidth(cell));
      return sides[column] === 'r' ? gap + cell : cell + gap;
    });
    return `  ${cells.join('  ')}`.trimEnd();
  });
}
