import type { Program } from '../../model/program';
import { readChoice, readReply } from '../../runtime/answers';
import type { Setup } from '../../runtime/setup';
import { workOfTurn } from '../actions';
import { keyOfFault } from '../simulate/report';
import { GameRunner, type Player, type Watch } from '../simulate/game-runner';
import type { Finding } from '../solve';
import type { Witness } from './failure';

/** Some tenths of a second. */
const SEARCH_WORK = 2_000_000;

/** Looks for a seed on which the solver's answers meet its fault. Where the dice must fall very rarely, none is found. */
export function witnessOf(
  program: Program,
  setup: Setup,
  { diagnostic, steps, byChance }: Finding,
  watch: Watch,
): Witness | undefined {
  const answers = steps.map(({ answer }) => answer);
  if (!byChance) return { seed: 1, answers };
  // No one game can show that there is no way out.
  if (diagnostic.code === 'trap') return undefined;

  const runner = new GameRunner(program, setup, answers.length, watch);
  let work = SEARCH_WORK;
  for (let seed = 1; work > 0; seed++) {
    let next = 0;
    const player: Player = {
      answer(machine, question) {
        work -= workOfTurn(machine);
        const input = answers[next++]!;
        const reading = question.options ? readChoice(question, input, machine) : readReply(question, input, machine);
        return 'answer' in reading ? reading.answer : undefined;
      },
    };
    const spent = workOfTurn(runner.play(seed, player));
    work -= spent;
    const met = runner.fault?.diagnostic;
    if (met?.message === diagnostic.message && keyOfFault(met) === keyOfFault(diagnostic)) return { seed, answers };
  }
  return undefined;
}
