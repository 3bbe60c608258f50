import type { DiagnosticCode } from '../base/codes';
import type { Help } from '../base/diagnostic';

export interface Range {
  start: number;
  end: number;
}

export interface Name extends Range {
  is: 'name';
  name: string;
}

export type BinaryOperator =
  'or' | 'and' | '==' | '!=' | '<' | '<=' | '>' | '>=' | 'in' | 'not in' | '..' | '+' | '-' | '*' | '/' | '%';

export type Expression =
  | Name
  | (Range &
      /** Where a value should stand in text that has a syntax error. */
      (
        | { is: 'missing' }
        | { is: 'literal'; value: number | string | boolean }
        | { is: 'list'; items: Expression[] }
        | { is: 'comprehension'; item: Expression; name: Name; source: Expression; filter: Expression | undefined }
        | { is: 'property'; of: Expression; name: Name }
        | { is: 'index'; of: Expression; index: Expression }
        | { is: 'call'; of?: Expression; name: Name; args: Expression[] }
        | { is: 'unary'; operator: '-' | 'not'; operand: Expression }
        | { is: 'binary'; operator: BinaryOperator; left: Expression; right: Expression }
        | { is: 'conditional'; condition: Expression; then: Expression; otherwise: Expression }
      ));

export type Tree<Is extends Expression['is']> = Extract<Expression, { is: Is }>;

export const ASSIGNMENTS = ['=', '+=', '-=', '*=', '/='] as const;
export type AssignmentOperator = (typeof ASSIGNMENTS)[number];

export type Statement =
  | Tree<'call'>
  | { is: 'let'; name: Name; value: Expression }
  | { is: 'assignment'; target: Expression; operator: AssignmentOperator; value: Expression };

/** Text that is no expression, with the offsets of the part at fault. */
export class ParseError implements Range {
  readonly start: number;
  readonly end: number;

  constructor(
    at: Range,
    readonly message: string,
    readonly help: Help,
    readonly code: DiagnosticCode = 'expression-syntax',
  ) {
    this.start = at.start;
    this.end = at.end;
  }
}
