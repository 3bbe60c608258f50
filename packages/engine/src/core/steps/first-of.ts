import { branchesOn, type Guard } from '../../model/flow';
import { defineStep } from '../../model/plugin';
import { leaving } from '../../model/scene';
import { schema } from '../../schema/schema';

const OTHERWISE: Guard = { is: 'condition', label: 'otherwise' };

export const firstOfStep = defineStep({
  key: 'first_of',
  schema: schema.object(
    {
      first_of: schema.list(
        'Runs the first of these blocks whose `when` holds.',
        [{ when: 'gold > 100', text: 'You are rich.' }, { text: 'You get by.' }],
        schema.block({ when: schema.expression('Without this, the block always holds.', 'gold > 100') }),
        { minItems: 1 },
      ),
    },
    ['first_of'],
  ),
  compile(node, compiler) {
    const { items } = node.get('first_of');
    const sure = items.findIndex((block) => block.usable && !block.has('when'));
    const unreached = sure < 0 ? undefined : items[sure + 1];
    if (unreached) {
      const message = 'This block is never reached, because the one before it has no `when`.';
      compiler.warning('unreachable-step', unreached.head, message, 'Give that one a `when`, or move it to the end.');
    }
    const cases = items.map((block) => ({
      when: compiler.query(block.get('when'), 'boolean'),
      run: compiler.block(block, { guard: block.has('when') ? branchesOn(block.get('when').text)[0] : OTHERWISE }),
    }));
    return leaving(sure >= 0 && cases.slice(0, sure + 1).every(({ run }) => run.leaves), (play) => {
      for (const { when, run } of cases) {
        play.work--;
        if (!when || when(play)) return run(play);
      }
      return undefined;
    });
  },
});
