import { quote } from '../base/words';
import type { Type } from '../model/types';
import { BROKEN, type Compiled } from './compiled';
import type { Context } from './context';
import type { Callable } from './scope';
import type { Tree } from './syntax';

export interface Signature {
  /** A call that is right, for help lines. */
  example: string;
  parameters: readonly Type[];
  /** How many of the last parameters may be left out. */
  optional?: number;
  dice?: boolean;
}

/** A function whose arguments are counted and type-checked before `build` sees them. */
export function checked(
  signature: Signature,
  build: (args: Compiled[], context: Context, call: Tree<'call'>) => Compiled,
): Callable {
  const { example, parameters, optional = 0, dice } = signature;
  return (call, args, context) => {
    const name = quote(call.name.name);
    const most = parameters.length;
    if (args.length > most || args.length < most - optional) {
      const wanted = optional ? `${most - optional} or ${most} values` : `${most} value${most === 1 ? '' : 's'}`;
      return context.error(
        'wrong-arguments',
        call,
        `${name} takes ${wanted}, but has ${args.length} here.`,
        `Write it like \`${example}\`.`,
      );
    }
    if (dice && !context.dice) {
      const help =
        'Roll in a step, as in `lucky = chance(0.5)`, and use that variable here. An event can have a `chance` or a `weight`.';
      return context.error(
        'dice-not-allowed',
        call,
        `${name} rolls dice, but this is evaluated again and again, so it must give the same answer each time.`,
        help,
      );
    }
    const fits = args.every(
      (argument, index) =>
        context.expect(argument, call.args[index]!, parameters[index]!, `${name} needs`) === argument,
    );
    return fits ? build(args, context, call) : BROKEN;
  };
}
