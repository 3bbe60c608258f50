import { placeOf, type Diagnostic, type Place } from '@turnwright/engine/base/diagnostic';
import type { Node } from '@turnwright/engine/base/node';
import type { Problems } from '@turnwright/engine/base/problems';
import { UsageError } from '@turnwright/engine/base/usage-error';
import { didYouMean, nearest, oneOf, quote } from '@turnwright/engine/base/words';
import type { Pack } from '@turnwright/engine/model/pack';
import type { Setup } from '@turnwright/engine/runtime/setup';
import { OverBudget } from '@turnwright/engine/runtime/meter';
import { withSettings } from '@turnwright/engine/runtime/settings';
import { TestBudget } from './budget';
import { compileTest } from '@turnwright/engine/test-section/compile';
import { checkExactly } from './exact';
import { findingOf, TEST_FAILED, type Outcome } from './failure';
import type { Test, Trial } from '@turnwright/engine/test-section/model';
import { droppedTests, placeInMod } from './mods';
import { playThrough } from './playthrough';
import { checkReachable } from './reachable';
import { checkSample } from './sampled';
import { writtenTests } from '@turnwright/engine/test-section/section';

export interface TestFailure extends Diagnostic {
  /** A game that shows the failure in ordinary play. There is none for odds, or once chance has been forced. */
  game?: Setup & { seed: number; answers: string[] };
  /** For a test of an earlier pack: the place in a mod that most likely broke it. */
  inMod?: Place;
}

export interface TestResult {
  name: string;
  /** With `each_event`, the event that this result is for. */
  event?: string;
  /** The id of the pack that has the test. */
  pack: string;
  file: string;
  line: number;
  /** A test is skipped if it is no rule and another pack is loaded after its own, or if a patch dropped it. */
  status: 'passed' | 'failed' | 'skipped';
  failures: TestFailure[];
  /** What was measured, or which mod dropped the test, in words. */
  notes: string[];
  /** Of a playthrough: all that was shown, with each answer after a `>`. */
  transcript?: string[];
}

export interface TestOptions {
  /** Runs only the tests with this in their name, in any letter case. */
  only?: string;
  /** Runs the tests of every pack, where otherwise those of all but the last are skipped unless they are rules. */
  all?: boolean;
  /** The units of work that each test may take; 2,000,000,000 if not given. All together may take three times that. */
  maxWork?: number;
}

const nameOf = (node: Node): string => node.get('name').text.replace(/\s+/g, ' ');

function selected(all: readonly Node[], only: string | undefined): readonly Node[] {
  if (only === undefined) return all;
  const found = all.filter((node) => nameOf(node).toLowerCase().includes(only.toLowerCase()));
  if (found.length > 0) return found;
  const names = all.map(nameOf);
  const guess = nearest(only, names);
  const others = names.length > 0 ? `Give a part of ${oneOf(names)}.` : 'The pack has no tests.';
  throw new UsageError(`No test has ${quote(only)} in its name.`, guess ? didYouMean(guess) : others);
}

function outcomeOf(trial: Trial, { method }: Test, node: Node, budget: TestBudget): Outcome {
  const written = node.get(method.is);
  const excess = budget.excess(written);
  if (excess) return { findings: [findingOf(excess)], notes: [] };
  try {
    trial.meter.spend(0);
    if (method.is === 'play') return playThrough(trial, method.steps, written.head);
    if (method.is === 'walkthrough') return checkReachable(trial, method, written.head, budget);
    return method.is === 'solve' ? checkExactly(trial, method) : checkSample(trial, method.demands, method.sample);
  } catch (error) {
    if (!(error instanceof OverBudget)) throw error;
    return { findings: [findingOf(budget.overrun(trial.meter, written.head))], notes: [] };
  }
}

/** A test that sets fields plays a pack that is linked afresh, so what it names is looked up again in that. */
function compiled(pack: Pack, node: Node, problems: Problems): { test: Test | undefined; played: Pack } {
  const compileFor = ({ program }: Pack): Test | undefined => compileTest(node, { program, problems, isSound: true });
  const test = compileFor(pack);
  try {
    const played = test && problems.errorCount === 0 ? withSettings(pack, test.scenario.set) : pack;
    return { test: played === pack ? test : compileFor(played), played };
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    problems.error('bad-value', node.get('set').head, error.message, error.help);
    return { test, played: pack };
  }
}

function* resultsOf(
  pack: Pack,
  node: Node,
  all: boolean,
  droppedBy: string | undefined,
  budget: TestBudget,
): Generator<TestResult> {
  const { folder } = node.file;
  const { file, line } = placeOf(node.get('name').head);
  const owner = pack.packs.find((info) => info.folder === folder)!.id;
  const about = { name: nameOf(node), pack: owner, file, line, failures: [], notes: [] };
  const isInherited = folder !== pack.packs.at(-1)!.folder;
  const isRule = node.get('rule').boolean;
  if (droppedBy) return yield { ...about, status: 'skipped', notes: [`dropped by the mod ${quote(droppedBy)}`] };
  if (isInherited && !isRule && !all) return yield { ...about, status: 'skipped' };
  const blamed = (failure: TestFailure): TestFailure =>
    isInherited ? { ...failure, inMod: placeInMod(pack, node, failure.related ?? [], failure.message) } : failure;

  const problems = pack.program.model.problems.fresh();
  const { test, played } = compiled(pack, node, problems);
  if (!test || problems.errorCount > 0) {
    const help = `Every mod of ${quote(owner)} is held to this rule, so it must keep what the rule names.`;
    const failures = problems.list().map((problem) => ({
      ...problem,
      ...(isInherited &&
        isRule && { code: TEST_FAILED, message: `The rule cannot be checked. ${problem.message}`, help }),
    }));
    return yield { ...about, status: 'failed', failures: failures.map(blamed) };
  }

  const meter = budget.meter();
  for (const scene of test.deck?.events.map((event) => event.scene) ?? [undefined]) {
    const event = scene?.id;
    // The author of a mod needs a place in the mod, since the test stands in its base.
    const nearEvent = scene && [{ ...placeOf(scene.at), message: 'from this event' }];
    const setup = { start: event ?? test.scenario.start, set: test.scenario.set };
    const scenario = { ...test.scenario, ...setup };
    const { findings, ...seen } = outcomeOf({ pack: played, scenario, seed: test.seed, meter }, test, node, budget);
    const failures = findings.map(({ diagnostic, witness }) => ({
      ...diagnostic,
      related: diagnostic.related ?? nearEvent,
      help: diagnostic.help || 'Mend the game, or change the test if the game is right.',
      ...(witness && { game: { ...setup, ...witness } }),
    }));
    yield {
      ...about,
      event,
      status: failures.length > 0 ? 'failed' : 'passed',
      failures: failures.map(blamed),
      ...seen,
    };
  }
}

/** Runs a pack's tests, each when its result is asked for. Throws a UsageError if `only` matches none. */
export function* runTests(pack: Pack, { only, all = false, maxWork }: TestOptions = {}): Generator<TestResult> {
  const budget = new TestBudget(maxWork);
  const dropped = droppedTests(pack);
  for (const node of selected([...dropped.keys(), ...writtenTests(pack.program)], only))
    yield* resultsOf(pack, node, all, dropped.get(node), budget);
}
