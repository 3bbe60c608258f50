import { Fault } from '../base/fault';
import type { Span } from '../base/span';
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

/** Takes the sign of the divisor. */
function remainder(a: number, b: number): number {
  const rest = a % b;
  return rest !== 0 && rest < 0 !== b < 0 ? rest + b : rest + 0;
}

/** One closure for each operator, so that none decides at run time what it is. */
export function arithmetic(operator: Arithmetic, left: Run<number>, right: Run<number>, at: Span): Run<number> {
  switch (operator) {
    case '+':
      return (machine) => finite(left(machine) + right(machine), at);
    case '-':
      return (machine) => finite(left(machine) - right(machine), at);
    case '*':
      return (machine) => finite(left(machine) * right(machine), at);
    case '/':
      return (machine) => finite(left(machine) / divisor(right(machine), at), at);
    case '%':
      return (machine) => remainder(left(machine), divisor(right(machine), at));
  }
}

/** The same for `+=` and its like, where the left side is the value that is there. */
export function combine(operator: Arithmetic, a: number, b: number, at: Span): number {
  return finite(
    operator === '+' ? a + b : operator === '-' ? a - b : operator === '*' ? a * b : a / divisor(b, at),
    at,
  );
}
