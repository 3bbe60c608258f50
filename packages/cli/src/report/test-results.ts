import type { Diagnostic } from '@turnwright/engine';
import type { TestFailure, TestResult } from '@turnwright/playtest';
import { commandLine, commandToReproduce, packWords, type Call } from './reproduce';
import { counted, printable, type Paint } from './style';

export interface ReportedTest extends TestResult {
  seconds: number;
  /** Its failures, each with the name of the test and a command that shows it again. */
  diagnostics: Diagnostic[];
}

export const titleOf = ({ name, event }: TestResult): string => (event === undefined ? name : `${name} (${event})`);

function commandToRerun({ name, transcript }: TestResult, call: Call, all: boolean): string {
  return commandLine([
    ...packWords('test', call),
    ...(all ? ['--all'] : []),
    '--only',
    name,
    ...(transcript ? ['--transcript'] : []),
  ]);
}

/** A pull request shows only the files that it changes, so a test that a mod broke is marked in the mod. */
function markedInMod({ inMod, ...failure }: Omit<TestFailure, 'game'>): Diagnostic {
  if (!inMod) return failure;
  const { severity, code, message, help, related = [], ...test } = failure;
  const others = related.filter(({ file, line }) => file !== inMod.file || line !== inMod.line);
  return { ...inMod, severity, code, message, help, related: [{ ...test, message: 'this check fails' }, ...others] };
}

export function reported(result: TestResult, seconds: number, call: Call, all = false): ReportedTest {
  const diagnostics = result.failures.map(({ game, message, help, ...rest }) => {
    const command = game ? commandToReproduce({ ...call, ...game }) : commandToRerun(result, call, all);
    return markedInMod({
      ...rest,
      message: `${titleOf(result)}: ${message}`,
      help: `${help} To reproduce it: ${command}`,
    });
  });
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
  const dropped = results.filter(({ status, notes }) => status === 'skipped' && notes.length > 0).length;
  const skipped = countOf(results, 'skipped') - dropped;
  return [
    `${counted(countOf(results, 'passed'), 'test')} passed${failed > 0 ? ` and ${failed} failed` : ''}.`,
    ...(dropped > 0 ? [`Skipped ${counted(dropped, 'test')} that a mod's patch dropped.`] : []),
    ...(skipped > 0
      ? [`Skipped ${counted(skipped, 'test')} that a mod may rightly alter. Add --all to run them.`]
      : []),
  ].join(' ');
}
