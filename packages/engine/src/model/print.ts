import { sizeFault } from '../base/fault';
import { limits } from '../base/limits';
import { printNumber } from '../base/numbers';
import type { Span } from '../base/span';
import { characterCount } from '../base/words';
import type { Play } from './machine';
import { Member, type Entry, type Value } from './values';

/** Refuses text past the limit, and counts long text as work. */
export function boundedText(text: string, play: Play, at: Span): string {
  if (text.length < 64) return text;
  if (text.length > limits.size && characterCount(text) > limits.size) throw sizeFault(at, 'text', 'characters');
  play.spend(text.length >> 6, at);
  return text;
}

/** The `name` field of an entry, which may be live. */
export function printedName(entry: Entry, play: Play, at: Span): Value | undefined {
  const name = entry.field('name') ?? entry.kind.fields.get('name')?.code?.read?.(play, entry, at);
  // A plugin's field can be left out only by having a default, as the name of a piece has.
  return name === '' && entry.kind.sealed && !entry.node!.has('name') ? undefined : name;
}

/** A value as text shows it. */
export function printValue(value: Value, play: Play, at: Span): string {
  if (typeof value === 'number') return printNumber(value);
  if (typeof value !== 'object') return String(value);
  if (Array.isArray(value)) return printList(value, ', ', play, at);
  const entry = value instanceof Member ? value.entry : value;
  const name = printedName(entry, play, at);
  return name === undefined || typeof name === 'object' ? entry.id : printValue(name, play, at);
}

export function printList(values: readonly Value[], separator: string, play: Play, at: Span): string {
  play.spend(values.length, at);
  let text = '';
  for (let index = 0; index < values.length; index++) {
    text += (index > 0 ? separator : '') + printValue(values[index]!, play, at);
    // A character is at most two units, so this is surely too long; the exact count waits until the end.
    if (text.length > 2 * limits.size) break;
  }
  return boundedText(text, play, at);
}
