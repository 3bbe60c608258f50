import { limits } from '../base/limits';
import type { Machine } from '../model/machine';
import type { Option, Question } from '../model/scene';
import { plainValue, type PlainValue, type Slot, type Value } from '../model/values';
import type { ChoiceView, PromptView, View } from '../model/view';

export type StateView = Pick<View, 'variables' | 'entries' | 'groups'>;

function named(
  slots: readonly Slot[],
  values: readonly Value[],
  into: Record<string, PlainValue>,
  offset = 0,
): Record<string, PlainValue> {
  for (const slot of slots) into[slot.id] = plainValue(values[offset + slot.index]!);
  return into;
}

/** All values by id, as both a view and a save have them. */
export function stateOf(machine: Machine): StateView {
  const { variables, kinds, groups } = machine.program;
  const state: StateView = {
    variables: named([...variables.values()], machine.variables, {}),
    entries: {},
    groups: {},
  };
  for (const kind of kinds.filter((each) => each.state.size > 0)) {
    const slots = [...kind.state.values()];
    const values = machine.entryState[kind.index]!;
    state.entries[kind.id] = Object.fromEntries(
      machine.entriesOf(kind).map(({ id, index }) => [id, named(slots, values, {}, index * slots.length)]),
    );
  }
  for (const group of groups) {
    const slots = [...group.state.values()];
    state.groups[group.id] = machine
      .membersOf(group)
      .map((member) => named(slots, member.state, { type: member.entry.id }));
  }
  return state;
}

function choiceView(option: Option, machine: Machine): ChoiceView {
  const { id, enabled } = option;
  const reason = enabled ? undefined : option.reason?.(machine);
  return { id, label: option.label(machine), enabled, ...(reason && { reason }) };
}

function promptView(asked: Question, machine: Machine): PromptView {
  const { scene } = machine;
  const question = scene.question?.render(machine);
  const common = { type: asked.type, scene: scene.id, ...(question !== undefined && { question }) };
  if (asked.options) return { ...common, choices: asked.options.map((option) => choiceView(option, machine)) };
  const { min, max, integer } = asked;
  return {
    ...common,
    ...(min !== undefined && { min }),
    ...(max !== undefined && { max }),
    ...(integer && { integer }),
  };
}

/** The view of a machine that has a question or an ending. It can meet faults, as text is evaluated. */
export function viewOf(machine: Machine, text: string[]): View {
  const { program, question, ending, score } = machine;
  machine.work = limits.work;
  const view: View = { text, ...stateOf(machine) };
  if (program.panels.length > 0) view.panels = program.panels.flatMap((panel) => panel.view(machine) ?? []);
  for (const draw of program.pictures) {
    const picture = view.picture ?? draw(machine);
    if (picture) view.picture = picture;
  }
  if (ending) view.ending = { id: ending.id, result: ending.result, ...(score !== undefined && { score }) };
  else view.prompt = promptView(question!, machine);
  return view;
}
