import { Fault } from '../base/fault';
import { limits } from '../base/limits';
import { withCommas } from '../base/numbers';
import type { Span } from '../base/span';
import { quote } from '../base/words';
import type { Local } from '../model/compiler';
import type { Play } from '../model/machine';
import type { Entry, Field, Value } from '../model/values';

/** A body, with the entry that it runs for if it is a field's. */
export interface Activation {
  readonly body: Body;
  readonly entry: Entry | undefined;
}

/** A call or a reading of a live field, written in a body. */
export interface Call {
  readonly callee: Body | Field;
  /** For a field, the entry that is asked, where that is known before play. */
  readonly entry?: Entry | 'this';
  /** Whether it is made each time that the body runs. */
  readonly isCertain: boolean;
  readonly at: Span;
}

export const nameOf = ({ body, entry }: Activation): string =>
  entry ? `${entry.kind.id}.${entry.id}.${body.name}` : body.name;

/** The message and the help for a circle, whose first activation is entered again after its last. */
export function describeCircle(circle: readonly Activation[]): [string, string] {
  const names = circle.map(nameOf);
  const shown = names.length > 12 ? [...names.slice(0, 6), '...', ...names.slice(-5)] : names;
  const isRoutine = circle[0]!.body.is === 'routine';
  return [
    `${quote(names[0]!)} ${isRoutine ? 'calls' : 'uses'} itself, in a cycle: \`${[...shown, names[0]].join(' -> ')}\`.`,
    isRoutine
      ? 'Break the circle: a routine cannot be entered while it runs. To repeat steps, use `while` or `for`.'
      : 'Break the circle: work it out from other values, or keep one of them as `state`.',
  ];
}

/** The bodies that are running. No prompt interrupts one, so all games of a pack can share this. */
export class CallStack {
  readonly active: Activation[] = [];
  depth = 0;
}

/** The code of a formula, a routine or a live field. It is compiled once, however many call or inherit it. */
export class Body<Result = unknown> {
  run!: (play: Play) => Result;
  /** How many operators, steps and the like it has inside each other. */
  height = 0;
  /** The local `this`. */
  self: Local | undefined;
  readonly parameters: Local[] = [];
  /** All that it has, with `self` and the parameters. */
  readonly locals: Local[] = [];
  readonly calls: Call[] = [];
  private running = 0;

  constructor(
    readonly is: 'formula' | 'routine' | 'live',
    readonly name: string,
    private readonly stack: CallStack,
  ) {}

  enter(play: Play, at: Span, args: readonly Value[], entry?: Entry): Result {
    const { stack, parameters, self } = this;
    play.spend(1, at);
    // It may be running for another entry, whose locals must be there again afterwards.
    const outer = this.running > 0 ? this.suspend(play, at, entry) : undefined;
    const depth = stack.depth + this.height + 1;
    if (depth > limits.calls) throw tooDeep(at);
    if (self) self.value = entry!;
    for (let index = 0; index < parameters.length; index++) parameters[index]!.value = args[index]!;
    stack.active.push({ body: this, entry });
    stack.depth = depth;
    this.running++;
    try {
      return this.run(play);
    } finally {
      this.running--;
      stack.depth = depth - this.height - 1;
      stack.active.pop();
      outer?.forEach((value, index) => (this.locals[index]!.value = value));
    }
  }

  /** A formula comes round again only through the fields of ever other entries, and those are watched. */
  private suspend(play: Play, at: Span, entry: Entry | undefined): Value[] {
    const { active } = this.stack;
    const first = this.is === 'formula' ? -1 : active.findIndex((each) => each.body === this && each.entry === entry);
    if (first >= 0) throw new Fault('cycle', at, ...describeCircle(active.slice(first)));
    play.spend((active.length + this.locals.length) >> 3, at);
    return this.locals.map(({ value }) => value);
  }
}

function tooDeep(at: Span): Fault {
  const message = `This passes the limit of ${withCommas(limits.calls)} calls, steps and operators inside each other.`;
  return new Fault('limit', at, message, 'Go through a long chain of entries with `while` or `for`.');
}
