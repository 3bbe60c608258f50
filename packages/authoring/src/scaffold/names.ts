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

/** What one of them is called: `boss card` for `boss_cards`. */
export const singular = (id: string): string =>
  id
    .replace(/ies$/, 'y')
    .replace(/(?<=ss|x|[cs]h)es$|(?<![su])s$/, '')
    .replaceAll('_', ' ');
