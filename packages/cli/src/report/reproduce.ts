import type { Setup } from '@turnwright/engine';
import type { PackFlags } from '../flags';

/** A word that a POSIX shell passes on as it is. */
export function shellWord(word: string): string {
  return /^[\w./=:@%+,-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}

export interface Reproduction extends PackFlags, Setup {
  reference: string;
  seed: number;
  load?: string;
  answers: readonly string[];
}

/** A command line that plays the same game again. */
export function commandToReproduce({
  reference,
  with: mods = [],
  allowPlugins,
  start,
  set = {},
  seed,
  load,
  answers,
}: Reproduction): string {
  const beginning = [
    ...['--seed', String(seed)],
    ...(start === undefined ? [] : ['--start', start]),
    ...Object.entries(set).flatMap(([name, value]) => ['--set', `${name}=${String(value)}`]),
  ];
  const words = [
    ...['turnwright', 'play', reference, '--plain'],
    ...mods.flatMap((mod) => ['--with', mod]),
    ...(allowPlugins ? ['--allow-plugins'] : []),
    ...(load === undefined ? beginning : ['--load', load]),
  ];
  const input = answers.length > 0 ? `printf '%s\\n' ${answers.map(shellWord).join(' ')} | ` : '';
  return input + words.map(shellWord).join(' ');
}
