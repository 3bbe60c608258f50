import { limits } from '../base/limits';
import type { Machine } from '../model/machine';
import type { Picture } from '../model/plugin';
import { presented } from '../model/presenter';
import type { Panel, PanelPlace } from '../model/program';
import { runsOf } from '../model/rich-text';
import type { Ending, Option, Question } from '../model/scene';
import { plainValue, type PlainValue, type Slot, type Value } from '../model/values';
import type { ChoiceView, EndingView, PanelView, Passage, PromptView, View } from '../model/view';

export type StateView = Pick<View, 'variables' | 'entries' | 'groups'>;

function named(
  slots: ReadonlyMap<string, Slot>,
  values: readonly Value[],
  into: Record<string, PlainValue>,
  offset = 0,
): Record<string, PlainValue> {
  for (const slot of slots.values()) into[slot.id] = plainValue(values[offset + slot.index]!);
  return into;
}

function entriesView(machine: Machine): View['entries'] {
  const view: View['entries'] = {};
  for (const kind of machine.program.kinds) {
    if (kind.state.size === 0) continue;
    const values = machine.entryState[kind.index]!;
    const byId: View['entries'][string] = (view[kind.id] = {});
    for (const { id, index } of machine.entriesOf(kind))
      byId[id] = named(kind.state, values, {}, index * kind.state.size);
  }
  return view;
}

function groupsView(machine: Machine): View['groups'] {
  const view: View['groups'] = {};
  for (const group of machine.program.groups)
    view[group.id] = machine.membersOf(group).map(({ entry, state }) => named(group.state, state, { type: entry.id }));
  return view;
}

/** All values by id, as both a view and a save have them. */
export function stateOf(machine: Machine): StateView {
  const variables = named(machine.program.variables, machine.variables, {});
  return { variables, entries: entriesView(machine), groups: groupsView(machine) };
}

function choiceView(option: Option, machine: Machine): ChoiceView {
  const { id, enabled } = option;
  const reason = enabled ? undefined : option.reason?.(machine);
  const refusal = reason ? presented(reason, machine) : undefined;
  const { text: label, runs } = presented(option.label(machine), machine);
  const view: ChoiceView = runs ? { id, label, styledLabel: runs, enabled } : { id, label, enabled };
  if (refusal?.text) view.reason = refusal.text;
  if (refusal?.runs) view.styledReason = refusal.runs;
  return view;
}

function promptView(asked: Question, machine: Machine): PromptView {
  const { scene } = machine;
  const view: PromptView = { type: asked.type, scene: scene.id };
  if (scene.question) {
    const { text, runs } = scene.question.present(machine);
    view.question = text;
    if (runs) view.styledQuestion = runs;
  }
  if (asked.options) view.choices = asked.options.map((option) => choiceView(option, machine));
  else {
    if (asked.min !== undefined) view.min = asked.min;
    if (asked.max !== undefined) view.max = asked.max;
    if (asked.integer) view.integer = asked.integer;
  }
  return view;
}

function endingView({ id, result, captions = [] }: Ending, machine: Machine): EndingView {
  const view: EndingView = { id, result };
  if (machine.score !== undefined) view.score = machine.score;
  for (const [key, caption] of captions) view[key] = caption.present(machine).text;
  return view;
}

function translated(picture: Picture, machine: Machine): Picture {
  const legend = picture.legend.map((look) => (look.name ? { ...look, name: machine.translate(look.name) } : look));
  return { ...picture, title: machine.translate(picture.title), legend };
}

export function passageOf({ output }: Machine): Passage {
  const text = output!.map((line) => line.text);
  return output!.some(({ runs }) => runs) ? { text, styled: output!.map(runsOf) } : { text };
}

export function panelViews(panels: readonly Panel[], place: PanelPlace, machine: Machine): PanelView[] {
  const views: PanelView[] = [];
  for (const panel of panels) {
    const view = panel.places.includes(place) && panel.view(machine);
    if (view) views.push(view);
  }
  return views;
}

/** The view of a machine that has a question or an ending. It can meet faults, as text is evaluated. */
export function viewOf(machine: Machine, { text, styled, stage }: Passage): View {
  const { variables, entries, groups } = stateOf(machine);
  const view: View = styled ? { text, styled, variables, entries, groups } : { text, variables, entries, groups };
  if (stage) view.stage = stage;
  return withSurroundings(view, machine);
}

/** All that a player is shown besides the passage. */
export type Surroundings = Omit<View, keyof Passage | keyof StateView>;

export function withSurroundings<Shown extends Surroundings>(view: Shown, machine: Machine): Shown {
  const { program, question, ending } = machine;
  machine.work = limits.work;
  machine.presenter?.reset();
  if (program.panels.length > 0) {
    view.panels = panelViews(program.panels, 'side', machine);
    const inMenu = panelViews(program.panels, 'menu', machine);
    if (inMenu.length > 0) view.menuPanels = inMenu;
  }
  for (const draw of program.pictures) {
    const picture = view.picture ?? draw(machine);
    if (picture) view.picture = picture;
  }
  if (view.picture && machine.presenter) view.picture = translated(view.picture, machine);
  if (ending) view.ending = endingView(ending, machine);
  else view.prompt = promptView(question!, machine);
  return view;
}
