import type { SeededDice } from '../../base/dice';
import type { Machine } from '../../model/machine';
import type { Pack } from '../../model/pack';
import { plainValue, type Entry, type Value } from '../../model/values';
import type { View } from '../../model/view';
import type { Tally } from '../tally';
import { savedCounts } from './counts';
import { SAVE_FORMAT, stampsOf, type Save } from './formats';

function fieldsOf(entry: Entry): Save['created'][string][number] {
  return Object.fromEntries(
    [...entry.kind.fields.values()].flatMap(({ id, index, code }) => {
      const stored = entry.fields[index]!;
      return (code ? (stored as Value[]) : [stored]).map((value) => [id, plainValue(value)]);
    }),
  );
}

/** The values come from the machine's view, since building them again doubles the cost of a turn in a large game. */
export function saveOf(
  pack: Pack,
  machine: Machine,
  view: View,
  { seed, turns }: Pick<Save, 'seed' | 'turns'>,
  tally?: Tally,
): Save {
  const { text, variables, entries, groups } = view;
  const { kinds, states } = machine.program;
  const created = kinds.map(
    (kind) => [kind.id, machine.entriesOf(kind).slice(kind.entries.length).map(fieldsOf)] as const,
  );
  const waiting = machine.waiting.toReversed();
  const hooks = waiting.flatMap(({ lastHook }, index) => (lastHook ? { waiting: index, ...lastHook } : []));
  return {
    format: SAVE_FORMAT,
    packs: stampsOf(pack),
    seed,
    turns,
    scene: machine.scene.id,
    waiting: waiting.map((scene) => (scene.resume === scene ? { prompt: scene.id } : scene.id)),
    ...(hooks.length > 0 && { hooks }),
    variables,
    entries,
    groups,
    created: Object.fromEntries(created.filter(([, list]) => list.length > 0)),
    once: [...machine.marks],
    ...savedCounts(machine, tally),
    plugins: Object.fromEntries(states.map((state, index) => [state.id, state.copy(machine.pluginState[index])])),
    charts: Object.fromEntries(machine.charts),
    dice: { game: (machine.dice as SeededDice).state, messages: (machine.messageDice as SeededDice).state },
    text: [...text],
    ...(view.styled && { styled: view.styled }),
    ...(view.stage && { stage: view.stage }),
    ...(machine.program.fields && { fields: { ...machine.program.fields } }),
    ...(machine.ending && { ending: machine.ending.id }),
  };
}
