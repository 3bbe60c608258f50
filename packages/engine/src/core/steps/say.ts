import { defineStep } from '../../model/plugin';
import { schema } from '../../schema/schema';

export const sayStep = defineStep({
  key: 'say',
  schema: schema.object({ say: schema.text('Shows this text.', 'You have ${gold} coins.') }, ['say']),
  compile: (node, compiler) => compiler.text(node.get('say')).show,
});
