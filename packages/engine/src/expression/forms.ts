import { pickForm } from '../base/language-tags';
import { types } from '../model/types';
import { risksOf, type Run } from './compiled';
import type { Callable } from './scope';
import { checked } from './signature';

/** The most that any language has. */
const MOST_FORMS = 6;

/** Picks a word by the plural rules of the language that the call is written in. */
export const forms: Callable = (call, args, context) => {
  const count = Math.min(MOST_FORMS, Math.max(1, args.length - 1));
  const parameters = [types.number, ...Array.from({ length: count }, () => types.text)];
  return checked({ example: "forms(n, 'kot', 'koty', 'kotów')", parameters }, () => {
    const [amount, ...words] = args.map((argument) => argument.run) as [Run<number>, ...Run<string>[]];
    const { language } = context.model.dialectOf(context.node.file);
    return {
      type: types.text,
      // A word is evaluated only where it is needed.
      risks: args.slice(1).every((word) => word.safe) ? risksOf(args) : undefined,
      run: (play) => pickForm(language, amount(play), words)(play),
    };
  })(call, args, context);
};
