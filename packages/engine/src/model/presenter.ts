import { limits } from '../base/limits';
import type { Language } from './language';
import type { Play } from './machine';
import type { Phrase } from './semantics';
import type { TextRun } from './view';

/** Text as the player gets it: in their language, and with runs if any of it has a style. */
export interface Shown {
  readonly text: string;
  readonly runs?: TextRun[];
}

interface Told {
  readonly original: string;
  readonly shown: Shown;
}

/**
 * Keeps styles and translations out of the game. Content and plugins only ever handle the plain original of a text;
 * each rendering is noted here, and exchanged on its way to the player. A game with neither has no presenter.
 */
export class Presenter {
  /** The runs of what was shown since the last answer, by its place in the machine's output. */
  styles: (TextRun[] | undefined)[] = [];
  /** Rises whenever a text gives a value, so that such a value can be told from another of the same wording. */
  valuesGiven = 0;
  private last: Told | undefined;
  /** The values that texts such as live fields have given, by their original wording. */
  private readonly values = new Map<string, Shown>();
  /** The last of them for each phrase and entry. Telling reads them again, which must not tell them again. */
  private readonly told = new Map<Phrase, Map<unknown, Told>>();
  /** Translations have work of their own, so that none can bring a game to its limit. */
  private work: number = limits.work;
  private isTelling = false;

  constructor(readonly language: Language) {}

  beginTurn(): void {
    this.styles = [];
    this.reset();
  }

  /** Called before a turn and before a view, so that what is shown depends on nothing that a save leaves out. */
  reset(): void {
    this.last = undefined;
    this.values.clear();
    this.told.clear();
    this.work = limits.work;
  }

  /** A phrase has just been rendered, so its locals still hold their values. */
  note(phrase: Phrase, original: string, play: Play): void {
    const { isTelling } = this;
    const self = phrase.self?.value;
    const known = isTelling ? this.told.get(phrase)?.get(self) : undefined;
    if (known?.original === original) return this.give(known);
    if (!isTelling) this.last = undefined;
    // With only styles to give, a text needs nothing unless it or a value in it has one.
    if (this.language.isOriginal && !phrase.isStyled && this.values.size === 0) return;
    const { work } = play;
    if (!isTelling) play.work = this.work;
    this.isTelling = true;
    try {
      const shown = this.language.tell(phrase, play);
      if (!phrase.isValue) this.last = { original, shown: shown ?? { text: original } };
      else if (shown) {
        this.told.set(phrase, (this.told.get(phrase) ?? new Map<unknown, Told>()).set(self, { original, shown }));
        this.give({ original, shown });
      }
    } finally {
      this.isTelling = isTelling;
      if (!isTelling) [this.work, play.work] = [play.work, work];
    }
  }

  private give({ original, shown }: Told): void {
    this.values.set(original, shown);
    this.valuesGiven++;
  }

  /** What has just been rendered, or else a text value. */
  present(original: string): Shown {
    const { last } = this;
    this.last = undefined;
    return last?.original === original ? last.shown : this.value(original);
  }

  /** The text to put at this place in the output, whose style is kept beside it. */
  output(original: string, index: number): string {
    const { text, runs } = this.present(original);
    if (runs) this.styles[index] = runs;
    return text;
  }

  value(wording: string): Shown {
    return this.values.get(wording) ?? { text: this.language.translate(wording) };
  }
}

/** A text that has just been rendered, as the player gets it. */
export function shown(original: string, { presenter }: Play): Shown {
  return presenter ? presenter.present(original) : { text: original };
}

export const hasStyle = ({ bold, italic, color }: TextRun): boolean => Boolean(bold || italic || color);

/** Joins runs into one text. Neighbours of one style become one run, and line breaks at the end are dropped. */
export function joinRuns(pieces: Iterable<TextRun>): Shown {
  const runs: TextRun[] = [];
  for (const { text, bold, italic, color } of pieces) {
    const last = runs.at(-1);
    if (last && last.bold === bold && last.italic === italic && last.color === color) last.text += text;
    else if (text) runs.push({ text, ...(bold && { bold }), ...(italic && { italic }), ...(color && { color }) });
  }
  for (let last = runs.at(-1); last?.text.endsWith('\n'); last = runs.at(-1))
    if ((last.text = last.text.slice(0, -1)) === '') runs.pop();
  const text = runs.map((run) => run.text).join('');
  return runs.some(hasStyle) ? { text, runs } : { text };
}

export const runsOf = ({ text, runs }: Shown): TextRun[] => runs ?? [{ text }];
