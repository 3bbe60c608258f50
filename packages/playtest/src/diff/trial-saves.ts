import { simulate } from '../simulate';
import { Unsolvable } from '../solve';
import { Budget } from '../solve/budget';
import { Explorer } from '../solve/explore/explore';
import { Harness } from '../harness';
import { diagnose, type Diagnostic, type Severity } from '@turnwright/engine/base/diagnostic';
import { SeededDice, streams } from '@turnwright/engine/base/dice';
import { Fault } from '@turnwright/engine/base/fault';
import { quote } from '@turnwright/engine/base/words';
import type { Machine } from '@turnwright/engine/model/machine';
import type { Pack } from '@turnwright/engine/model/pack';
import { Game } from '@turnwright/engine/runtime/game';
import { SaveError, type Notice, type Save } from '@turnwright/engine/runtime/stored/formats';
import { restoreMachine } from '@turnwright/engine/runtime/stored/restore';
import { saveOf } from '@turnwright/engine/runtime/stored/save';
import { stateOf } from '@turnwright/engine/runtime/view';
import { codeOf } from './save-rules';

/** Each search ends at this many states, or when their saves come to this many characters. */
const MOST_STATES = 3_000;
const MOST_CHARACTERS = 2_000_000;
const RUNS = 200;
const MOST_TURNS = 300;
const MOST_WORK = 1_500_000;
/** Each refusal looks for a like name among all that there are, and more of them would tell nothing new. */
const MOST_REFUSALS = 200;

class Enough extends Error {}

/** Saves from all over a game: every state of a small one, and those that a curious bot comes to in a large one. */
function savesOf(pack: Pack): Save[] {
  const saves = new Map<string, Save>();
  const dice = SeededDice.from(1, streams.game);
  const gather = (search: (keep: (machine: Machine) => void) => void): boolean => {
    let characters = 0;
    try {
      search((machine) => {
        const view = { ...stateOf(machine), text: [] };
        const save = saveOf(pack, machine.copy(dice, dice), view, { seed: 1, turns: 0 });
        const text = JSON.stringify(save);
        if (saves.has(text)) return;
        saves.set(text, save);
        if ((characters += text.length) > MOST_CHARACTERS) throw new Enough();
      });
      return true;
    } catch (error) {
      if (error instanceof Enough || error instanceof Unsolvable) return false;
      throw error;
    }
  };
  gather((watch) => new Explorer(new Harness(pack, {}), new Budget(MOST_STATES), { watch, keepsAll: true }).explore());
  gather((watch) => simulate(pack, { bot: 'explore', runs: RUNS, maxTurns: MOST_TURNS, maxWork: MOST_WORK, watch }));
  return [...saves.values()];
}

/** Only the plugins' own words: what ids and types lose has been foreseen. */
function lossesInPlugins(pack: Pack, save: Save, all: readonly Notice[]): Notice[] {
  if (all.length === 0 || pack.program.states.length === 0) return [];
  const others = restoreMachine(pack, { ...save, plugins: {} }).warnings;
  return all.filter(({ message }) => !others.some((other) => other.message === message));
}

/**
 * Loads real saves of the old pack into the new one. That finds what no rule foresees: a prompt that faults in a state
 * that only the old game could reach, or a plugin that refuses its part. `isBroken` says that refusals are known of.
 */
export function trySaves(before: Pack, after: Pack, isBroken: boolean): Diagnostic[] {
  const found = new Map<string, Diagnostic>();
  const note = (severity: Severity, { message, help }: Notice): void => {
    const at = after.written.at(-1)!.header.get('id');
    const lead = severity === 'error' ? 'Some saves will not load.' : 'Some saves will lose something.';
    found.set(message, diagnose({ code: codeOf(severity), at, message: `${lead} ${message}`, help }, severity));
  };
  let refusals = 0;
  for (const save of savesOf(before)) {
    try {
      for (const loss of lossesInPlugins(after, save, Game.restore(after, save).warnings)) note('warning', loss);
    } catch (error) {
      if (error instanceof Fault) {
        const { code, file, line, message, help } = error.diagnostic;
        const which = save.ending === undefined ? `at ${quote(save.scene)}` : `that ended as ${quote(save.ending)}`;
        const key = `${code} ${line} ${file}`;
        if (!found.has(key))
          found.set(key, {
            ...error.diagnostic,
            code: codeOf('error'),
            message: `A save ${which} can meet a fault as it loads. ${message}`,
            help,
          });
      } else if (!(error instanceof SaveError)) throw error;
      else if (++refusals > MOST_REFUSALS) break;
      else if (!isBroken) note('error', error);
    }
  }
  return [...found.values()];
}
