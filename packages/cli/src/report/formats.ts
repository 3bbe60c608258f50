import type { Diagnostic } from '@turnwright/engine';
import { annotation } from './github';
import { jsonLine } from './json';
import { prettyDiagnostics } from './pretty';
import { sarifLog } from './sarif';
import { writeWorkflowCommands } from './standard-streams';
import { painterFor } from './style';

export type Format = 'pretty' | 'json' | 'github' | 'sarif';

export interface Report {
  diagnostics: readonly Diagnostic[];
  /** The last line for people. No text from content is in it. */
  summary: string;
  /** Further keys of the JSON. */
  more?: object;
}

export function printReport(format: Format, { diagnostics, summary, more }: Report): void {
  const { stdout } = process;
  if (format === 'json') stdout.write(jsonLine({ diagnostics, ...more }));
  else if (format === 'sarif') stdout.write(jsonLine(sarifLog(diagnostics)));
  else {
    if (format === 'github') writeWorkflowCommands(diagnostics.map(annotation).join(''));
    else stdout.write(prettyDiagnostics(diagnostics, painterFor(stdout)));
    stdout.write(`${summary}\n`);
  }
}
