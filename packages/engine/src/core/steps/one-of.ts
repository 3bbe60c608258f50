import type { Node } from '../../base/node';
import { printNumber } from '../../base/numbers';
import { defineStep } from '../../model/plugin';
import { leaving } from '../../model/scene';
import { checkTotal, compileWeight } from '../../model/weights';
import { schema } from '../../schema/schema';

const outcome = schema.block({
  weight: schema.expression('How likely it is beside the others; 1 if not given.', 3),
  when: schema.expression('It can happen only while this holds.', 'gold > 0'),
});

/** Undefined where it depends on the state. */
const fixedWeight = (block: Node): number | undefined =>
  block.has('when') ? undefined : block.has('weight') ? block.get('weight').number : 1;

function describeOdds(block: Node, total: number): string {
  if (total > 0) return `${printNumber(Number(((100 * fixedWeight(block)!) / total).toPrecision(3)))}%`;
  return `weight ${block.get('weight').text || 1}${block.has('when') ? ` if ${block.get('when').text}` : ''}`;
}

export const oneOfStep = defineStep({
  key: 'one_of',
  schema: schema.object(
    {
      one_of: schema.list(
        'Runs one of these blocks, picked at random.',
        [{ text: 'Heads.' }, { text: 'Tails.' }],
        outcome,
        { minItems: 1 },
      ),
    },
    ['one_of'],
  ),
  compile(node, compiler) {
    const list = node.get('one_of');
    if (list.usable && list.items.every((block) => block.get('weight').number === 0)) {
      compiler.error(
        'zero-weights',
        list.head,
        'Every weight here is 0, so none of these can happen.',
        'Give at least one a `weight` above 0.',
      );
    }
    const fixed = list.items.map(fixedWeight);
    const fixedTotal = fixed.reduce((sum: number, weight) => sum + (weight ?? NaN), 0);
    const outcomes = list.items.map((block) => ({
      when: compiler.query(block.get('when'), 'boolean'),
      weight: compileWeight(block.get('weight'), compiler),
      run: compiler.block(block, {
        guard: { is: fixedTotal > 0 ? 'chance' : 'condition', label: describeOdds(block, fixedTotal) },
      }),
    }));
    const leaves = fixed.some(Boolean) && outcomes.every(({ run }, index) => run.leaves || fixed[index] === 0);
    if (Number.isFinite(fixedTotal))
      return leaving(leaves, (play) => outcomes[play.dice.weighted(fixed as number[])]!.run(play));
    return leaving(leaves, (play) => {
      play.work -= outcomes.length;
      const weights = outcomes.map(({ when, weight }) => (!when || when(play) ? weight(play) : 0));
      const total = weights.reduce((sum, weight) => sum + weight, 0);
      checkTotal(total, list.head);
      return total > 0 ? outcomes[play.dice.weighted(weights)]!.run(play) : undefined;
    });
  },
});
