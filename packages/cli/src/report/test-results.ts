import type { Diagnostic, TestResult } from '@turnwright/engine';
import { commandLine, commandToReproduce, packWords, type Call } from './reproduce';
import { counted, printable, type Paint } from './style';

export interface ReportedTest extends TestResult {
  seconds: number;
  /** Its failures, each with the name of the test and a command that shows it again. */
  diagnostics: Diagnostic[];
}

export const titleOf = ({ name, event }: TestResult): string => (event === undefined ? name : `${name} (${event})`);

function commandToRerun({ name, transcript }: TestResult, call: Call): string {
  return commandLine([...packWords('test', call), '--only', name, ...(transcript ? ['--transcript'] : [])]);
}

export function reported(result: TestResult, seconds: number, call: Call): ReportedTest {
  const diagnostics = result.failures.map(({ game, message, help, ...rest }) => ({
    ...rest,
    message: `${titleOf(result)}: ${message}`,
    help: `${help} To reproduce it: ${game ? commandToReproduce({ ...call, ...game }) : commandToRerun(result, call)}`,
  }));
  return { ...result, seconds, diagnostics };
}

const MARKS = { passed: ['green', 'pass'], failed: ['red', 'FAIL'], skipped: ['dim', 'skip'] } as const;

/** One line for a result, and below it the transcript if that is wanted. */
export function prettyResult(result: TestResult, paint: Paint, withTranscript = false): string {
  const [color, mark] = MARKS[result.status];
  const notes = result.notes.length > 0 ? paint('dim', `  [${printable(result.notes.join(', '))}]`) : '';
  const story = withTranscript ? (result.transcript ?? []).flatMap((text) => printable(text).split('\n')) : [];
  const lines = [
    `${paint(color, mark)}  ${printable(titleOf(result))}${notes}`,
    ...story.map((line) => `    | ${line}`),
  ];
  return `${lines.join('\n')}\n`;
}

export function countOf(results: readonly TestResult[], status: TestResult['status']): number {
  return results.filter((result) => result.status === status).length;
}

export function summaryOf(results: readonly TestResult[]): string {
  if (results.length === 0) return 'The pack has no tests. They go in a `tests` section: see docs/testing.md.';
  const failed = countOf(results, 'failed');
  const skipped = countOf(results, 'skipped');
  const passed = `${counted(countOf(results, 'passed'), 'test')} passed${failed > 0 ? ` and ${failed} failed` : ''}.`;
  return skipped > 0 ? `${passed} Skipped ${counted(skipped, 'test')} that a mod may rightly alter.` : passed;
}
