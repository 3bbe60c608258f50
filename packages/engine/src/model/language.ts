import { ENGLISH, type Words } from './words';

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
}

export const PLAIN_ENGLISH: Language = {
  tag: 'en',
  name: 'English',
  dir: 'ltr',
  storyTag: 'en',
  words: ENGLISH,
  translate: (wording) => wording,
};
