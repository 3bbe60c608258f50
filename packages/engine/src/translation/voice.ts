import type { Play } from '../model/machine';
import { printedName } from '../model/print';
import type { RichText } from '../model/rich-text';
import { Member, type Entry, type Value } from '../model/values';
import type { Locale } from './locale';

export interface Voice {
  locale: Locale;
  /** The language that the line is written in, which is not the locale's where it falls back to the original. */
  lineTag: string;
  /** Whether a literal is the translator's own wording, which is shown as it stands. */
  isOwn(literal: string): boolean;
}

export function print(value: Value, play: Play, voice: Voice): RichText {
  if (typeof value === 'string') return play.presenter!.value(value);
  if (typeof value === 'number') return { text: voice.locale.number(value) };
  if (typeof value === 'boolean') return { text: String(value) };
  if (Array.isArray(value)) return { text: value.map((item) => print(item, play, voice).text).join(', ') };
  const entry = value instanceof Member ? value.entry : value;
  const name = printedName(entry, play, entry.kind.at);
  if (name === undefined || typeof name === 'object') return printPart(entry, 'id', entry.id, play, voice);
  return printPart(entry, 'name', name, play, voice);
}

/** What an entry has may be translated for that entry alone. */
export function printPart(entry: Entry, part: string, value: Value, play: Play, voice: Voice): RichText {
  const isFixed = typeof value === 'string' && entry.node && !entry.kind.fields.get(part)?.code;
  const place = `${entry.kind.id}.${entry.id}${part === 'id' ? '' : `.${part}`}`;
  const text = isFixed ? voice.locale.lookUp(value, place) : undefined;
  return text === undefined ? print(value, play, voice) : { text };
}
