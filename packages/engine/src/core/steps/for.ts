import type { LocalCell } from '../../model/local';
import { defineStep } from '../../model/plugin';
import { schema } from '../../schema/schema';
import { blameLoop } from './blame';

export const forStep = defineStep({
  key: 'for',
  schema: schema.object(
    {
      for: schema.expression('Runs the steps for each item of a list, as it was when the loop began.', 'item in bag'),
      do: schema.steps('The steps to repeat.', ['gold += item.cost']),
    },
    ['for', 'do'],
  ),
  compile(node, compiler) {
    const head = node.get('for');
    const { local, items } = compiler.loop(head);
    const body = compiler.withLocals([local], () =>
      compiler.steps(node.get('do'), { is: 'loop', label: `for ${head.text}` }),
    );
    const locals = [local, ...compiler.locals];
    return (play) => {
      const { work } = play;
      const loops = play.observer?.loops;
      try {
        const list = items(play);
        (local as LocalCell).renew();
        const loop = loops?.begin() ?? 0;
        for (let index = 0; index < list.length; index++) {
          local.value = list[index]!;
          play.spend(1, head);
          const exit = loops?.round(loop, index, locals) ?? body(play);
          if (exit) return exit;
        }
        return undefined;
      } catch (error) {
        throw blameLoop(error, work, head);
      }
    };
  },
});
