import { Fault, Game, SaveError, UsageError, type Pack, type Recording } from '@turnwright/engine/play-api';
import { MOST_REPLAYED } from './log';

/** The game of a recording after all its answers, if they still fit the pack. */
export function playedBack(pack: Pack, recording: Recording): Game | undefined {
  try {
    const game = Game.begin(pack, recording);
    return recording.answers.every((answer) => !game.answer(answer).error) ? game : undefined;
  } catch (error) {
    if (error instanceof Fault || error instanceof SaveError || error instanceof UsageError) return undefined;
    throw error;
  }
}

function stateOf(game: Game): string {
  const save = game.save();
  return JSON.stringify({ ...save, text: [], styled: [], stage: {}, charts: {}, tally: {}, dice: save.dice.game });
}

/** The game of a recording on the pack of `game`, if its answers lead to the very state of that one. */
export function playedAlike(game: Game, recording: Recording): Game | undefined {
  const again = recording.answers.length <= MOST_REPLAYED ? playedBack(game.pack, recording) : undefined;
  return again && stateOf(again) === stateOf(game) ? again : undefined;
}

/**
 * The same game on an edited pack, with what it has lost to the edit. Where its answers still lead to the very same state
 * they are played again, so that edited text shows at once and undo still works. Throws a SaveError or a Fault.
 */
export function carriedOver(game: Game, pack: Pack): Game {
  const restored = Game.restore(pack, game.save());
  const again = playedAlike(restored, game.recording());
  return again ? Object.assign(again, { warnings: restored.warnings }) : restored;
}
