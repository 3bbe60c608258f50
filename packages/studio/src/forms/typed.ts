// What is typed in a control, as the value to write. Text stays text; only a control for numbers makes numbers.
import { verbatim, type Value } from '@turnwright/authoring/yaml/edit';
import { readNumber } from '@turnwright/engine/base/numbers';
import type { Control } from '../worker/forms/parts';

export const isNumber = (text: string): boolean => Number.isFinite(readNumber(text.trim()));

export const splitItems = (text: string): string[] =>
  text
    .split(',')
    .map((item) => item.trim())
    .filter(Boolean);

/** `rosehip x2` is two of them. */
export function splitCount(item: string): { name: string; count?: number } {
  const [, name, count] = /^(.+?) +[x×] ?(\d+)$/.exec(item) ?? [];
  return name ? { name, count: Number(count) } : { name: item };
}

export function listOf(items: readonly string[], { item, isCounted }: Control): Value {
  const counted = isCounted ? items.map(splitCount) : [];
  if (!counted.some(({ count }) => count !== undefined)) return items.map((text) => valueOf(text, item!));
  const counts = new Map<string, number>();
  for (const { name, count = 1 } of counted) counts.set(name, (counts.get(name) ?? 0) + count);
  return Object.fromEntries(counts);
}

export function valueOf(typed: string, control: Control): Value {
  const { is } = control;
  if (is === 'items') return listOf(splitItems(typed), control);
  if (is === 'drawing' || is === 'prose') return typed.trimEnd();
  const text = typed.trim();
  if ((is === 'number' || is === 'expression') && isNumber(text)) return verbatim(text);
  return (is === 'boolean' || is === 'expression') && /^(true|false)$/.test(text) ? text === 'true' : text;
}
