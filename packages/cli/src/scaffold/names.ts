import { UsageError } from '@turnwright/engine';
import { bundledIds } from '../host/installation';
import { shellWord } from '../report/reproduce';

const MOST_ID_CHARACTERS = 40;

export const isId = (text: string): boolean => /^[a-z][a-z0-9_]{0,99}$/.test(text);

/** The letters and digits of a name, in lower case and without accents, with `_` between its words. */
export function slug(name: string): string {
  const plain = name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, '')
    .replaceAll('ß', 'ss');
  const words = plain.match(/[a-z0-9]+/g)?.join('_') ?? '';
  return words.length > MOST_ID_CHARACTERS ? words.slice(0, MOST_ID_CHARACTERS + 1).replace(/_[^_]*$/, '') : words;
}

/** An id made from a name. One that would start with a digit gets the prefix. */
export function idFrom(name: string, prefix: string): string | undefined {
  const words = slug(name);
  return words === '' ? undefined : isId(words) ? words : `${prefix}_${words}`;
}

export const ID_RULE = 'An id is lower-case letters, digits and _, and starts with a letter.';

export function checkedId(id: string, what: string): string {
  if (isId(id)) return id;
  throw new UsageError(`\`${id}\` is not an id.`, `${ID_RULE} Try \`--id ${idFrom(id, slug(what)) ?? 'my_id'}\`.`);
}

const IRREGULAR = new Map(
  Object.entries({ person: 'people', child: 'children', mouse: 'mice', goose: 'geese', foot: 'feet', die: 'dice' }),
);

/** Whether one word could be the other's plural. */
export function isPlural(many: string, one: string): boolean {
  const forms = [`${one}s`, `${one}es`, IRREGULAR.get(one)];
  const endings = [
    [/y$/, 'ies'],
    [/fe?$/, 'ves'],
    [/man$/, 'men'],
    [/us$/, 'i'],
  ] as const;
  return many !== one && [...forms, ...endings.map(([from, to]) => one.replace(from, to))].includes(many);
}

/** "`a`, `b` and `c`". */
export function listed(names: readonly string[], joint = 'and'): string {
  const quoted = names.map((name) => `\`${name}\``);
  return quoted.length > 1 ? `${quoted.slice(0, -1).join(', ')} ${joint} ${quoted.at(-1)}` : quoted.join('');
}

/** A folder as it can be typed in a command, where a bare name would mean the bundled pack. */
export function asArgument(path: string): string {
  return shellWord(bundledIds().includes(path) || path.startsWith('-') ? `./${path}` : path);
}
