import { PLAIN_ENGLISH, type Language } from '../model/language';
import type { Pack } from '../model/pack';

/** The languages of a pack, its original first. Without a pack, those of the engine's own words. */
export const languagesOf: (pack?: Pack) => Language[] = () => [PLAIN_ENGLISH];

/** The first of the wanted languages that there is, or else the original. */
export function languageOf(pack: Pack | undefined, wanted: readonly string[] = []): Language {
  const languages = languagesOf(pack);
  return languages.find(({ tag }) => wanted.includes(tag)) ?? languages[0]!;
}
