import { nearest, UsageError, type Filling, type Blank } from '@turnwright/engine';
import { listed } from './names';

/** The flags that only the pack knows. One without a value has `undefined`. */
export type FieldFlags = Map<string, string | undefined>;

/** Splits what the command line's parser left over into words and flags. */
export function splitArguments(args: string[], settings: string[] = []): { words: string[]; fields: FieldFlags } {
  const words: string[] = [];
  const fields: FieldFlags = new Map();
  const add = (flag: string, following?: string): void => {
    const [, name = '', value = following] = /^([^=]*)(?:=(.*))?$/s.exec(flag)!;
    fields.set(name.replaceAll('-', '_'), value);
  };
  for (let index = 0; index < args.length; index++) {
    const arg = args[index]!;
    if (arg === '--') continue;
    if (/^-[a-z]/i.test(arg))
      throw new UsageError(`There is no option \`${arg}\`.`, `A field is given with two dashes: \`-${arg}\`.`);
    if (!arg.startsWith('--')) words.push(arg);
    else if (arg.includes('=') || /^--[a-z]/i.test(args[index + 1] ?? '--end')) add(arg.slice(2));
    else add(arg.slice(2), args[++index]);
  }
  for (const setting of settings) add(setting);
  return { words, fields };
}

export const flagOf = (field: string): string => `--${field.replaceAll('_', '-')}`;

export function unknownFlag(name: string, what: string, known: string[]): UsageError {
  const guess = nearest(name, known);
  const help = guess ? `Did you mean \`${flagOf(guess)}\`?` : `It takes ${listed(known.map(flagOf))}.`;
  return new UsageError(`\`new ${what}\` has no option \`${flagOf(name)}\`.`, help);
}

/** The answers that flags give. `--star` alone is yes, and `--no-star` is no. */
export function answersInFlags(fields: FieldFlags, blanks: readonly Blank[], what: string): Map<string, Filling> {
  const answers = new Map<string, Filling>();
  for (const [name, value] of fields) {
    const negated = blanks.find(({ id, isBoolean }) => isBoolean && name === `no_${id}` && value === undefined);
    const blank = blanks.find(({ id }) => id === name) ?? negated;
    if (!blank) throw unknownFlag(name, what, ['id', ...blanks.map(({ id }) => id)]);
    const help = `\`${flagOf(blank.id)}\` takes ${blank.accepts}.`;
    if (value === undefined && !blank.isBoolean) throw new UsageError(`\`${flagOf(name)}\` needs a value.`, help);
    const reading = blank.read(value ?? (blank.id === name ? 'yes' : 'no'));
    if ('refusal' in reading) throw new UsageError(`\`${flagOf(name)}\`: ${reading.refusal}`, help);
    answers.set(blank.id, reading.answer);
  }
  return answers;
}
