import { Fault, sizeFault } from '../../base/fault';
import { limits } from '../../base/limits';
import { printNumber } from '../../base/numbers';
import { defineStep } from '../../model/plugin';
import { types } from '../../model/types';
import { Member, type Entry } from '../../model/values';
import { schema } from '../../schema/schema';
import { compileWith, startingState, withSchema } from './with';

export const spawnStep = defineStep({
  key: 'spawn',
  schema: schema.object(
    {
      spawn: schema.expression('Adds members of this entry to a group.', 'pets.cat'),
      into: schema.name('The group.', 'home'),
      count: schema.expression('How many; 1 if not given.', 2),
      with: withSchema('Their starting state, worked out for each of them.', { age: 0 }),
    },
    ['spawn', 'into'],
  ),
  compile(node, compiler) {
    const group = compiler.group(node.get('into'));
    const at = node.get('spawn');
    const entry = compiler.typed(at, group && types.entry(group.kind)).run;
    const countNode = node.get('count');
    const count = node.has('count') ? compiler.expression(countNode, 'number') : () => 1;
    if (!group) return () => undefined;
    const state = startingState(
      group.state,
      compileWith(node.get('with'), group.state, `the state of \`${group.id}\``, compiler),
    );
    return (play) => {
      const type = entry(play) as Entry;
      const wanted = count(play);
      if (!Number.isInteger(wanted) || wanted < 0) {
        throw new Fault(
          'bad-argument',
          countNode,
          `\`count\` must be a whole number and not negative, but it is ${printNumber(wanted)}.`,
          'Write `max(0, round(...))` round it.',
        );
      }
      const members = play.membersOf(group);
      if (members.length + wanted > limits.size) throw sizeFault(at, 'group', 'members');
      play.spend(wanted * (1 + (group.state.size >> 2)), at);
      for (let made = 0; made < wanted; made++) members.push(new Member(type, state(play)));
    };
  },
});
