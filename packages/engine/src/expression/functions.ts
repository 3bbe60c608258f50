import { roundTo, trimmed } from '../base/decimals';
import { Fault } from '../base/fault';
import { printMoney, printNumber } from '../base/numbers';
import { graphemeCount } from '../base/unicode';
import { pluralOf, withCapital } from '../base/words';
import { boundedText, printList, printValue } from '../model/print';
import { types } from '../model/types';
import type { Value } from '../model/values';
import { finite } from './arithmetic';
import { risksOf, type Run } from './compiled';
import { forms } from './forms';
import { listFunctions } from './list-functions';
import { wholeNumber } from './operators';
import { orderFunctions } from './order-functions';
import type { Callable } from './scope';
import { checked } from './signature';

const { number, text, boolean } = types;

function ofNumber(name: string, apply: (value: number) => Value, type = number): Callable {
  return checked({ example: `${name}(gold)`, parameters: [number] }, ([argument]) => {
    const run = argument!.run as Run<number>;
    return { type, safe: argument!.safe, risks: risksOf([argument!]), run: (machine) => apply(run(machine)) };
  });
}

function ofText(name: string, apply: (value: string) => Value, type = text): Callable {
  return checked({ example: `${name}(title)`, parameters: [text] }, ([argument], context, call) => {
    const run = argument!.run as Run<string>;
    const at = context.span(call);
    return { type, risks: risksOf([argument!]), run: (machine) => apply(boundedText(run(machine), machine, at)) };
  });
}

const roundWhole = ofNumber('round', (value) => Math.round(value) + 0);

const roundToPlaces = checked(
  { example: 'round(price, 2)', parameters: [number, number], optional: 1 },
  (args, context, call) => {
    const [value, places] = args.map((argument) => argument.run) as [Run<number>, Run<number>];
    const at = context.span(call);
    const run: Run = (machine) =>
      finite(roundTo(value(machine), wholeNumber(places(machine), at, 'The second value of `round`')), at);
    return { type: number, run };
  },
);

const clamp = checked({ example: 'clamp(life, 0, 100)', parameters: [number, number, number] }, (args) => {
  const [value, low, high] = args.map((argument) => argument.run) as [Run<number>, Run<number>, Run<number>];
  return {
    type: number,
    safe: args.every((argument) => argument.safe),
    run: (machine) => {
      const [given, least] = [value(machine), low(machine)];
      return Math.max(least, Math.min(given, high(machine)));
    },
  };
});

const pow = checked({ example: 'pow(1.05, years)', parameters: [number, number] }, (args, context, call) => {
  const [base, exponent] = args.map((argument) => argument.run) as [Run<number>, Run<number>];
  const at = context.span(call);
  return {
    type: number,
    run: (machine) => {
      const [x, y] = [base(machine), exponent(machine)];
      const result = x ** y;
      if (Number.isNaN(result) || (x === 0 && y < 0)) {
        const help = x < 0 ? 'A negative number has only whole powers.' : 'Check first that the number is not 0.';
        throw new Fault('bad-argument', at, `There is no ${printNumber(x)} to the power of ${printNumber(y)}.`, help);
      }
      // Each factor brings its own rounding error.
      return trimmed(finite(result, at), Math.abs(result), Math.min(32, 1 + Math.abs(y) / 4)) + 0;
    },
  };
});

const asText = checked({ example: 'text(gold)', parameters: [types.unknown] }, ([value], context, call) => {
  const at = context.span(call);
  return { type: text, risks: risksOf([value!]), run: (machine) => printValue(value!.run(machine), machine, at) };
});

const plural = checked(
  { example: "plural(2, 'goose', 'geese')", parameters: [number, text, text], optional: 1 },
  (args, context, call) => {
    const [amount, one, many] = args.map((argument) => argument.run) as [Run<number>, Run<string>, Run<string>?];
    const at = context.span(call);
    return {
      type: text,
      // The irregular form is evaluated only where it is needed.
      risks: many && !args[2]!.safe ? undefined : risksOf(args),
      run: (machine) => {
        const printed = printNumber(amount(machine));
        const word = printed === '1' ? one(machine) : (many?.(machine) ?? pluralOf(one(machine)));
        return boundedText(`${printed} ${word}`, machine, at);
      },
    };
  },
);

const join = checked(
  { example: "join(bag, ' and ')", parameters: [types.list(types.unknown), text], optional: 1 },
  (args, context, call) => {
    const [list, separator] = args.map((argument) => argument.run) as [Run<Value[]>, Run<string>?];
    const at = context.span(call);
    return { type: text, run: (machine) => printList(list(machine), separator?.(machine) ?? ', ', machine, at) };
  },
);

const random = checked({ example: 'random(1, 6)', parameters: [number, number], dice: true }, (args, context, call) => {
  const [from, to] = args.map((argument) => argument.run) as [Run<number>, Run<number>];
  const at = context.span(call);
  return {
    type: number,
    run: (machine) => {
      const low = wholeNumber(from(machine), at, '`random`');
      const high = wholeNumber(to(machine), at, '`random`');
      if (low <= high) return low + machine.dice.int(wholeNumber(high - low + 1, at, '`random`'), low);
      throw new Fault(
        'bad-argument',
        at,
        `There is no number from ${low} up to ${high}.`,
        'Give `random` the lower number first.',
      );
    },
  };
});

/** The help line for a probability outside 0 to 1. */
export function probabilityAdvice(value: number): string {
  return value > 1 && value <= 100
    ? `For ${printNumber(value)}%, write \`${printNumber(value / 100)}\`.`
    : 'Write a number from 0 (never) to 1 (always).';
}

const chance = checked({ example: 'chance(0.25)', parameters: [number], dice: true }, ([argument], context, call) => {
  const known = argument!.constant as number | undefined;
  if (known !== undefined && (known < 0 || known > 1)) {
    return context.error(
      'out-of-bounds',
      call.args[0]!,
      `A chance must be from 0 to 1, but this is ${printNumber(known)}.`,
      probabilityAdvice(known),
    );
  }
  if (known !== undefined) return { type: boolean, run: (machine) => machine.dice.chance(known) };
  const probability = argument!.run as Run<number>;
  return { type: boolean, run: (machine) => machine.dice.chance(probability(machine)) };
});

const ended = checked({ example: 'ended()', parameters: [] }, () => ({
  type: boolean,
  safe: true,
  run: (play) => play.ending !== undefined,
}));

export const builtInFunctions: Record<string, Callable> = {
  ...listFunctions,
  ...orderFunctions,
  abs: ofNumber('abs', Math.abs),
  floor: ofNumber('floor', Math.floor),
  // Adding 0 turns -0 into 0.
  ceil: ofNumber('ceil', (value) => Math.ceil(value) + 0),
  round: (call, args, context) => (args.length === 1 ? roundWhole : roundToPlaces)(call, args, context),
  clamp,
  pow,
  text: asText,
  money: ofNumber('money', printMoney, text),
  plural,
  forms,
  join,
  lower: ofText('lower', (value) => value.toLowerCase()),
  upper: ofText('upper', (value) => value.toUpperCase()),
  capital: ofText('capital', (value) => withCapital(value)),
  length: ofText('length', graphemeCount, number),
  random,
  chance,
  ended,
};
