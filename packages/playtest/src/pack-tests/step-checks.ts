import { printNumber } from '@turnwright/engine/base/numbers';
import { quote } from '@turnwright/engine/base/words';
import type { Machine } from '@turnwright/engine/model/machine';
import type { View } from '@turnwright/engine/model/view';
import { boundsInWords, isWithin } from '@turnwright/engine/test-section/bounds';
import type { ChoiceChecks } from './choice-checks';
import { conditionMiss, whereabouts, type Miss } from './failure';
import type { PlayStep } from '@turnwright/engine/test-section/model';

/** A playthrough between two answers. */
export interface Moment {
  machine: Machine;
  /** Its text is that of all the answers of the last step that had any. */
  view: View;
  /** Why the answers of this step were refused. */
  reasons: string[];
  choices: ChoiceChecks;
}

const LONGEST_QUOTE = 400;
const spaced = (text: string): string => text.normalize().replace(/\s+/g, ' ').trim();

/** The descriptions of the pictures and the sounds that the steps have cued, which is how a terminal shows them. */
function cuedIn({ cues = [], program }: Moment['machine']): string[] {
  return cues.flatMap((cue) => {
    const [kind, id] =
      cue.type === 'speech'
        ? ['images', cue.portrait]
        : cue.type === 'pause'
          ? []
          : [cue.type === 'sound' || cue.type === 'music' ? 'sounds' : 'images', cue.id];
    return (
      (program.kinds
        .find((each) => each.id === kind)
        ?.byId.get(id ?? '')
        ?.field('description') as string | undefined) ?? []
    );
  });
}

function screenOf({
  view: { text, prompt, panels = [], menuPanels = [], picture },
  reasons,
  machine,
}: Moment): string[] {
  return [
    ...reasons,
    ...text,
    ...cuedIn(machine),
    prompt?.question,
    ...(prompt?.choices ?? []).flatMap(({ label, reason }) => [label, reason]),
    ...[...panels, ...menuPanels].flatMap(({ title, rows }) => [
      title,
      ...rows.map((row) =>
        row.type === 'text' ? (row.image ? (row.label ?? row.text) : row.text) : `${row.label}: ${row.text}`,
      ),
    ]),
    ...(picture ? [picture.title, picture.caption, ...picture.rows] : []),
  ].flatMap((line) => (line ? spaced(line) : []));
}

function quoted(text: string): string {
  return `"${text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}...` : text}"`;
}

function* placeMisses({ at, ending, score }: PlayStep, { machine }: Moment): Generator<Miss> {
  const actual = whereabouts(machine);
  if (at && (machine.ending || machine.scene.id !== at.value.id))
    yield { at: at.at, expected: `to be at ${quote(at.value.id)}`, actual };
  if (ending && (machine.ending?.own ?? machine.ending) !== ending.value)
    yield { at: ending.at, expected: `the ending ${quote(ending.value.id)}`, actual };
  else if (score && (machine.score === undefined || !isWithin(machine.score, score))) {
    yield {
      at: score.at,
      expected: `a score of ${boundsInWords(score)}`,
      actual: machine.score === undefined ? `there is none: ${actual}` : `it is ${printNumber(machine.score)}`,
    };
  }
}

function* textMisses({ shown, notShown, messages }: PlayStep, moment: Moment): Generator<Miss> {
  const screen = screenOf(moment);
  const story = `the text is ${quoted(screen.join(' / '))}`;
  const lineWith = (text: string): string | undefined => screen.find((line) => line.includes(spaced(text)));
  for (const { at, value } of shown)
    if (lineWith(value) === undefined) yield { at, expected: `${quoted(spaced(value))} to be shown`, actual: story };
  for (const { at, value } of notShown) {
    const line = lineWith(value);
    if (line) yield { at, expected: `${quoted(spaced(value))} not to be shown`, actual: `it is, in ${quoted(line)}` };
  }
  for (const { at, value } of messages) {
    if (!value.sites.some((site) => moment.machine.observer!.seen![site]))
      yield { at, expected: `a message from ${quote(value.id)}`, actual: story };
  }
}

/** All that is wrong after a step. In the wrong place everything else is wrong too, so that is reported alone. */
export function checkStep(step: PlayStep, moment: Moment): Miss[] {
  const astray = [...placeMisses(step, moment)];
  if (astray.length > 0) return astray;
  return [
    ...step.conditions.flatMap((condition) => conditionMiss(condition, moment.machine) ?? []),
    ...textMisses(step, moment),
    ...moment.choices.misses(step, moment.machine),
  ];
}
