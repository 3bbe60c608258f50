import type { Diagnostic } from '@turnwright/engine';
import { fromRepositoryRoot } from '../host/repository';
import { inFull } from './in-full';
import { printable } from './style';

const escaped = (text: string, special: RegExp): string => printable(text.replace(special, encodeURIComponent));

/** GitHub reads a path from the top of the checkout, whichever folder the step runs in. */
const fromCheckout = (file: string): string => (process.env.GITHUB_WORKSPACE && fromRepositoryRoot(file)) || file;

/** A workflow command that marks a line. It is one line long, so nothing in it can start another command. */
export function annotation(diagnostic: Diagnostic): string {
  const { severity, code, file, line, column, endLine, endColumn } = diagnostic;
  const properties = {
    file: fromCheckout(file),
    line,
    // GitHub takes columns only within one line.
    ...(endLine === line ? { col: column, endColumn } : { endLine }),
    title: code,
  };
  // GitHub shows ten annotations of a kind. The rest are only in the log, which drops their properties.
  const message = `${properties.file}:${line}:${column}: ${inFull(diagnostic)}`;
  const written = Object.entries(properties).map(([key, value]) => `${key}=${escaped(String(value), /[%\r\n:,]/g)}`);
  return `::${severity} ${written.join(',')}::${escaped(message, /[%\r\n]/g)}\n`;
}
