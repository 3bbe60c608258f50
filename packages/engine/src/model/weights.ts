import { Fault } from '../base/fault';
import type { Node } from '../base/node';
import { printNumber } from '../base/numbers';
import type { Span } from '../base/span';
import type { Compiler } from './compiler';
import type { Evaluate } from './scene';

/** A `weight`, which is 1 where none is written and never negative. */
export function compileWeight(node: Node, compiler: Compiler): Evaluate<number> {
  const known = node.kind === 'absent' ? 1 : node.number;
  const weight = compiler.query(node, 'number');
  if (known !== undefined && known < 0) {
    compiler.error(
      'out-of-bounds',
      node,
      `\`weight\` must be at least 0, but it is negative: \`${node.text}\`.`,
      'Write 0 for never, and a higher number for more often.',
    );
  }
  if (known !== undefined) return () => known;
  return (play) => {
    const value = weight!(play);
    if (value >= 0) return value;
    throw new Fault(
      'negative-weight',
      node,
      `This weight is negative: ${printNumber(value)}.`,
      'Keep it at 0 or above with `max(0, ...)`.',
    );
  };
}

export function checkTotal(total: number, at: Span): void {
  if (total === Infinity)
    throw new Fault(
      'not-finite',
      at,
      'These weights add up to a number too large to hold.',
      'Use smaller weights: only their proportions matter.',
    );
}
