import { limits } from '../base/limits';
import type { Machine } from '../model/machine';
import type { Picture } from '../model/plugin';
import { runsOf, shownAs } from '../model/presenter';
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
  if (!machine.presenter) return { id, label: option.label(machine), enabled, ...(reason && { reason }) };
  const refusal = reason && shownAs('reason', reason, machine);
  return { id, ...shownAs('label', option.label(machine), machine), enabled, ...refusal };
}

function promptView(asked: Question, machine: Machine): PromptView {
  const { scene } = machine;
  const question = scene.question?.render(machine);
  const common = {
    type: asked.type,
    scene: scene.id,
    ...(question !== undefined && shownAs('question', question, machine)),
  };
  if (asked.options) return { ...common, choices: asked.options.map((option) => choiceView(option, machine)) };
  const { min, max, integer } = asked;
  return {
    ...common,
    ...(min !== undefined && { min }),
    ...(max !== undefined && { max }),
    ...(integer && { integer }),
  };
}

function translated(picture: Picture, machine: Machine): Picture {
  const legend = picture.legend.map((look) => (look.name ? { ...look, name: machine.translate(look.name) } : look));
  return { ...picture, title: machine.translate(picture.title), legend };
}

/** What was shown since the last answer. */
export type Passage = Pick<View, 'text' | 'styled'>;

export function passageOf({ output, presenter }: Machine): Passage {
  const text = output!;
  const styles = presenter?.styles;
  return styles?.length
    ? { text, styled: text.map((line, index) => runsOf({ text: line, runs: styles[index] })) }
    : { text };
}

/** The view of a machine that has a question or an ending. It can meet faults, as text is evaluated. */
export function viewOf(machine: Machine, text: string[], styled?: View['styled']): View {
  const { program, question, ending, score } = machine;
  machine.work = limits.work;
  machine.presenter?.reset();
  const view: View = { text, ...(styled && { styled }), ...stateOf(machine) };
  if (program.panels.length > 0) view.panels = program.panels.flatMap((panel) => panel.view(machine) ?? []);
  for (const draw of program.pictures) {
    const picture = view.picture ?? draw(machine);
    if (picture) view.picture = picture;
  }
  if (view.picture && machine.presenter) view.picture = translated(view.picture, machine);
  if (ending) view.ending = { id: ending.id, result: ending.result, ...(score !== undefined && { score }) };
  else view.prompt = promptView(question!, machine);
  for (const [key, caption] of ending?.captions ?? [])
    view.ending![key] = shownAs('text', caption.render(machine), machine).text;
  return view;
}
