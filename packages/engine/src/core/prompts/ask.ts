import { Fault } from '../../base/fault';
import { limits } from '../../base/limits';
import type { Node } from '../../base/node';
import { printNumber } from '../../base/numbers';
import { quote } from '../../base/words';
import { quotedNumberIn } from '../../model/miswritten';
import { definePrompt } from '../../model/plugin';
import type { AskQuestion } from '../../model/scene';
import { describeType } from '../../model/types';
import { schema } from '../../schema/schema';

const askSchema = schema.block(
  {
    into: schema.name('The number or text variable that takes the answer.', 'bet'),
    min: schema.expression('The least number allowed; for text, the least length.', 1),
    max: schema.expression('The greatest number allowed; for text, the greatest length.', 'gold'),
    integer: schema.boolean('Only whole numbers are allowed.', true),
    accept: schema.expression('A further condition on the answer, which it knows as `answer`.', 'answer != 13'),
    reason: schema.text('What the player is told when `accept` does not hold.', 'That is unlucky.'),
  },
  ['into'],
  {
    description: 'Asks for a number or a text. The block runs once the answer is valid.',
    examples: [{ into: 'bet', min: 1, goto: 'toss' }],
  },
);

function checkAnswerable({ type, min, max, integer }: AskQuestion, node: Node): void {
  const isText = type === 'text';
  const low = isText ? Math.max(0, min ?? 0) : (min ?? -Infinity);
  const high = isText ? Math.min(limits.answerLength, max ?? Infinity) : (max ?? Infinity);
  if (isText || integer ? Math.ceil(low) <= Math.floor(high) : low <= high) return;
  const reason =
    low > high
      ? `its \`min\` (${printNumber(low)}) is above its \`max\` (${printNumber(high)})`
      : 'no whole number lies between its `min` and `max`';
  const at = node.get(node.has('min') ? 'min' : 'max');
  throw new Fault(
    'no-answer',
    at,
    `This question has no valid answer: ${reason}.`,
    'Go to this scene only when there is something to answer, or widen the bounds.',
  );
}

export const askPrompt = definePrompt({
  key: 'ask',
  schema: askSchema,
  compile(node, compiler) {
    const into = node.get('into');
    const target = compiler.target(into);
    const quoted = quotedNumberIn(compiler.model.uses.at(-1)?.definition, into);
    const type = target.type.is === 'text' ? 'text' : 'number';
    const integer = node.get('integer').boolean ?? false;
    if (target.type.is !== type && target.type.is !== 'unknown') {
      const message = `\`into\` needs a number or text variable, but ${quote(into.text)} is ${describeType(target.type)}.`;
      compiler.error('type-mismatch', into, message, 'Use `choices` to let the player pick such a value.');
    } else if (type === 'text' && quoted && (integer || node.get('min').text !== node.get('max').text)) {
      // The bounds would silently be those of its length.
      compiler.model.problems.add(quoted, integer ? 'error' : 'warning');
    } else if (type === 'text' && integer) {
      const help = `Take \`integer\` out, or give ${quote(into.text)} a number to start with.`;
      compiler.error(
        'conflicting-keys',
        node.get('integer').head,
        `\`integer\` is for numbers, but ${quote(into.text)} is text.`,
        help,
      );
    }
    const min = compiler.query(node.get('min'), 'number');
    const max = compiler.query(node.get('max'), 'number');
    const answer = compiler.local('answer', target.type);
    const [accept, reason] = compiler.withLocals(
      [answer],
      () => [compiler.query(node.get('accept'), 'boolean'), compiler.text(node.get('reason'))] as const,
    );
    const run = compiler.block(node, { answer: { id: into.text, label: `(${into.text})`, conditional: false } });

    const refuse: AskQuestion['refuse'] = (play, value) => {
      answer.value = value;
      if (accept!(play)) return undefined;
      const given = reason.present(play);
      return given.text ? given : play.words('notAccepted');
    };
    const take: AskQuestion['take'] = (play, value) => {
      target.set(play, value);
      return run(play);
    };
    return (play) => {
      const question: AskQuestion = {
        type,
        min: min?.(play),
        max: max?.(play),
        integer,
        refuse: accept && refuse,
        take,
      };
      checkAnswerable(question, node);
      return question;
    };
  },
});
