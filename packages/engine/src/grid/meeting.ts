import { defineStep, schema, type Play } from '../plugin-api';
import { Board } from './board';
import { samePlace, type Point } from './geometry';
import { gridState, type Meeting } from './state';
import { gridSection, type World } from './world';

/** The meeting that is going on. One that has led to a scene is over once a `clear` has dropped the way back. */
export function meetingOf(play: Play, world: World): Meeting | undefined {
  const met = gridState.of(play).move?.trail?.met;
  return met && (!met.hasLeft || world.powers.walks.some((isWaiting) => isWaiting(play))) ? met : undefined;
}

/** Where the piece that is being met stands, as `Board.remove` wants it. Undefined if it is gone already. */
export function placeOfMet(board: Board, { piece, ...cell }: Meeting): Point | undefined {
  if (!board.layout.contains(cell)) return undefined;
  const mover = board.state.movers.find((each) => each.piece === piece && samePlace(each, cell));
  return mover ?? (board.pieceAt(cell)?.id === piece ? cell : undefined);
}

export const stepBackStep = defineStep({
  key: 'step_back',
  schema: schema.object(
    { step_back: schema.boolean('During a meeting, puts the player on the cell that this move began on.', true) },
    ['step_back'],
  ),
  compile(node, compiler) {
    const world = compiler.section(gridSection);
    if (!node.get('step_back').boolean) return () => undefined;
    world.powers.keepsTrail = true;
    return (play) => {
      if (!meetingOf(play, world)) return;
      const { layout, state } = Board.of(play, world, node.head);
      const { from } = gridState.of(play).move!.trail!;
      // The map may have been redrawn since the game was saved.
      if (layout.contains(from)) state.player = { ...from };
    };
  },
});
