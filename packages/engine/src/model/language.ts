import type { Problems } from '../base/problems';
import type { SourceFile } from '../base/span';
import type { ReadEntry } from './po-entry';
import type { Play } from './machine';
import type { PackInfo } from './pack';
import type { RichText } from './rich-text';
import type { Phrase } from './semantics';
import type { Value } from './values';
import type { Words } from './words';

/** A language that a game can be played in. */
export interface Language {
  /** As BCP 47 has it, such as `pt-BR`. */
  readonly tag: string;
  /** What it calls itself. */
  readonly name: string;
  readonly dir: 'ltr' | 'rtl';
  /** The language of the pack's own text. It is not `tag` where only the engine's words are translated. */
  readonly storyTag: string;
  /** @internal */
  readonly words: Words;
  /** A text value of the pack, such as its title or an entry's name, looked up by its original wording. */
  translate(wording: string): string;
  /** @internal Whether the pack's words and numbers are shown as they are written. */
  readonly isOriginal: boolean;
  /** @internal Whether all text is shown just as it is written, so that a game needs no presenter. */
  readonly isPlain: boolean;
  /** @internal As `${...}` shows it. */
  number(value: number): string;
  /** @internal A phrase as the player reads it, with the values that it has now. */
  tell(phrase: Phrase, play: Play): RichText | undefined;
  /** @internal A phrase that is a list, in the reader's order if it is sorted. */
  sort(phrase: Phrase, play: Play): Value[] | undefined;
}

/** How the text of one pack is written. */
export interface Dialect {
  markup: boolean;
  language: string;
}

export const PLAIN_DIALECT: Dialect = { markup: false, language: 'en' };

/** A .po file in a pack's `locales`. */
export interface LocaleFile {
  /** Inside the pack. */
  readonly path: string;
  /** Undefined if its name is not that of a language. */
  readonly tag: string | undefined;
  /** Undefined after a problem, which is reported, and in a bundle, which has only the entries. */
  read(problems: Problems): SourceFile | undefined;
  /** What is wrong in the file is left out. */
  entries(): readonly ReadEntry[];
}

/** What translation knows of the base pack, or of one mod. */
export interface TranslatedPack {
  readonly info: PackInfo;
  readonly dialect: Dialect;
  /** Its content, pack.yaml first. */
  readonly files: readonly { path: string; file: SourceFile }[];
  /** Whether it has plugins that are not built in. */
  readonly hasCode: boolean;
  /** Whether it is a mod with no content. */
  readonly isBare: boolean;
  locales(): readonly LocaleFile[];
}

/** Such a mod is no part of the game: its hash, its scores and its saves are the same without it. */
export const onlyTranslates = (pack: TranslatedPack): boolean => pack.isBare && pack.locales().length > 0;

/** The languages of a game with its mods. */
export interface Translations {
  readonly packs: readonly TranslatedPack[];
  /** The translations of the engine's own words. */
  readonly engineLocales: readonly LocaleFile[];
  readonly original: string;
  /** The original first. */
  tags(): string[];
  language(tag: string): Language;
  /** The first of the wanted languages that there is, or that one of them falls back to. */
  find(wanted: readonly string[]): Language | undefined;
  /** As `find`, or else the original. */
  best(wanted: readonly string[]): Language;
  /** The language of each of `tags`. */
  offered(): Language[];
}
