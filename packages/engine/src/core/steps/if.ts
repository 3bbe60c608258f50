import { branchesOn } from '../../model/flow';
import { defineStep } from '../../model/plugin';
import { leaving } from '../../model/scene';
import { schema } from '../../schema/schema';

export const ifStep = defineStep({
  key: 'if',
  schema: schema.object(
    {
      if: schema.expression('The condition that decides between `then` and `else`.', 'gold >= 10'),
      then: schema.steps('The steps for when it holds.', ['gold -= 10']),
      else: schema.steps('The steps for when it does not.', [{ say: 'You cannot pay.' }]),
    },
    ['if', 'then'],
  ),
  compile(node, compiler) {
    const condition = node.get('if');
    const holds = compiler.expression(condition, 'boolean');
    const [ifSo, ifNot] = branchesOn(condition.text);
    const then = compiler.steps(node.get('then'), ifSo);
    if (!node.has('else'))
      return leaving(condition.boolean && then.leaves, (play) => (holds(play) ? then(play) : undefined));
    const otherwise = compiler.steps(node.get('else'), ifNot);
    return leaving(then.leaves && otherwise.leaves, (play) => (holds(play) ? then(play) : otherwise(play)));
  },
});
