import { runTests } from '@turnwright/playtest';
import type { Diagnostic, Pack } from '@turnwright/engine';
import type { PackFlags } from '../flags';
import { loadPack } from '../host/load';
import { Status } from '../report/failure';
import { printReport, type Format } from '../report/formats';
import { junitReport } from '../report/junit';
import { tally } from '../report/pretty';
import { painterFor } from '../report/style';
import { countOf, prettyResult, reported, summaryOf, type ReportedTest } from '../report/test-results';

interface Flags extends PackFlags {
  format: Format | 'junit';
  only?: string;
  all?: boolean;
  maxWork?: number;
  transcript?: boolean;
}

/** A test that does not fit the game is a warning of the load, and then a failure at the same place. */
function isSame(a: Diagnostic, b: Diagnostic): boolean {
  return a.code === b.code && a.file === b.file && a.line === b.line && a.column === b.column;
}

/** For people, each result is shown as soon as it is known. */
function runAll(pack: Pack, reference: string, flags: Flags): ReportedTest[] {
  const results: ReportedTest[] = [];
  const paint = painterFor(process.stdout);
  let began = performance.now();
  for (const result of runTests(pack, flags)) {
    const seconds = Math.round(performance.now() - began) / 1000;
    results.push(
      reported(result, seconds, { reference, with: flags.with, allowPlugins: flags.allowPlugins }, flags.all),
    );
    if (
      flags.format === 'pretty' &&
      (result.status !== 'skipped' || result.notes.length > 0 || flags.only !== undefined)
    )
      process.stdout.write(prettyResult(result, paint, flags.transcript));
    began = performance.now();
  }
  if (flags.format === 'pretty' && results.length > 0) process.stdout.write('\n');
  return results;
}

export async function run(reference: string, flags: Flags): Promise<number> {
  const { pack, diagnostics } = await loadPack(reference, { with: flags.with, allowPlugins: flags.allowPlugins });
  const results = pack ? runAll(pack, reference, flags) : [];
  const failed = countOf(results, 'failed');
  const failures = results.flatMap((result) => result.diagnostics);

  if (flags.format === 'junit')
    process.stdout.write(junitReport(pack?.id ?? reference, results, pack ? [] : diagnostics));
  else {
    const tests = results.map((result) => ({
      ...result,
      diagnostics: undefined,
      transcript: flags.transcript ? result.transcript : undefined,
    }));
    printReport(flags.format, {
      diagnostics: [
        ...diagnostics.filter((warning) => !failures.some((failure) => isSame(warning, failure))),
        ...failures,
      ],
      summary: pack ? summaryOf(results) : `No test was run, because the pack has ${tally(diagnostics)}.`,
      more: { passed: countOf(results, 'passed'), failed, skipped: countOf(results, 'skipped'), tests },
    });
  }
  return pack && failed === 0 ? Status.ok : Status.problem;
}
