import { add, divide, multiply, remainder } from '../base/decimals';
import { Fault } from '../base/fault';
import type { Span } from '../base/span';
import type { Play } from '../model/machine';
import type { Value } from '../model/values';
import type { Run } from './compiled';

export type Arithmetic = '+' | '-' | '*' | '/' | '%';

export function finite(value: number, at: Span): number {
  if (value - value === 0) return value;
  throw new Fault(
    'not-finite',
    at,
    'This number has grown too large to hold.',
    'Give the variable a `max`, or limit the value with `min(...)`.',
  );
}

function divisor(value: number, at: Span): number {
  if (value !== 0) return value;
  throw new Fault(
    'division-by-zero',
    at,
    'This divides by zero.',
    'Check the divisor first, as in `a / b if b != 0 else 0`.',
  );
}

/** One closure for each operator, so that none decides at run time what it is. */
export function arithmetic(operator: Arithmetic, left: Run<number>, right: Run<number>, at: Span): Run<number> {
  switch (operator) {
    case '+':
      return (machine) => finite(add(left(machine), right(machine)), at);
    case '-':
      return (machine) => finite(add(left(machine), -right(machine)), at);
    case '*':
      return (machine) => finite(multiply(left(machine), right(machine)), at);
    case '/':
      return (machine) => finite(divide(left(machine), divisor(right(machine), at)), at);
    case '%':
      return (machine) => remainder(left(machine), divisor(right(machine), at));
  }
}

/** The same for `+=` and its like, where the left side is the value that is there. */
export function combining(operator: Arithmetic, right: Run<number>, at: Span): (machine: Play, old: Value) => number {
  if (operator === '+') return (machine, old) => finite(add(old as number, right(machine)), at);
  if (operator === '-') return (machine, old) => finite(add(old as number, -right(machine)), at);
  if (operator === '*') return (machine, old) => finite(multiply(old as number, right(machine)), at);
  return (machine, old) => finite(divide(old as number, divisor(right(machine), at)), at);
}
