import { defineStep } from '../../model/plugin';
import { schema } from '../../schema/schema';

export const blockUndoStep = defineStep({
  key: 'block_undo',
  schema: schema.object({ block_undo: schema.expression('Undo cannot go back past this answer.', true) }, [
    'block_undo',
  ]),
  compile(node, compiler) {
    const blocks = compiler.expression(node.get('block_undo'), 'boolean');
    return (play) => {
      if (blocks(play)) play.blocksUndo = true;
    };
  },
});
