import { defineStep } from '../../model/plugin';
import { schema } from '../../schema/schema';

export const messageStep = defineStep({
  key: 'message',
  schema: schema.object({ message: schema.name('Shows one line from this pool of `messages`.', 'rain') }, ['message']),
  compile: (node, compiler) => compiler.message(node.get('message')),
});
