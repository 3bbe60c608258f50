import type { Diagnostic } from '@turnwright/engine';
import { annotation, safeInJobLog } from './github';
import { jsonLine } from './json';
import { prettyDiagnostics } from './pretty';
import { sarifLog } from './sarif';
import { painterFor } from './style';

export type Format = 'pretty' | 'json' | 'github' | 'sarif';

export interface Report {
  diagnostics: readonly Diagnostic[];
  /** The last line for people. No text from content is in it. */
  summary: string;
  /** Further keys of the JSON. */
  more?: object;
}

export function formatReport(format: Format, { diagnostics, summary, more }: Report): string {
  switch (format) {
    case 'pretty':
      return `${safeInJobLog(prettyDiagnostics(diagnostics, painterFor(process.stdout)))}${summary}\n`;
    case 'json':
      return jsonLine({ diagnostics, ...more });
    case 'github':
      return `${diagnostics.map(annotation).join('')}${summary}\n`;
    case 'sarif':
      return jsonLine(sarifLog(diagnostics));
  }
}
