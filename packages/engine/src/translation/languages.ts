import { canonicalTag, fallbacksOf, isEnglish, nearestTag } from '../base/language-tags';
import { Problems } from '../base/problems';
import type { Language, LocaleFile, Translations, TranslatedPack } from '../model/language';
import type { Pack } from '../model/pack';
import type { Program } from '../model/program';
import { Catalogue } from './catalogue';
import { BUILT_IN_WORDS, CatalogueLanguage, type Makings } from './language';
import { Places } from './places';
import { readPo } from '../load/po';
import { pseudoCatalogue, PSEUDO_TAG } from './pseudo';

function filesFor(packs: readonly TranslatedPack[], tag: string): LocaleFile[] {
  const all = packs.toReversed().flatMap((pack) => pack.locales());
  return fallbacksOf(tag).flatMap((each) => all.filter((file) => file.tag === each));
}

/** Those that win come first: `pt-BR` before `pt`, and a mod's before its base's. What is wrong in one is left out. */
export function cataloguesOf(packs: readonly TranslatedPack[], tag: string): Catalogue[] {
  const unheard = new Problems();
  return filesFor(packs, tag).flatMap((locale) => {
    const file = locale.read(unheard);
    return file ? new Catalogue(readPo(file, unheard)) : [];
  });
}

/** The languages of one loaded pack. No file is read until a language that needs it is used. */
export class PackTranslations implements Translations {
  private readonly made = new Map<string, Language>();
  private places: Places | undefined;

  constructor(
    readonly packs: readonly TranslatedPack[],
    private readonly program?: Program,
  ) {}

  get original(): string {
    return this.packs[0]?.dialect.language ?? 'en';
  }

  tags(): string[] {
    const given = this.packs.flatMap((pack) => pack.locales().flatMap(({ tag }) => tag ?? []));
    return [...new Set([this.original, ...(this.program ? given.sort() : BUILT_IN_WORDS.keys())])];
  }

  find(wanted: readonly string[]): Language | undefined {
    const tags = wanted.flatMap((tag) => (tag === 'pseudo' ? PSEUDO_TAG : (canonicalTag(tag) ?? [])));
    if (tags[0] === PSEUDO_TAG) return this.language(PSEUDO_TAG);
    // A story that the player can read counts for more than menus in the language that they like best.
    for (const offered of [this.tags(), ['en', ...BUILT_IN_WORDS.keys()]]) {
      for (const tag of tags) {
        const near = nearestTag(tag, offered);
        if (near) return this.language(near);
      }
    }
    return undefined;
  }

  language(tag: string): Language {
    if (!this.made.has(tag)) this.made.set(tag, new CatalogueLanguage(this.makingsOf(tag)));
    return this.made.get(tag)!;
  }

  private makingsOf(tag: string): Makings {
    const { packs, program, original } = this;
    const places = (): Places => (this.places ??= new Places(program!));
    const hasMarkup = packs.some(({ dialect }) => dialect.markup);
    if (tag === PSEUDO_TAG)
      return {
        tag,
        storyTag: original,
        isOriginal: false,
        hasMarkup,
        places,
        catalogues: () => [pseudoCatalogue(packs, program)],
      };
    const files = filesFor(packs, tag);
    const catalogues = (): Catalogue[] => cataloguesOf(packs, tag);
    const isOriginal =
      files.length === 0 && isEnglish(tag) && packs.every(({ dialect }) => isEnglish(dialect.language));
    return { tag, storyTag: files.length > 0 ? tag : original, isOriginal, hasMarkup, places, catalogues };
  }
}

let engineAlone: Translations | undefined;
const translationsOf = (pack: Pack | undefined): Translations =>
  pack?.translations ?? (engineAlone ??= new PackTranslations([]));

/** The languages of a pack, its original first. Without a pack, those of the engine's own words. */
export function languagesOf(pack?: Pack): Language[] {
  const translations = translationsOf(pack);
  return translations.tags().map((tag) => translations.language(tag));
}

/** The first of the wanted languages that there is, or else the original. `pt-BR` falls back to `pt`. */
export function languageOf(pack: Pack | undefined, wanted: readonly string[] = []): Language {
  const translations = translationsOf(pack);
  return translations.find(wanted) ?? translations.language(translations.original);
}
