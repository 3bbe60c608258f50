import type { Diagnostic, Place } from '@turnwright/engine';
import { createRequire } from 'node:module';
import { printable, unpainted, type Paint } from './style';

const oneLine = (text: string): string => printable(text).replaceAll('\n', ' ');
const shown = (source: string): string => printable(source).replaceAll('\t', '    ');

/** Every command imports this file, and string-width is slow to load, so it waits for text that needs it. */
function stringWidth(text: string): number {
  if (/^[ -~]*$/.test(text)) return text.length;
  return (createRequire(import.meta.url)('string-width') as typeof import('string-width')).default(text);
}

/** The place, its line, and a mark under the part at fault. */
function frame(place: Place, gutter: number, mark: (width: number) => string, paint: Paint): string[] {
  const { file, line, column, endLine, endColumn, excerpt, excerptColumn = 1 } = place;
  const margin = (text: string): string => paint('blue', `${text.padStart(gutter)} |`);
  const heading = `${paint('blue', `${' '.repeat(gutter)}-->`)} ${oneLine(file)}:${line}:${column}`;
  if (excerpt.trim() === '') return [heading];
  const cut = excerptColumn > 1 ? '...' : '';
  const before = cut + shown(excerpt.slice(0, column - excerptColumn));
  const marked = shown(excerpt.slice(column - excerptColumn, endLine === line ? endColumn - excerptColumn : undefined));
  const underline = ' '.repeat(stringWidth(before)) + mark(Math.max(1, stringWidth(marked)));
  return [heading, margin(''), `${margin(String(line))} ${cut}${shown(excerpt)}`, `${margin('')} ${underline}`];
}

/** What is wrong, a frame that shows where, and what to write. */
export function prettyDiagnostic(diagnostic: Diagnostic, paint: Paint = unpainted): string {
  const { severity, code, message, help, related = [] } = diagnostic;
  const color = severity === 'error' ? 'red' : 'yellow';
  const gutter = Math.max(...[diagnostic, ...related].map(({ line }) => String(line).length));
  return [
    `${paint(['bold', color], `${severity}[${oneLine(code)}]`)}: ${paint('bold', oneLine(message))}`,
    ...frame(diagnostic, gutter, (width) => paint(['bold', color], '^'.repeat(width)), paint),
    ...related.flatMap((other) =>
      frame(other, gutter, (width) => paint('blue', `${'-'.repeat(width)} ${oneLine(other.message)}`), paint),
    ),
    `${paint('blue', `${' '.repeat(gutter)} =`)} ${paint('bold', 'help')}: ${oneLine(help)}`,
  ].join('\n');
}

export function prettyDiagnostics(diagnostics: readonly Diagnostic[], paint: Paint = unpainted): string {
  return diagnostics.map((diagnostic) => `${prettyDiagnostic(diagnostic, paint)}\n\n`).join('');
}

export { tally } from '@turnwright/engine/base/tally';
