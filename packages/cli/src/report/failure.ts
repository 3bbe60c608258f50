import { Fault, SaveError, UsageError, type Diagnostic } from '@turnwright/engine/play-api';
import { BrokenPack } from '../host/load';
import { reportNotice, Status } from './notice';
import { prettyDiagnostics, tally } from './pretty';
import { painterFor } from './style';

export { reportNotice, Status };

/** On standard error, so that they never mix with a command's own output. */
export function reportDiagnostics(diagnostics: readonly Diagnostic[]): void {
  if (diagnostics.length > 0) process.stderr.write(prettyDiagnostics(diagnostics, painterFor(process.stderr)));
}

/** Tells the user why a command stopped, and gives the exit status. */
export function reportFailure(error: unknown): number {
  if (error instanceof BrokenPack) {
    reportDiagnostics(error.diagnostics);
    process.stderr.write(`The pack cannot be used: it has ${tally(error.diagnostics)}.\n`);
  } else if (error instanceof Fault) reportDiagnostics([error.diagnostic]);
  else if (error instanceof UsageError || error instanceof SaveError) reportNotice(error, 'error');
  else {
    const detail =
      error instanceof Error ? (process.env.TURNWRIGHT_DEBUG ? error.stack : error.message) : String(error);
    const help = 'This is a fault in Turnwright or a plugin. To see where, run it again with TURNWRIGHT_DEBUG=1.';
    reportNotice({ message: `Something went wrong: ${detail}`, help }, 'error');
  }
  return error instanceof UsageError ? Status.wrongCall : Status.problem;
}
