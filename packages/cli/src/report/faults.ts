import type { FaultReport } from '@turnwright/terminal';
import { reportDiagnostics, Status } from './failure';
import { printable } from './style';

/** Writes them to standard error, and gives the exit status. */
export function reportFaults(faults: readonly FaultReport[]): number {
  for (const { diagnostic, command } of faults) {
    reportDiagnostics([diagnostic]);
    process.stderr.write(`To reproduce it:\n  ${printable(command)}\n`);
  }
  return faults.length > 0 ? Status.problem : Status.ok;
}
