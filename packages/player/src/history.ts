// How a game came to its save, by which the story that the save carries can be told again in another language.
import type { Game, Recording, Save } from '@turnwright/engine/play-api';
import { playedAlike } from './playback';

/** The answers since a game began, over all its saves. */
export interface History extends Pick<Recording, 'start' | 'set' | 'answers'> {
  /** The tag of the language that the save's story is in. */
  language: string;
}

/** In characters of JSON: about a thousand answers. */
const MOST_KEPT = 10_000;

/** A damaged one counts as none: here, or when it does not play back. */
export function historyOf(save: Save): History | undefined {
  const { history } = save as { history?: History };
  return Array.isArray(history?.answers) && history.answers.length === save.turns ? history : undefined;
}

/** That of a game as it stands, where `before` led to its save. There is none once it is too long to keep. */
export function historyUpTo(game: Game, before: History | undefined): History | undefined {
  if (game.turns > MOST_KEPT / 4) return undefined;
  const recording = game.recording();
  const { from, answers } = recording;
  if (from && before?.answers.length !== from.turns) return undefined;
  const { start, set } = from ? before! : recording;
  // Until the next answer, the text is the one that came with the save.
  const language = from && answers.length === 0 ? before!.language : game.language.tag;
  const history = { start, set, answers: from ? [...before!.answers, ...answers] : answers, language };
  return JSON.stringify(history).length <= MOST_KEPT ? history : undefined;
}

/** A loaded game played from its very beginning, if its history still leads to the same state; otherwise the game itself. */
export function fromItsBeginning(game: Game, before: History | undefined): Game {
  const { from, ...recording } = game.recording();
  const history = from && historyUpTo(game, before);
  const again = history && playedAlike(game, { ...recording, ...history });
  again?.setLanguage(game.language);
  return again ?? game;
}
