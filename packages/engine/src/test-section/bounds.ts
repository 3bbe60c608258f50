import type { Node } from '../base/node';
import { printNumber } from '../base/numbers';
import type { Problems } from '../base/problems';
import type { Span } from '../base/span';

export interface Bounds {
  readonly at: Span;
  readonly min: number;
  readonly max: number;
}

/** All that a count or a chance can be. */
export const COUNTS = [0, Infinity] as const;
export const CHANCES = [0, 1] as const;

export function readBounds(node: Node, problems: Problems, [least, most]: readonly number[] = []): Bounds | undefined {
  if (!node.usable) return undefined;
  const exactly = node.get('exactly');
  const min = exactly.number ?? node.get('min').number ?? -Infinity;
  const max = exactly.number ?? node.get('max').number ?? Infinity;
  if (exactly.usable && node.pairs.size > 1) {
    const help = 'Keep `exactly` for one value, or `min` and `max` for a range.';
    problems.error('conflicting-keys', exactly.head, '`exactly` does not go with `min` or `max`.', help);
  } else if (min > max) {
    const message = `\`min\` is above \`max\`, which is ${printNumber(max)}, so nothing could pass.`;
    problems.error('out-of-bounds', node.get('min'), message, 'Swap the two numbers.');
  } else if (min <= least! && max >= most! && node.values().every(({ usable }) => usable)) {
    const message = `Whatever \`${node.name}\` is, it is within these bounds, so this checks nothing.`;
    problems.error('out-of-bounds', node.head, message, 'Narrow them, or take this out.');
  }
  return { at: node.head, min, max };
}

/** What the solver promises, so that rounding never fails a value that is right on a bound. */
const TOLERANCE = 1e-9;

export function isWithin(value: number, { min, max }: Bounds): boolean {
  const slack = (bound: number): number => Math.min(0.5, TOLERANCE * Math.abs(bound) || 0);
  return value >= min - slack(min) && value <= max + slack(max);
}

/** "at least 4", "from 2 to 9". */
export function boundsInWords({ min, max }: Bounds, print: (value: number) => string = printNumber): string {
  if (min === max) return `exactly ${print(min)}`;
  if (min === -Infinity) return `at most ${print(max)}`;
  return max === Infinity ? `at least ${print(min)}` : `from ${print(min)} to ${print(max)}`;
}
