import { limits } from '../base/limits';
import { cleanText, quote } from '../base/words';
import { ASSIGNMENTS, ParseError } from './syntax';
import type { AssignmentOperator, BinaryOperator, Expression, Name, Statement } from './syntax';
import { miswrittenNumber, readToken, unclosedText, unexpected, type Token } from './tokens';

const OR = 1;
const NOT = 3;
const COMPARISON = 4;
const UNARY = 8;
const POWERS = new Map(
  [['or'], ['and'], [], ['==', '!=', '<', '<=', '>', '>=', 'in', 'not'], ['..'], ['+', '-'], ['*', '/', '%']].flatMap(
    (operators, index) => operators.map((operator) => [operator, index + OR] as const),
  ),
);

/** A Pratt parser. It always gives a tree, with `missing` for any value that is not there. */
export class Parser {
  /** The first one: later ones mostly follow from it. */
  error: ParseError | undefined;
  private token: Token;
  private previousEnd = 0;
  private depth = 0;

  constructor(
    private readonly source: string,
    from = 0,
  ) {
    this.token = { is: 'end', text: '', start: from, end: from };
    this.advance();
  }

  /** The offset after the last token that is part of the tree. */
  get end(): number {
    return this.previousEnd;
  }

  /** An expression that takes up the whole text. */
  whole(): Expression {
    const expression = this.expression();
    if (this.token.is === 'end') return expression;
    const advice = this.is('for')
      ? 'Put brackets round a list that is made with `for`: `[a for a in list]`.'
      : 'Join values with an operator such as `+`, `==` or `and`, and put quotes round text.';
    this.fail('an operator', advice);
    return expression;
  }

  /** The inside of `${...}`, and the offset after its `}`. What follows is prose, so it is not read. */
  embedded(): { expression: Expression; end: number } {
    const expression = this.expression();
    if (!this.is('}')) this.fail('`}`', 'Close the `${` with a `}` after the expression.');
    return { expression, end: this.token.end };
  }

  /** `item in list`. */
  loop(): { name: Name; source: Expression } {
    const advice = 'Write a name, `in` and a list, as in `for: item in bag`.';
    const name = this.name(advice);
    this.expect('in', advice);
    return { name, source: this.whole() };
  }

  statement(): Statement {
    if (this.token.text === 'let' && /^\s+[\p{L}_]/u.test(this.source.slice(this.token.end))) {
      this.advance();
      const advice = 'Write a local as `let total = 0`.';
      const name = this.name(advice);
      this.expect('=', advice);
      return { is: 'let', name, value: this.whole() };
    }
    const target = this.postfix();
    if (target.is === 'call' && this.token.is === 'end') return target;
    const operator = this.token.text as AssignmentOperator;
    if (!ASSIGNMENTS.includes(operator)) {
      const advice =
        target.is === 'call'
          ? 'Give each call a step of its own, with nothing after it.'
          : 'A step assigns with `=`, `+=`, `-=`, `*=` or `/=`, as in `gold += 1`.';
      this.error ??= new ParseError(this.token, 'This step assigns nothing.', advice);
      return target.is === 'call' ? target : { is: 'assignment', target, operator: '=', value: this.missing() };
    }
    this.advance();
    return { is: 'assignment', target, operator, value: this.whole() };
  }

  private expression(): Expression {
    return this.nested(() => {
      const then = this.binary(OR);
      if (!this.accept('if')) return then;
      const condition = this.binary(OR);
      this.expect('else', 'Write both cases: `a if condition else b`.');
      const otherwise = this.expression();
      return { is: 'conditional', condition, then, otherwise, start: then.start, end: otherwise.end };
    });
  }

  private binary(least: number): Expression {
    const start = this.token.start;
    let left = this.prefix(least);
    let compared = false;
    for (;;) {
      const power = this.token.is === 'symbol' ? POWERS.get(this.token.text) : undefined;
      if (power === undefined || power < least) return left;
      if (power === COMPARISON && compared) {
        this.error ??= new ParseError(
          this.token,
          'Comparisons cannot be chained.',
          'Write two and join them: `1 < x and x < 9`.',
        );
      }
      compared = power === COMPARISON;
      let operator = this.advance().text;
      if (operator === 'not') {
        this.expect('in', 'Write `not` before the condition, or `!=` for "is not".');
        operator = 'not in';
      }
      const right = this.binary(power + 1);
      left = { is: 'binary', operator: operator as BinaryOperator, left, right, start, end: this.previousEnd };
    }
  }

  private prefix(least: number): Expression {
    if (!this.is('-') && !(this.is('not') && least <= NOT)) return this.postfix();
    const { text, start } = this.advance();
    const operand = this.nested(() => this.binary(text === '-' ? UNARY : NOT));
    return { is: 'unary', operator: text as '-' | 'not', operand, start, end: this.previousEnd };
  }

