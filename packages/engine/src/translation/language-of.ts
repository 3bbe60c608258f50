import { ENGINE_LOCALES } from '../load/engine-locales';
import type { Language, Translations } from '../model/language';
import type { Pack } from '../model/pack';
import { PackTranslations } from './languages';
import { pseudoCatalogue } from './pseudo';

let engineAlone: Translations | undefined;
const translationsOf = (pack: Pack | undefined): Translations =>
  pack?.translations ?? (engineAlone ??= new PackTranslations([], ENGINE_LOCALES, undefined, pseudoCatalogue));

/** The languages of a pack, its original first. Without a pack, those of the engine's own words. */
export function languagesOf(pack?: Pack): Language[] {
  return translationsOf(pack).offered();
}

/** The first of the wanted languages that there is, or else the original. `pt-BR` falls back to `pt`. */
export function languageOf(pack: Pack | undefined, wanted: readonly string[] = []): Language {
  return translationsOf(pack).best(wanted);
}
