import { quote } from '../../base/words';
import { defineStep } from '../../model/plugin';
import { describeType } from '../../model/types';
import type { Member } from '../../model/values';
import { schema } from '../../schema/schema';

export const removeStep = defineStep({
  key: 'remove',
  schema: schema.object({ remove: schema.expression('Takes this member out of its group.', 'runaway') }, ['remove']),
  compile(node, compiler) {
    const at = node.get('remove');
    const { type, run } = compiler.typed(at);
    if (type.is === 'member') return (play) => play.remove(type.group, run(play) as Member);
    if (type.is !== 'unknown') {
      const help =
        'Pick a member first, as in `let one = pick(group)`. To take an item out of a list, write `list -= item`.';
      compiler.error(
        'type-mismatch',
        at,
        `\`remove\` needs a member of a group, but ${quote(at.text)} is ${describeType(type)}.`,
        help,
      );
    }
    return () => undefined;
  },
});
