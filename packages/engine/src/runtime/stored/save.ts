import type { SeededDice } from '../../base/dice';
import type { Machine } from '../../model/machine';
import type { Pack } from '../../model/pack';
import { plainValue, type Entry } from '../../model/values';
import { stateOf } from '../view';
import { SAVE_FORMAT, stampsOf, type Save } from './formats';

function fieldsOf(entry: Entry): Save['created'][string][number] {
  return Object.fromEntries(
    [...entry.kind.fields.values()].map(({ id, index }) => [id, plainValue(entry.fields[index]!)]),
  );
}

export function saveOf(
  pack: Pack,
  machine: Machine,
  { seed, turns, text }: Pick<Save, 'seed' | 'turns' | 'text'>,
): Save {
  const { kinds, states } = machine.program;
  const created = kinds.map(
    (kind) => [kind.id, machine.entriesOf(kind).slice(kind.entries.length).map(fieldsOf)] as const,
  );
  return {
    format: SAVE_FORMAT,
    packs: stampsOf(pack),
    seed,
    turns,
    scene: machine.scene.id,
    waiting: machine.waiting.map((scene) => (scene.resume === scene ? { prompt: scene.id } : scene.id)).reverse(),
    ...stateOf(machine),
    created: Object.fromEntries(created.filter(([, entries]) => entries.length > 0)),
    once: [...machine.marks],
    plugins: Object.fromEntries(states.map((state, index) => [state.id, state.copy(machine.pluginState[index])])),
    charts: Object.fromEntries(machine.charts),
    dice: { game: (machine.dice as SeededDice).state, messages: (machine.messageDice as SeededDice).state },
    text: [...text],
    ...(machine.ending && { ending: machine.ending.id }),
  };
}
