import type { Diagnostic } from '@turnwright/engine';
import { relative, resolve, sep } from 'node:path';
import { isInside } from '../host/find-packs';
import { inFull } from './in-full';
import { printable } from './style';

const escaped = (text: string, special: RegExp): string => printable(text.replace(special, encodeURIComponent));

/** GitHub reads a path from the top of the checkout, whichever folder the step runs in. */
function fromCheckout(file: string): string {
  const checkout = process.env.GITHUB_WORKSPACE;
  return checkout && isInside(process.cwd(), checkout) ? relative(checkout, resolve(file)).split(sep).join('/') : file;
}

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
  const written = Object.entries(properties).map(([key, value]) => `${key}=${escaped(String(value), /[%\r\n:,]/g)}`);
  return `::${severity} ${written.join(',')}::${escaped(inFull(diagnostic), /[%\r\n]/g)}\n`;
}

/** In a job's log, `##[` starts a command anywhere in a line that is not one already. */
export function safeInJobLog(text: string): string {
  return process.env.GITHUB_ACTIONS ? text.replaceAll('##[', '## [') : text;
}
