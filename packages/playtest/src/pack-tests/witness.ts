import { actionFor } from '../actions';
import { Harness } from '../harness';
import { keyOfFault } from '../simulate/report';
import { GameRunner, type Watch } from '../simulate/game-runner';
import type { Finding } from '../solve';
import type { Witness } from './failure';
import type { Trial } from '@turnwright/engine/test-section/model';

/** Some tenths of a second. */
const SEARCH_WORK = 2_000_000;

/** Looks for a seed on which the solver's answers meet its fault. Where the dice must fall very rarely, none is found. */
export function witnessOf(
  { pack, scenario }: Trial,
  { diagnostic, steps, byChance }: Finding,
  watch: Watch,
): Witness | undefined {
  const answers = steps.map(({ answer }) => answer);
  if (!byChance) return { seed: 1, answers };
  // No one game can show that there is no way out.
  if (diagnostic.code === 'trap') return undefined;

  const runner = new GameRunner(new Harness(pack, scenario), answers.length, watch);
  for (let seed = 1; runner.meter.spent < SEARCH_WORK; seed++) {
    let next = 0;
    runner.play(seed, { answer: (machine, question) => actionFor(machine, question, answers[next++]!) });
    const met = runner.fault?.diagnostic;
    if (met?.message === diagnostic.message && keyOfFault(met) === keyOfFault(diagnostic)) return { seed, answers };
  }
  return undefined;
}
