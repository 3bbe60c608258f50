import { cleanText, withCapital } from '../base/words';
import { localesFor } from '../base/language-tags';
import type { Language } from '../model/language';
import type { Play } from '../model/machine';
import type { RichText } from '../model/rich-text';
import type { Phrase } from '../model/semantics';
import type { Value } from '../model/values';
import { wordsIn, type Words } from '../model/words';
import { sourceOf, type Catalogue } from './catalogue';
import { localeOf, type Locale } from './locale';
import type { Places } from './places';
import type { ReadEntry } from '../load/po';
import { sorterOf, tellerOf, type Teller } from './teller';

const RIGHT_TO_LEFT = ['Arab', 'Hebr', 'Thaa', 'Syrc', 'Nkoo', 'Adlm', 'Rohg'];

/** What a language is made from. Each function is called when it is first needed, if ever. */
export interface Makings {
  tag: string;
  storyTag: string;
  isOriginal: boolean;
  hasMarkup: boolean;
  /** Those that win come first. */
  catalogues(): Catalogue[];
  places?(): Places;
}

export class CatalogueLanguage implements Language {
  readonly tag: string;
  readonly storyTag: string;
  readonly isOriginal: boolean;
  readonly isPlain: boolean;
  readonly words: Words;
  private readonly locale: Locale;
  private readonly tellers = new WeakMap<Phrase, Teller[]>();
  private readonly sorters = new WeakMap<Phrase, ReturnType<typeof sorterOf>>();
  private read: Catalogue[] | undefined;

  constructor(private readonly makings: Makings) {
    ({ tag: this.tag, storyTag: this.storyTag, isOriginal: this.isOriginal } = makings);
    this.isPlain = makings.isOriginal && !makings.hasMarkup;
    this.locale = localeOf(this.storyTag, (wording, place) => this.lookUp(wording, place));
    this.words = wordsIn(this.tag, (id) => {
      const entry = this.first((catalogue) => catalogue.word(id));
      return entry && cleanText(entry.translation);
    });
  }

  get name(): string {
    const name = new Intl.DisplayNames(localesFor(this.tag), { type: 'language' }).of(this.tag) ?? this.tag;
    return name.charAt(0).toLocaleUpperCase(this.tag) + name.slice(1);
  }

  get dir(): 'ltr' | 'rtl' {
    return RIGHT_TO_LEFT.includes(new Intl.Locale(this.tag).maximize().script ?? '') ? 'rtl' : 'ltr';
  }

  translate(wording: string): string {
    return (this.isOriginal ? undefined : this.lookUp(wording)) ?? wording;
  }

  number(value: number): string {
    return this.locale.number(value);
  }

  tell(phrase: Phrase, play: Play): RichText | undefined {
    if (!this.tellers.has(phrase)) {
      const entry = phrase.tree
        ? undefined
        : this.first((catalogue) =>
            catalogue.line(this.makings.places!().contextOf(phrase.node), sourceOf(phrase.node)),
          );
      const tellers = [entry && tellerOf(phrase, this.locale, entry.node), tellerOf(phrase, this.locale)];
      this.tellers.set(
        phrase,
        tellers.filter((teller) => teller !== undefined),
      );
    }
    for (const teller of this.tellers.get(phrase)!) {
      const shown = teller(play);
      if (shown) return shown;
    }
    return undefined;
  }

  sort(phrase: Phrase, play: Play): Value[] | undefined {
    if (!this.sorters.has(phrase))
      this.sorters.set(phrase, this.isOriginal ? undefined : sorterOf(phrase, this.locale));
    return this.sorters.get(phrase)?.(play);
  }

  private lookUp(written: string, place?: string): string | undefined {
    const wording = cleanText(written);
    const entry = wording ? this.first((catalogue) => catalogue.value(wording, place)) : undefined;
    if (entry) return cleanText(entry.translation);
    const other = wording ? this.first((catalogue) => catalogue.valueInAnyCase(wording)) : undefined;
    if (!other) return undefined;
    const translation = cleanText(other.translation);
    if (wording === wording.toLowerCase()) return translation.toLocaleLowerCase(this.tag);
    if (wording === wording.toUpperCase()) return translation.toLocaleUpperCase(this.tag);
    return wording === withCapital(other.source) ? withCapital(translation, this.tag) : undefined;
  }

  private first(find: (catalogue: Catalogue) => ReadEntry | undefined): ReadEntry | undefined {
    for (const catalogue of (this.read ??= this.makings.catalogues())) {
      const entry = find(catalogue);
      if (entry) return entry;
    }
    return undefined;
  }
}
