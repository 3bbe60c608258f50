// Figures as an author reads them. An estimate never has more digits than it has earned.
import { percent } from '@turnwright/engine/base/numbers';
import { DEAD_END, GOAL } from '@turnwright/engine/runtime/scenario';
import { rangeInWords } from '@turnwright/playtest/solve/best-odds';
import { endingOf, type Measure } from './measures';
import type { Figure, Span } from './report';

export const numberInWords = (value: number, digits = 3): string =>
  value.toLocaleString('en', { maximumSignificantDigits: digits });

/** `99.999999%` is true, and hard to read. */
const share = (value: number, decimals: number): string =>
  value > 0.9999 && percent(value) !== '100%' ? 'over 99.99%' : percent(value, decimals);

export function chanceInWords({ is, value, low, high, isAverage }: Figure): string {
  if (is === 'range') return rangeInWords([low, high], 1);
  if (is === 'exact') return share(value, 1);
  if (isAverage) return `about ${numberInWords(value)}`;
  // That no simulated game did something does not show that none can.
  if (value === 0) return `under ${percent(Math.ceil(high * 1000) / 1000, 1)}`;
  if (value === 1) return `over ${percent(Math.floor(low * 1000) / 1000, 1)}`;
  return `about ${percent(value, value < 0.02 || value > 0.98 ? 1 : 0)}`;
}

/** Of an estimate: where the truth lies, 95 times in 100. */
export function marginInWords({ is, value, low, high, isAverage }: Figure): string | undefined {
  if (is !== 'estimate' || low === high) return undefined;
  if (isAverage) return `${numberInWords(low)} to ${numberInWords(high)}`;
  return value === 0 || value === 1 ? undefined : rangeInWords([low, high], low < 0.01 || high > 0.99 ? 1 : 0);
}

export const spanInWords = ([least, most]: Span): string =>
  [...new Set([share(least, 0), share(most, 0)])].join(' to ');

export const endingInWords = (id: string): string =>
  id === GOAL ? 'Your goal' : id === DEAD_END ? 'Nowhere left to go' : id;

export function measureInWords(measure: Measure): string {
  if (measure === 'best' || measure === 'win') return measure === 'best' ? 'Best play wins' : 'Random play wins';
  return measure === 'score' ? 'Random play scores' : `Ends as ${endingInWords(endingOf(measure))}`;
}