  private postfix(): Expression {
    const start = this.token.start;
    let of = this.primary();
    for (;;) {
      if (this.accept('.')) {
        // An entry may be called `in` or `true`, since nothing else can follow a dot.
        if (/^[a-z]/.test(this.token.text)) this.token.is = 'name';
        const name = this.name('Write the name of a field or an entry after the dot.');
        if (this.accept('(')) of = { is: 'call', of, name, args: this.items(')').items, start, end: this.previousEnd };
        else of = { is: 'property', of, name, start, end: name.end };
      } else if (this.accept('[')) {
        const index = this.expression();
        this.expect(']', 'Close the `[` with a `]`.');
        of = { is: 'index', of, index, start, end: this.previousEnd };
      } else return of;
    }
  }

  private primary(): Expression {
    const { is, text, start, end } = this.token;
    if (is === 'name') {
      const name = this.name('');
      if (!this.accept('(')) return name;
      return { is: 'call', name, args: this.items(')').items, start, end: this.previousEnd };
    }
    if (this.accept('(')) {
      const inner = this.expression();
      if (this.is('for')) this.fail('`)`', 'Write a list in square brackets: `[a for a in list]`.');
      this.expect(')', 'Close the `(` with a `)`.');
      return inner;
    }
    if (this.accept('[')) {
      const { items, comprehension } = this.items(']');
      return { ...(comprehension ? items[0]! : { is: 'list', items }), start, end: this.previousEnd };
    }
    if (is !== 'number' && is !== 'text' && text !== 'true' && text !== 'false') {
      const advice =
        text === 'not'
          ? 'Put brackets round the `not` and its condition.'
          : 'Write a number, a name, or text in quotes here.';
      this.fail('a value', advice);
      return this.missing();
    }
    const value = is === 'number' ? this.number() : is === 'text' ? cleanText(text).slice(1, -1) : text === 'true';
    this.advance();
    return { is: 'literal', value, start, end };
  }

  private number(): number {
    const { text, start } = this.token;
    // In `min(cost, 10,000)` the comma would quietly start another argument.
    const grouped = /^0\d\d$/.test(text) && this.source[start - 1] === ',' && miswrittenNumber(this.source, start);
    if (grouped) this.error ??= grouped;
    if (!Number.isFinite(Number(text)))
      this.error ??= new ParseError(
        this.token,
        `${quote(text)} is too large for a number.`,
        'Write a smaller one.',
        'bad-number',
      );
    return Number(text);
  }

  /** What stands between brackets: expressions with commas, or one comprehension. */
  private items(close: string): { items: Expression[]; comprehension?: boolean } {
    const items: Expression[] = [];
    while (!this.is(close)) {
      const item = this.expression();
      if (items.length === 0 && this.accept('for'))
        return { items: [this.comprehension(item, close)], comprehension: true };
      items.push(item);
      if (!this.accept(',')) break;
    }
    if (this.is('for')) this.fail(`\`${close}\``, 'Put brackets round the list: `[a for a in list]`.');
    this.expect(close, `Put commas between the items, and close them with \`${close}\`.`);
    return { items };
  }

  private comprehension(item: Expression, close: string): Expression {
    const advice =
      'Write a list from a list as `[a for a in list if condition]`, with its own brackets beside other arguments.';
    const name = this.name(advice);
    this.expect('in', advice);
    const source = this.nested(() => this.binary(OR));
    const filter = this.accept('if') ? this.nested(() => this.binary(OR)) : undefined;
    const end = this.previousEnd;
    this.expect(close, advice);
    return { is: 'comprehension', item, name, source, filter, start: item.start, end };
  }

  private nested(parse: () => Expression): Expression {
    if (this.depth > limits.nesting) {
      const message = `This expression passes the limit of ${limits.nesting} levels of nesting.`;
      this.error ??= new ParseError(this.token, message, 'Move parts of it into formulas or locals.', 'limit');
      this.token = readToken(this.source, this.source.length);
      return this.missing();
    }
    this.depth++;
    const expression = parse();
    this.depth--;
    return expression;
  }

  private name(advice: string): Name {
    if (this.token.is !== 'name') {
      const reserved = /^[a-z]/.test(this.token.text) && this.token.text !== 'in';
      this.fail('a name', reserved ? 'That word is reserved: choose another name.' : advice);
      return { ...this.missing(), is: 'name', name: '' };
    }
    const { text, start, end } = this.advance();
    return { is: 'name', name: text, start, end };
  }

  private missing(): Expression {
    return { is: 'missing', start: this.previousEnd, end: this.previousEnd };
  }

  private fail(wanted: string, advice: string): void {
    this.error ??= unexpected(this.token, this.source, wanted, advice);
  }

  private is(symbol: string): boolean {
    return this.token.is === 'symbol' && this.token.text === symbol;
  }

  private accept(symbol: string): boolean {
    return this.is(symbol) && Boolean(this.advance());
  }

  private expect(symbol: string, advice: string): void {
    if (!this.accept(symbol)) this.fail(`\`${symbol}\``, advice);
  }

  private advance(): Token {
    const token = this.token;
    this.previousEnd = token.end;
    this.token = readToken(this.source, token.end);
    if (this.token.is === 'unclosed') this.error ??= unclosedText(this.token);
    return token;
  }
}
