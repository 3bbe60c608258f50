import { Fault, Game, SaveError, UsageError, type Pack, type Recording } from '@turnwright/engine/play-api';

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
