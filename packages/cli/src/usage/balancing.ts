import type { PlainValue } from '@turnwright/engine';
import { readNumber } from '@turnwright/engine/base/numbers';
import { InvalidArgumentError, Option, type Command } from 'commander';
import {
  formatOption,
  loadOption,
  maxWorkOption,
  packCommand,
  scenarioOptions,
  seesOption,
  wholeNumber,
} from '../flags';
import { lazy } from './lazy';

const MOST_VALUES = 10_000;
const FORMS = 'Write values such as 4,6,9 or 1..10, or with a step, 0..1:0.25.';

const decimalsOf = (text: string): number =>
  Math.max(0, (/\.(\d*)/.exec(text)?.[1]!.length ?? 0) - Number(/e(.*)/i.exec(text)?.[1] ?? 0));

/** Both ends count, and a range may go down. Each value has no more decimals than were written. */
function rangeOf(written: [from: string, to: string, step: string]): number[] {
  const [from = NaN, to = NaN, step = NaN] = written.map((text) => readNumber(text.trim()));
  if (![from, to, step].every(Number.isFinite) || step === 0) throw new InvalidArgumentError(FORMS);
  const length = Math.floor(Math.abs((to - from) / step) + 1e-9) + 1;
  if (length > MOST_VALUES)
    throw new InvalidArgumentError('That is more than 10,000 values. Take larger steps, as in 0..50000:5000.');
  if (length === 1 && from !== to) throw new InvalidArgumentError(`The step is longer than the range. ${FORMS}`);
  const decimals = Math.min(100, Math.max(...written.map((text) => decimalsOf(text.trim()))));
  const stride = Math.abs(step) * Math.sign(to - from);
  return Array.from({ length }, (_, index) => Number((from + index * stride).toFixed(decimals)) + 0);
}

function valuesOf(item: string): PlainValue[] {
  const [, from, to, step = '1'] = /^([-+\d.e ]*?\d[ ]*)\.\.([^:]*)(?::(.*))?$/is.exec(item) ?? [];
  if (from !== undefined) return rangeOf([from, to!, step]);
  if (item === '') throw new InvalidArgumentError(`A value is missing. ${FORMS}`);
  return [item];
}

function addAxis(text: string, axes: Record<string, PlainValue[]> = {}): Record<string, PlainValue[]> {
  const [, name, list = ''] = /^\s*([^=]+?)\s*=(.*)$/s.exec(text) ?? [];
  if (name === undefined) throw new InvalidArgumentError('Write a name, = and its values, as in --vary gold=1..10.');
  if (Object.hasOwn(axes, name))
    throw new InvalidArgumentError('That name is varied already. Give all its values at once.');
  if (Object.keys(axes).length === 2)
    throw new InvalidArgumentError('Two names can be varied at most. Fix the others with --set.');
  if (/\d,000(?!\d)/.test(list))
    throw new InvalidArgumentError('A comma separates values, so write a thousand as 1000.');
  // The commas of a list in brackets are its own.
  const items = list.split(/,(?![^[]*\])/).map((item) => item.trim());
  return { ...axes, [name]: [...new Set(items.flatMap(valuesOf))] };
}

function ratingOptions(command: Command): Command {
  return scenarioOptions(command)
    .addOption(seesOption('best play'))
    .option('--max-states <n>', 'estimate a game that has more (default: 1,000,000)', wholeNumber(1))
    .option('--runs <n>', 'how many random games an estimate takes', wholeNumber(1), 1000)
    .option('--seed <n>', 'the same seed gives the same estimates', wholeNumber(), 1)
    .option(
      '--max-turns <n>',
      'in an estimate, a game with no ending after this many answers is not won',
      wholeNumber(0),
      1000,
    )
    .addOption(maxWorkOption('the units of work that one estimate may take'));
}

export function addBalancingCommands(program: Command): void {
  const vary = new Option(
    '--vary <name=values>',
    'a variable or a field, and values such as 4,6,9, 1..10 or 0..1:0.25; up to two',
  );
  ratingOptions(packCommand(program, 'sweep', 'the odds for each value of a number, or of two'))
    .addOption(vary.argParser(addAxis).makeOptionMandatory())
    .addOption(loadOption())
    .option('--jobs <n>', 'how many threads work (default: every core)', wholeNumber(1))
    .addOption(formatOption('pretty', 'json', 'csv'))
    .action(lazy(() => import('../commands/sweep')));

  const old = ['<old>', 'the pack as it was; with --since, the pack as it is'] as const;
  ratingOptions(packCommand(program, 'diff', "what an edit does to the content, the odds and players' saves", old))
    .argument('[new]', 'the pack as it is')
    .option('--since <revision>', 'compare the pack with itself at a git revision, such as HEAD or origin/main')
    .addOption(formatOption('pretty', 'json', 'markdown', 'github'))
    .action(lazy(() => import('../commands/diff')));
}
