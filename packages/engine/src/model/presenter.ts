import { limits } from '../base/limits';
import type { Language } from './language';
import type { Play } from './machine';
import type { RichText } from './rich-text';
import type { Phrase } from './semantics';
import type { Value } from './values';

interface WorkedOut {
  readonly original: string;
  readonly shown: RichText;
}

/**
 * Keeps styles and translations out of the game; a game with neither has no presenter. A text that is shown is told
 * straight from its phrase. A text value is a plain string wherever the rules take it, so it is known by its wording.
 */
export class Presenter {
  /** Rises whenever a value is worked out, so that such a value can be told from a stored one of the same wording. */
  valuesWorkedOut = 0;
  /** The values that live fields, formulas and their like have given, which no .po file can list. */
  private readonly values = new Map<string, RichText>();
  /** The last value of each phrase and entry. Telling reads values again, which must not tell them again. */
  private readonly latest = new Map<Phrase, Map<unknown, WorkedOut>>();
  /** Translations have work of their own, so that none can bring a game to its limit. */
  private work: number = limits.work;
  private isTelling = false;

  constructor(readonly language: Language) {}

  /** Called before a turn and before a view, so that what is shown depends on nothing that a save leaves out. */
  reset(): void {
    this.values.clear();
    this.latest.clear();
    this.work = limits.work;
  }

  /** A phrase as the player reads it. Undefined where the original serves. */
  tell(phrase: Phrase, play: Play): RichText | undefined {
    // With only styles to give, a text needs nothing unless it or a value in it has one.
    if (this.language.isOriginal && !phrase.isStyled && this.values.size === 0) return undefined;
    return this.aside(play, () => this.language.tell(phrase, play));
  }

  /** A phrase has just given a value, so its locals are still as they were for that. */
  noteValue(phrase: Phrase, original: string, play: Play): void {
    const self = phrase.self?.value;
    const known = this.isTelling ? this.latest.get(phrase)?.get(self) : undefined;
    const shown = known?.original === original ? known.shown : this.tell(phrase, play);
    if (!shown) return;
    this.latest.set(phrase, (this.latest.get(phrase) ?? new Map<unknown, WorkedOut>()).set(self, { original, shown }));
    this.values.set(original, shown);
    this.valuesWorkedOut++;
  }

  value(wording: string): RichText {
    return this.values.get(wording) ?? { text: this.language.translate(wording) };
  }

  sort(phrase: Phrase, play: Play): Value[] | undefined {
    return this.aside(play, () => this.language.sort(phrase, play));
  }

  /** Runs on the presenter's own budget of work. */
  private aside<Result>(play: Play, run: () => Result): Result {
    if (this.isTelling) return run();
    const { work } = play;
    [play.work, this.isTelling] = [this.work, true];
    try {
      return run();
    } finally {
      [this.work, play.work, this.isTelling] = [play.work, work, false];
    }
  }
}

/** What a plugin gives to be shown, as the player gets it. A string is a text value. */
export function presented(given: string | RichText, { presenter }: Play): RichText {
  return typeof given === 'string' ? (presenter?.value(given) ?? { text: given }) : given;
}
