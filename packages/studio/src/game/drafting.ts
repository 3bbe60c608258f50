// How a game that is still being written plays otherwise than a finished one.
import type { Pack } from '@turnwright/engine';
import type { Ending, Text } from '@turnwright/engine/model/scene';
import { playedBack, type Controller } from '@turnwright/player';

const UNWRITTEN = '(unwritten)';
/** Past so many answers, playing them again would hold up each edit. */
const MOST_REPLAYED = 2000;

const caption = (text: string): Text => ({
  render: () => text,
  present: () => ({ text }),
  check: undefined,
  show: () => undefined,
});

/** A scene with no way on shows its text and stops. For a player that is a fault, which would hide what was just written. */
export function stoppingAtDeadEnds(pack: Pack): Pack {
  const { program } = pack;
  const deadEnd: Ending = {
    id: UNWRITTEN,
    index: program.endings.size,
    at: program.start.at,
    result: 'neutral',
    text: undefined,
    when: undefined,
    score: undefined,
    captions: [['title', caption('Nothing follows this yet')]],
  };
  const endings = new Map([...program.endings, [UNWRITTEN, deadEnd]]);
  return { ...pack, program: { ...program, endings, goal: { deadEnd, judge: (_, ending) => ending } } };
}

/**
 * Goes on with an edited pack. Where the same answers lead to the same scene they are played again, so that a new price
 * or starting value shows in the game so far, and a game that had ended goes on with what has been written since.
 */
export function takeEdit(player: Controller, pack: Pack): void {
  player.update(() => {
    const { session, scene } = player;
    const recording = session?.game.recording();
    const again = recording && recording.answers.length <= MOST_REPLAYED && playedBack(pack, recording);
    if (again && (scene === undefined || again.view().prompt?.scene === scene)) session!.replace(again);
    player.dialogs = player.dialogs.filter(({ is }) => is !== 'problem');
    player.setPack(pack);
  });
}
