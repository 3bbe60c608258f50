import { isEnglish } from '../base/language-tags';
import { isFuzzy } from '../load/po';
import type { Pack } from '../model/pack';
import { isEngineWord, isValue, wordIdOf, type Catalogue } from './catalogue';
import { engineMessages, gatherMessages, type Message } from './gather';
import { cataloguesOf } from './languages';

export interface TranslationCounts {
  total: number;
  translated: number;
  /** Translated from an earlier wording, and not shown until a translator has looked them over. */
  fuzzy: number;
  missing: number;
}

/** How complete one language is: the game's own text, and under `engine` the engine's words. */
export interface TranslationProgress extends TranslationCounts {
  language: string;
  engine: TranslationCounts;
}

function count(
  messages: readonly Message[],
  catalogues: readonly Catalogue[],
  isGiven: (message: Message) => boolean,
): TranslationCounts {
  const counts = { total: messages.length, translated: 0, fuzzy: 0, missing: 0 };
  for (const message of messages) {
    const { context, source } = message;
    const isIn = (catalogue: Catalogue): unknown =>
      isEngineWord(message)
        ? catalogue.word(wordIdOf(message))
        : isValue(message)
          ? catalogue.value(source)
          : catalogue.line(context, source);
    const entries = catalogues.flatMap((catalogue) => catalogue.at(context, source) ?? []);
    counts[isGiven(message) || catalogues.some(isIn) ? 'translated' : entries.some(isFuzzy) ? 'fuzzy' : 'missing']++;
  }
  return counts;
}

/** For each language that has a .po file, how much of today's text a player gets in it. */
export function translationProgress(game: Pack): TranslationProgress[] {
  const { packs, original } = game.translations;
  const messages = gatherMessages(packs, game.program);
  const tags = new Set(packs.flatMap((pack) => pack.locales().flatMap(({ tag }) => tag ?? [])));
  return [...tags].sort().map((language) => {
    const catalogues = cataloguesOf(game.translations, language);
    return {
      language,
      ...count(messages, catalogues, ({ phrases }) => language === (phrases[0]?.dialect.language ?? original)),
      engine: count(engineMessages(), catalogues, () => isEnglish(language)),
    };
  });
}
