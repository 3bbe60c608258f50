import type { Node } from '@turnwright/engine/base/node';
import { withCommas } from '@turnwright/engine/base/numbers';
import type { Span } from '@turnwright/engine/base/span';
import { Meter, TURN_WORK } from '@turnwright/engine/runtime/meter';
import type { Miss } from './failure';

/** Some thirty times what the most demanding test of a bundled pack takes. */
const TEST_WORK = 2e9;
/** All the tests together may take as much as this many. */
const TESTS_A_JOB = 3;
/** The least work that each unit of these keys may come to. */
const LEAST_WORK = new Map([
  ['runs', TURN_WORK],
  ['or_simulate', TURN_WORK],
  ['max_states', 200],
]);

const RAISE = 'Only `--max-work` allows more.';

/** What each test and a whole job of them may take. Nothing in a pack can raise it. */
export class TestBudget {
  private last = new Meter();
  private spent = 0;

  constructor(readonly each = TEST_WORK) {}

  /** For the next test. */
  meter(): Meter {
    this.spent += this.last.spent;
    return (this.last = new Meter(Math.min(this.each, TESTS_A_JOB * this.each - this.spent)));
  }

  /** What a test's `solve` or `simulate` asks for that could never fit. */
  excess(method: Node): Miss | undefined {
    for (const [key, work] of LEAST_WORK) {
      const node = method.get(key);
      const most = Math.floor(this.each / work);
      if ((node.number ?? 0) <= most) continue;
      const expected = `\`${key}\` to be at most ${withCommas(most)}, which is all that the budget of a test allows`;
      return { at: node, expected, actual: `it is ${withCommas(node.number!)}`, help: `Ask for fewer. ${RAISE}` };
    }
    return undefined;
  }

  /** For a test whose meter has run out. */
  overrun({ limit }: Meter, at: Span): Miss {
    const isJob = limit < this.each;
    const amount = withCommas(isJob ? TESTS_A_JOB * this.each : this.each);
    return {
      at,
      expected: `${isJob ? 'all the tests together' : 'this test'} to keep to the budget of ${amount} units of work`,
      actual: isJob ? 'that is used up' : 'it takes more',
      help: `Play fewer or shorter games, or look for a turn that takes very many steps. ${RAISE}`,
    };
  }
}
