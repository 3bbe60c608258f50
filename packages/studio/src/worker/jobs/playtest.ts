import { counted } from '@turnwright/engine/base/numbers';
import { GOAL } from '@turnwright/engine/runtime/scenario';
import { runTests, walkthrough, type TestResult } from '@turnwright/playtest';
import { findingsOf } from '../../odds/findings';
import type { Replay, Report, Scope } from '../../odds/report';
import type { Context } from '../context';
import { packOf, rated, simulated } from '../playtest/rating';

export const odds = (context: Context, { scope, obstacle }: { scope: Scope; obstacle?: Report['obstacle'] }): Report =>
  rated(packOf(context), scope, context.report, { isInFull: true, obstacle });

/** The smart bot's games, with all that it and the exploring bot have met. */
export function skilledOdds(context: Context, scope: Scope): Report {
  const explored = simulated(packOf(context), scope, 'explore', context.report);
  const report = simulated(packOf(context), scope, 'smart', context.report);
  return { ...report, ...findingsOf(report, explored) };
}

/** `impossible` is proved, and `not found` is not. */
export function walkthroughTo(
  context: Context,
  { scope, ending }: { scope: Scope; ending: string },
): Replay | 'impossible' | 'not found' {
  const { start, set, goal } = scope;
  const progress = (share: number): void => context.report({ share, words: 'Looking for a way there' });
  const aim = ending === GOAL ? { goal } : { to: ending };
  const found = walkthrough(packOf(context), { start, set, try: scope.try, ...aim, progress });
  if (!found.found) return found.impossible ? 'impossible' : 'not found';
  return {
    game: { start, set, seed: found.seed!, answers: found.answers },
    labels: found.steps.map(({ label }) => label),
  };
}

/** Those of `test`. The results so far are the `partial` of its progress. */
export function testResults(context: Context): TestResult[] {
  const results: TestResult[] = [];
  for (const result of runTests(packOf(context))) {
    results.push(result);
    context.report({ words: `Running the tests: ${counted(results.length, 'test')} so far`, partial: results });
  }
  return results;
}
