import { seedOfRun } from '@turnwright/engine/base/dice';
import { Fault } from '@turnwright/engine/base/fault';
import { settle } from '@turnwright/engine/runtime/flow';
import { takeAction } from '../../actions';
import type { Harness } from '../../harness';
import { Meter } from '@turnwright/engine/runtime/meter';
import type { Budget } from '../budget';
import { ints } from '../growing';
import { answersOf, type Replies } from './answers';
import { ByteTable } from './byte-table';
import { Codec, type Layout } from './codec';

/** The estimate must be this many times the limit. */
const MARGIN = 3;
const LONGEST_GAME = 100;
/** Two games may share all their states at once, so this many shared states are added to those that were seen. */
const DOUBT = 8 * LONGEST_GAME;
/** After this many states it gives up, unless at least half of them were met in one game only. */
const TRIAL_STATES = 5_000;
/** The share of the budget of play that it may take besides. */
const SHARE = 0.15;

/**
 * Whether random games show that there are far more states than the limit. With `a` states that were met in one game and
 * `b` in two, at least about a^2 / 2b were met in none (Chao's bound). That takes some 150,000 turns, where looking through
 * the states takes millions.
 */
export function isFarTooLarge(harness: Harness, layout: Layout, budget: Budget, replies: Replies | undefined): boolean {
  const meter = new Meter();
  const most = SHARE * budget.play.left;
  const codec = new Codec(harness.program, layout);
  const table = new ByteTable();
  const [lastGame, games] = [ints(), ints()];
  /** The states by how many games met them, up to three. */
  const met = [0, 0, 0, 0];
  for (let game = 0, turns = 0; meter.spent < most; game++) {
    const machine = harness.seeded(seedOfRun(1, game));
    try {
      settle(machine);
      for (let turn = 0; machine.question && turn < LONGEST_GAME && meter.spent < most; turn++, turns++) {
        machine.scene = machine.scene.resume;
        codec.write(machine);
        meter.spend(codec.writer.length);
        let state = table.find(codec.writer);
        if (state < 0) {
          state = table.add(codec.writer);
          lastGame.push(-1);
          games.push(0);
        }
        if (lastGame.data[state] !== game && games.data[state]! < 3) {
          met[games.data[state]!++]!--;
          met[games.data[state]!]!++;
        }
        lastGame.data[state] = game;
        const answers = answersOf(machine, budget, replies);
        if (answers.length === 0) break;
        const answer = answers[machine.dice.int(answers.length)]!;
        meter.charge(machine);
        takeAction(machine, machine.question.options?.[answer as number] ?? answer);
      }
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
    }
    meter.charge(machine);
    if (met[1]! ** 2 / (2 * (met[2]! + DOUBT)) > MARGIN * budget.states) return true;
    if (turns + game > TRIAL_STATES && met[1]! < (turns + game) / 2) return false;
  }
  return false;
}
