import { defineStep } from '../../model/plugin';
import { schema } from '../../schema/schema';

const sayKeys = {
  say: schema.text('Shows this text.', 'You have ${gold} coins.'),
  when: schema.expression('The line is shown only if this holds.', 'gold > 0'),
};

export const sayStep = defineStep({
  key: 'say',
  schema: schema.object(sayKeys, ['say']),
  compile: (node, compiler) => compiler.when(node.get('when'), compiler.text(node.get('say')).show),
});
