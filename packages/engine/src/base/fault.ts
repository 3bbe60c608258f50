import { fromPlugin, type AnyCode } from './codes';
import { diagnose, type Diagnostic, type Problem } from './diagnostic';
import { limits } from './limits';
import { withCommas } from './numbers';
import { fileAndLine, type Span } from './span';

/** A problem in content that shows only during play, such as a division by zero. The turn stops and is undone. */
export class Fault extends Error {
  override readonly name = 'Fault';
  readonly diagnostic: Diagnostic;
  /** @internal With its spans. */
  readonly problem: Problem;

  constructor(code: AnyCode, at: Span, message: string, help: string, related?: Problem['related']) {
    super(`${fileAndLine(at)}: ${message}`);
    this.problem = { code: fromPlugin(code), at, message, help, related };
    this.diagnostic = diagnose(this.problem);
  }
}

/** Too much work between two prompts. It is raised where the work ran out, and then moved to the loop to blame. */
export class WorkFault extends Fault {
  constructor(
    at: Span,
    readonly blamed = false,
    culprit = 'This',
    help = 'Make sure that every loop comes to an end, or spread the work over several turns.',
  ) {
    super(
      'limit',
      at,
      `${culprit} passed the limit of ${withCommas(limits.work)} units of work between two prompts.`,
      help,
    );
  }
}

export function sizeFault(at: Span, thing: string, parts: string): Fault {
  const limit = withCommas(limits.size);
  return new Fault(
    'limit',
    at,
    `This ${thing} would pass the limit of ${limit} ${parts}.`,
    `Keep it to ${limit} ${parts} or fewer.`,
  );
}
