import { localesFor, pickForm } from '../../base/language-tags';
import { GAME_WORDS } from './game';
import { PAGE_WORDS } from './page';
import { SCREEN_WORDS } from './screens';
import { TERMINAL_WORDS } from './terminal';

/**
 * All that the engine and its screens say to a player. A word holds `${name}` for a text, `${n}` for its one number,
 * and `${forms(n, 'one', 'many')}`. Its id is its `msgctxt` in a .po file.
 */
export const ENGINE_WORDS = { ...GAME_WORDS, ...SCREEN_WORDS, ...TERMINAL_WORDS, ...PAGE_WORDS };

/** The start of the `msgctxt` of one of these. */
export const ENGINE_MARK = 'engine: ';

export type WordId = keyof typeof ENGINE_WORDS;
type WordValues = Readonly<Record<string, string | number>>;

type NamesIn<Word> = Word extends `${string}\${${infer Name}}${infer Rest}`
  ? (Name extends `forms(${string}` ? 'n' : Name) | NamesIn<Rest>
  : never;
type ValuesFor<Names extends string> = [Names] extends [never]
  ? []
  : [values: { [Name in Names]: Name extends 'n' ? number : string }];

/** The engine's words in one language. */
export interface Words {
  <Id extends WordId>(id: Id, ...values: ValuesFor<NamesIn<(typeof ENGINE_WORDS)[Id]>>): string;
  /** A number to be read, with its digits in groups and at most two decimals. */
  number(value: number): string;
}

const HOLE = /\$\{ *(?:(\w+)|forms\( *n *((?:, *(?:'[^']*'|"[^"]*") *)+)\)) *\}/g;

/** The names of the values that a word takes. */
export function namesInWord(id: WordId): string[] {
  return [...new Set([...ENGINE_WORDS[id].matchAll(HOLE)].map(([, name]) => name ?? 'n'))];
}

/** The first `${...}` in a translation of a word that the word does not allow. */
export function slipInWord(id: WordId, translation: string): { start: number; end: number } | undefined {
  const names = namesInWord(id);
  const rest = translation.replace(HOLE, (hole, name = 'n') => (names.includes(name) ? ' '.repeat(hole.length) : hole));
  const slip = /\$\{[^}]*\}?/.exec(rest);
  return slip ? { start: slip.index, end: slip.index + slip[0].length } : undefined;
}

/** Prose, the name of a value, or the forms to pick from by `n`. */
type WordPart = string | { name: string } | string[];

function partsOf(word: string): WordPart[] {
  // Each hole leaves its two groups between the pieces of prose.
  return word.split(HOLE).flatMap((piece: string | undefined, index): WordPart[] => {
    if (!piece) return [];
    if (index % 3 < 2) return [index % 3 === 0 ? piece : { name: piece }];
    return [piece.match(/'[^']*'|"[^"]*"/g)!.map((form) => form.slice(1, -1))];
  });
}

/** `translated` gives a word in the language, or nothing where English has to stand in. */
export function wordsIn(tag: string, translated?: (id: WordId) => string | undefined): Words {
  let format: Intl.NumberFormat | undefined;
  const number = (value: number): string =>
    (format ??= new Intl.NumberFormat(localesFor(tag), { maximumFractionDigits: 2 })).format(value);
  const parts = new Map<string, WordPart[]>();
  const say = (id: WordId, values?: WordValues): string => {
    const own = translated?.(id);
    const word = own ?? ENGINE_WORDS[id];
    if (!values) return word;
    const n = values.n as number;
    let text = '';
    for (const part of parts.get(word) ?? parts.set(word, partsOf(word)).get(word)!) {
      if (typeof part === 'string') text += part;
      else if (Array.isArray(part)) text += pickForm(own ? tag : 'en', n, part);
      else text += part.name === 'n' ? number(n) : values[part.name];
    }
    return text;
  };
  return Object.assign(say, { number }) as Words;
}

export const ENGLISH = wordsIn('en');
