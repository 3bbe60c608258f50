import { defineStep } from '../../model/plugin';
import { leaving } from '../../model/scene';
import { schema } from '../../schema/schema';
import { blameLoop } from './blame';

export const whileStep = defineStep({
  key: 'while',
  schema: schema.object(
    {
      while: schema.expression('Repeats the steps for as long as this holds.', 'gold > 100'),
      do: schema.steps('The steps to repeat.', ['gold -= 10']),
    },
    ['while', 'do'],
  ),
  compile(node, compiler) {
    const condition = node.get('while');
    const holds = compiler.expression(condition, 'boolean');
    const body = compiler.steps(node.get('do'), { is: 'loop', label: `while ${condition.text}` });
    const { locals } = compiler;
    return leaving(condition.boolean, (play) => {
      const { work } = play;
      const loops = play.observer?.loops;
      const loop = loops?.begin() ?? 0;
      try {
        while (holds(play)) {
          play.spend(1, condition);
          const exit = loops?.round(loop, 0, locals) ?? body(play);
          if (exit) return exit;
        }
        return undefined;
      } catch (error) {
        throw blameLoop(error, work, condition);
      }
    });
  },
});
