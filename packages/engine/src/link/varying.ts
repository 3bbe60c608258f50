import { SeededDice } from '../base/dice';
import type { Node } from '../base/node';
import type { Problems } from '../base/problems';
import { oneOf, quote } from '../base/words';
import type { Globals } from '../expression/scope';
import type { Counters } from '../model/counters';
import type { Play } from '../model/machine';
import type { Step, Text } from '../model/scene';
import { inQuotes } from '../schema/eaten-text';
import { modeOf } from '../schema/varying';

const endsSentence = ({ text }: Node): boolean => /[.!?…。！？]["'”’)*]*$/.test(text);

/** In `[Well, well., You again.]` each comma starts a new line, and the first is half of one. */
function warnOfCommas({ items }: Node, varies: boolean, problems: Problems): void {
  const isCut = (line: Node, index: number): boolean => {
    const next = items[index + 1];
    if (line.style !== 'plain' || next?.style !== 'plain' || endsSentence(line)) return false;
    // The list may be joined from several, so only what stands between the two tells.
    if (line.file !== next.file || !/^ *, *$/.test(line.file.text.slice(line.end, next.start))) return false;
    const runsOn = /^\p{Lu}/u.test(line.text) && /^\p{Ll}/u.test(next.text);
    // A plain pool is often of short cries, as in `[Ouch, That hurt!]`, so it takes both signs.
    return varies ? runsOn || endsSentence(next) : runsOn && items.slice(index + 1, index + 5).some(endsSentence);
  };
  const index = items.findIndex(isCut);
  if (index < 0) return;
  const [line, next] = [items[index]!, items[index + 1]!];
  problems.warning(
    'split-by-comma',
    { file: line.file, start: line.start, end: next.end },
    `Inside \`[ ]\` a comma ends a line, so ${quote(line.text)} is shown on its own.`,
    `Write each line below the key, after a \`- \`. Or put quotes round it: ${quote(inQuotes(`${line.text}, ${next.text}`))}.`,
  );
}

export interface Lines {
  /** Absent for a pool that picks any line each time. */
  mode: string | undefined;
  lines: readonly Node[];
}

/** Reads a pool or a varying text that has been checked. */
export function readLines(node: Node, problems: Problems): Lines {
  const [mode, list = node] = modeOf(node) ?? [];
  const [, second] = node.values();
  if (second) {
    const message = `Lines vary in one way, but this has ${oneOf([...node.pairs.keys()], 'and')}.`;
    problems.error('conflicting-keys', second.head, message, 'Keep one, with all the lines under it.');
  }
  warnOfCommas(list, mode !== undefined, problems);
  return { mode, lines: list.items };
}

function shuffled(count: number, seed: number, round: number): number[] {
  const dice = SeededDice.from(seed, round);
  const order: number[] = [];
  for (let index = 0; index < count; index++) {
    const place = dice.int(index + 1);
    order[index] = order[place]!;
    order[place] = index;
  }
  return order;
}

export interface Varying {
  kind: 'texts' | 'messages';
  id: string;
  mode: string | undefined;
  lines: readonly Text[];
  /** For each line, its site. */
  sites?: readonly number[];
}

/** The step that shows the next line. Without the messages' dice, a line by chance is any line: all are checked. */
export function showVarying({ kind, id, mode, lines, sites }: Varying, counters: Counters, globals: Globals): Step {
  const { length } = lines;
  const show = (index: number, play: Play): undefined => {
    if (sites) play.visit(sites[index]!);
    lines[index]!.show(play);
  };
  const checkAll = (play: Play): void => lines.forEach((line) => line.check?.(play));
  const counter = mode ? counters.of(kind, id) : undefined;
  const varying = { lines, mode, counter };
  const observed =
    (step: Step): Step =>
    (play) =>
      play.observer?.vary ? play.observer.vary(varying) : step(play);
  if (!counter)
    return observed((play) => (play.messageDice ? show(play.messageDice.int(length), play) : checkAll(play)));

  const advance = ({ counts }: Play): number => (counts[counter.index] = (counts[counter.index] ?? 0) + 1) - 1;
  const limit = mode !== 'shuffle' && lines.some((line) => line.check) ? length - 1 : 0;
  globals.countReadings.push({ counter, limit, ...(mode === 'cycle' && { period: length }) });
  if (mode === 'sequence') return observed((play) => show(Math.min(advance(play), length - 1), play));
  if (mode === 'cycle') return observed((play) => show(advance(play) % length, play));

  const seeds = counters.of(kind, id, 'seeds');
  globals.countReadings.push({ counter: seeds, limit: 0 });
  let last = { seed: 0, round: 0, order: [0] };
  return observed((play) => {
    if (!play.messageDice) return checkAll(play);
    const seed = (play.counts[seeds.index] ||= 1 + play.messageDice.int(2 ** 31));
    const count = advance(play);
    const round = Math.floor(count / length);
    if (last.seed !== seed || last.round !== round) last = { seed, round, order: shuffled(length, seed, round) };
    return show(last.order[count % length]!, play);
  });
}
