import type { Span } from '@turnwright/engine/base/span';
import { counted } from '@turnwright/engine/base/numbers';
import { quote } from '@turnwright/engine/base/words';
import { walkthrough } from '../walkthrough';
import type { TestBudget } from './budget';
import { findingOf, type Outcome } from './failure';
import type { Method, Trial } from '@turnwright/engine/test-section/model';

/** One search may take this part of a test's budget, so that `--max-work` lengthens it. */
const SEARCHES = 6;

/** Demands that some real game comes to each ending, or else that one is won. `at` is the key of the demand. */
export function checkReachable(
  { pack, scenario, seed, meter }: Trial,
  test: Extract<Method, { is: 'walkthrough' }>,
  at: Span,
  budget: TestBudget,
): Outcome {
  const outcome: Outcome = { findings: [], notes: [] };
  for (const ending of test.endings.length > 0 ? test.endings : [undefined]) {
    const to = ending?.value.id;
    const options = { ...scenario, to, ...(test.keepsSeed && { seed }) };
    const result = walkthrough(pack, { ...options, maxWork: Math.floor(Math.min(meter.left, budget.each / SEARCHES)) });
    meter.spend(result.searched.work);
    if (result.found) {
      outcome.notes.push(
        `${result.ending ?? 'the goal'} in ${counted(result.answers.length, 'answer')}, seed ${result.seed}`,
      );
      continue;
    }
    const wish = to === undefined ? (scenario.goal === undefined ? 'be won' : 'meet the goal') : `end as ${quote(to)}`;
    const furthest = result.furthest ? `; the furthest game came to ${quote(result.furthest.scene)}` : '';
    outcome.findings.push(
      findingOf({
        at: ending?.at ?? at,
        expected: `some game to ${wish}`,
        actual: result.impossible
          ? 'none can'
          : `none was found in ${counted(result.searched.turns, 'turn')}${furthest}`,
        help: result.impossible
          ? undefined
          : '`turnwright walkthrough` says how far the search comes. If the game can be won, show it with `play`.',
      }),
    );
  }
  return outcome;
}
