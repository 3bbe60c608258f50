// The part of the log that a save carries, so that a game which is continued still has its clues.
import { cleanText } from '@turnwright/engine/base/words';
import { runsOf, soundText } from '@turnwright/engine/model/rich-text';
import type { Pack, Save } from '@turnwright/engine/play-api';
import { flawIn, SAVED_RUNS } from '@turnwright/engine/runtime/stored/formats';
import { SavedIds } from '@turnwright/engine/runtime/stored/ids';
import { listOf, record } from '@turnwright/engine/runtime/stored/shapes';
import type { Passage } from './log';

/** In characters of JSON: some ten pages of a book. */
const MOST_KEPT = 32_000;

const string = { type: 'string' };
const STORY = listOf(
  record(
    { turn: { type: 'integer', minimum: 0 }, text: listOf(string) },
    { answer: string, styledAnswer: SAVED_RUNS, asked: string, styled: listOf(SAVED_RUNS), question: string },
  ),
  { maxItems: MOST_KEPT / 10 },
);

const sizes = new WeakMap<Passage, number>();

function sizeOf(passage: Passage): number {
  if (!sizes.has(passage)) sizes.set(passage, JSON.stringify(passage).length);
  return sizes.get(passage)!;
}

const isBlank = ({ answer, text, stage }: Passage): boolean =>
  answer === undefined && text.length === 0 && !stage?.cues.length;

/** The newest passages. The last has only its answer, since its text is the save's own. */
export function storyToKeep(log: readonly Passage[]): Passage[] {
  const { turn, answer, styledAnswer, asked } = log.at(-1)!;
  const story: Passage[] = [{ turn, answer, styledAnswer, asked, text: [] }];
  let room = MOST_KEPT;
  for (let index = log.length - 2; index >= 0; index--) {
    const passage = log[index]!;
    if (isBlank(passage)) continue;
    if ((room -= sizeOf(passage)) < 0) break;
    story.push(passage);
  }
  return story.reverse();
}

function stageOf({ stage, text }: Passage, { program: { staging, renames, kinds } }: Pack): Passage['stage'] {
  if (!staging || !stage || flawIn(stage, staging.schema)) return undefined;
  const findEntryId = (kind: string, id: string): string | undefined =>
    new SavedIds(renames).today(kind, id, kinds.find((each) => each.id === kind)!.byId);
  return staging.restore(stage, text, { findEntryId });
}

function soundPassage(passage: Passage, pack: Pack): Passage {
  const { turn, answer, styledAnswer, asked, question } = passage;
  const lines = passage.text.map((text, line) => soundText({ text, runs: passage.styled?.[line] }));
  const echo = answer === undefined ? undefined : soundText({ text: answer, runs: styledAnswer });
  return {
    turn,
    answer: echo?.text,
    styledAnswer: echo?.runs,
    asked: asked && cleanText(asked),
    text: lines.map(({ text }) => text),
    styled: lines.some(({ runs }) => runs) ? lines.map(runsOf) : undefined,
    stage: stageOf(passage, pack),
    question: question && cleanText(question),
  };
}

/** The log that a save has kept. The game can do without it, so one that is damaged counts as none. */
export function storyOf(save: Save, pack: Pack): Passage[] {
  const { story = [] } = save as { story?: Passage[] };
  const isInOrder = ({ turn }: Passage, index: number): boolean => turn < (story[index + 1]?.turn ?? save.turns + 1);
  return !flawIn(story, STORY) && story.every(isInOrder) ? story.map((passage) => soundPassage(passage, pack)) : [];
}
