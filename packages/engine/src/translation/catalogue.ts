import type { Node } from '../base/node';
import { cleanText } from '../base/words';
import { ENGINE_MARK, ENGINE_WORDS, slipInWord, type WordId } from '../model/words';
import { isHeader, isUsable, keyOfEntry, type PoEntry, type ReadEntry } from '../load/po';

/** The end of the `msgctxt` of a text value, which is looked up by its wording alone. */
export const VALUE_MARK = ' (value)';

export const isValue = ({ context }: Pick<PoEntry, 'context'>): boolean => context.endsWith(VALUE_MARK);
export const isEngineWord = ({ context }: Pick<PoEntry, 'context'>): boolean => context.startsWith(ENGINE_MARK);

export const wordIdOf = ({ context }: Pick<PoEntry, 'context'>): WordId => context.slice(ENGINE_MARK.length) as WordId;

/** The `msgid` of a scalar. It has no line breaks at its end, which gettext would demand of the translation too. */
export const sourceOf = ({ text }: Node): string => cleanText(text);

/** One .po file, for looking lines up. */
export class Catalogue {
  private readonly exact = new Map<string, ReadEntry>();
  private readonly lines = new Map<string, ReadEntry>();
  private readonly values = new Map<string, ReadEntry>();
  private lowerValues: Map<string, ReadEntry> | undefined;

  constructor(readonly entries: readonly ReadEntry[]) {
    for (const entry of entries) {
      if (entry.isObsolete || isHeader(entry)) continue;
      this.exact.set(keyOfEntry(entry), entry);
      const bySource = isValue(entry) ? this.values : this.lines;
      const first = bySource.get(entry.source);
      if (!isEngineWord(entry) && !(first && isUsable(first))) bySource.set(entry.source, entry);
    }
  }

  /** A line that has moved since the file was last brought up to date is found by its wording. */
  line(context: string, source: string): ReadEntry | undefined {
    return usable(this.at(context, source) ?? this.lines.get(source));
  }

  at(context: string, source: string): ReadEntry | undefined {
    return this.exact.get(keyOfEntry({ context, source }));
  }

  /** One of the engine's words, unless it has a slip. */
  word(id: WordId): ReadEntry | undefined {
    const entry = usable(this.at(ENGINE_MARK + id, ENGINE_WORDS[id]));
    return entry && !slipInWord(id, entry.translation) ? entry : undefined;
  }

  /** `place` tells apart two things of one name, as in `tools.bat.name`. */
  value(wording: string, place?: string): ReadEntry | undefined {
    const own = place === undefined ? undefined : usable(this.at(place + VALUE_MARK, wording));
    return own ?? usable(this.values.get(wording) ?? (wording.includes('${') ? undefined : this.lines.get(wording)));
  }

  /** For a value that went through `lower`, `upper` or `capital` before it was shown. */
  valueInAnyCase(wording: string): ReadEntry | undefined {
    this.lowerValues ??= new Map([...this.values].map(([source, entry]) => [source.toLowerCase(), entry]));
    return this.values.has(wording) ? undefined : usable(this.lowerValues.get(wording.toLowerCase()));
  }
}

export const usable = (entry: ReadEntry | undefined): ReadEntry | undefined =>
  entry && isUsable(entry) ? entry : undefined;
