import type { Diagnostic } from '@turnwright/engine';
import { reportDiagnostics, Status } from '../report/failure';
import { printable } from '../report/style';

/** A fault met in play, with a command that meets it again. */
export interface FaultReport {
  diagnostic: Diagnostic;
  command: string;
}

/** Writes them to standard error, and gives the exit status. */
export function reportFaults(faults: readonly FaultReport[]): number {
  for (const { diagnostic, command } of faults) {
    reportDiagnostics([diagnostic]);
    process.stderr.write(`To reproduce it:\n  ${printable(command)}\n`);
  }
  return faults.length > 0 ? Status.problem : Status.ok;
}
