import { canonicalTag, fallbacksOf, isEnglish, nearestTag } from '../base/language-tags';
import type { Language, LocaleFile, Translations, TranslatedPack } from '../model/language';
import type { Program } from '../model/program';
import { Catalogue } from './catalogue';
import { CatalogueLanguage, type Makings } from './language';
import { Places } from './places';
import { PSEUDO_TAG, type pseudoCatalogue } from './pseudo';

/** Those that win come first: `pt-BR` before `pt`, and a mod's before its base's. */
function filesFor(packs: readonly TranslatedPack[], tag: string): LocaleFile[] {
  const all = packs.toReversed().flatMap((pack) => pack.locales());
  return inLanguage(all, tag);
}

function inLanguage(files: readonly LocaleFile[], tag: string): LocaleFile[] {
  return fallbacksOf(tag).flatMap((each) => files.filter((file) => file.tag === each));
}

const readCatalogues = (files: readonly LocaleFile[]): Catalogue[] =>
  files.map((file) => new Catalogue(file.entries()));

export const engineCatalogues = ({ engineLocales }: Translations, tag: string): Catalogue[] =>
  readCatalogues(inLanguage(engineLocales, tag));

/** Those that win come first, so the engine's own are last. */
export function cataloguesOf(translations: Translations, tag: string): Catalogue[] {
  return [...readCatalogues(filesFor(translations.packs, tag)), ...engineCatalogues(translations, tag)];
}

/** The languages of one loaded pack. No file is read until a language that needs it is used. */
export class PackTranslations implements Translations {
  private readonly made = new Map<string, Language>();
  private places: Places | undefined;

  constructor(
    readonly packs: readonly TranslatedPack[],
    readonly engineLocales: readonly LocaleFile[],
    private readonly program?: Program,
    private readonly pseudo?: typeof pseudoCatalogue,
  ) {}

  get original(): string {
    return this.packs[0]?.dialect.language ?? 'en';
  }

  tags(): string[] {
    const given = this.packs.flatMap((pack) => pack.locales().flatMap(({ tag }) => tag ?? []));
    return [...new Set([this.original, ...(this.program ? given.sort() : this.engineTags())])];
  }

  find(wanted: readonly string[]): Language | undefined {
    const tags = wanted.flatMap((tag) => (tag === 'pseudo' ? PSEUDO_TAG : (canonicalTag(tag) ?? [])));
    if (tags.length === 0) return undefined;
    if (this.pseudo && tags[0] === PSEUDO_TAG) return this.language(PSEUDO_TAG);
    // A story that the player can read counts for more than menus in the language that they like best.
    for (const offered of [this.tags(), ['en', ...this.engineTags()]]) {
      for (const tag of tags) {
        const near = nearestTag(tag, offered);
        if (near) return this.language(near);
      }
    }
    return undefined;
  }

  best(wanted: readonly string[]): Language {
    return this.find(wanted) ?? this.language(this.original);
  }

  offered(): Language[] {
    return this.tags().map((tag) => this.language(tag));
  }

  language(tag: string): Language {
    if (!this.made.has(tag)) this.made.set(tag, new CatalogueLanguage(this.makingsOf(tag)));
    return this.made.get(tag)!;
  }

  private engineTags(): string[] {
    return this.engineLocales.map(({ tag }) => tag!);
  }

  private makingsOf(tag: string): Makings {
    const { packs, program, original, pseudo } = this;
    const places = (): Places => (this.places ??= new Places(program!));
    const hasMarkup = packs.some(({ dialect }) => dialect.markup);
    if (pseudo && tag === PSEUDO_TAG)
      return {
        tag,
        storyTag: original,
        isOriginal: false,
        hasMarkup,
        places,
        catalogues: () => [pseudo(packs, program)],
      };
    const files = filesFor(packs, tag);
    const catalogues = (): Catalogue[] => cataloguesOf(this, tag);
    const isOriginal =
      files.length === 0 && isEnglish(tag) && packs.every(({ dialect }) => isEnglish(dialect.language));
    return { tag, storyTag: files.length > 0 ? tag : original, isOriginal, hasMarkup, places, catalogues };
  }
}
