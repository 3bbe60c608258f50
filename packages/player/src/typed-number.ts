import { localesFor } from '@turnwright/engine/base/language-tags';
import { inAsciiDigits } from '@turnwright/engine/base/numbers';
import type { Language } from '@turnwright/engine/play-api';

/** A number as the engine reads it in every language: commas between the thousands, and a point before decimals. */
const ENGINE_SIGNS = { group: ',', decimal: '.' };

/** The plain digits of a text that is a number when written with these signs. */
function plainDigits(text: string, { group, decimal }: typeof ENGINE_SIGNS): string | undefined {
  const [whole = '', fraction, ...more] = text.split(decimal);
  const groups = whole.split(group);
  const isWhole = /^[-+]?(\d+|[1-9]\d{0,2}(\|\d\d\d?)*\|\d{3})$/.test(groups.join('|')) && !whole.includes('|');
  if (!isWhole || more.length > 0 || !/^\d+$/.test(fraction ?? '0')) return undefined;
  return groups.join('') + (fraction ? `.${fraction}` : '');
}

const tidy = (text: string): string => inAsciiDigits(text).replace(/\s/g, ' ').replace('\u2019', "'");

function readIn(tag: string, text: string): string | undefined {
  const format = new Intl.NumberFormat(localesFor(tag));
  const parts = format.formatToParts(1234567.5);
  const sign = (name: string): string => tidy(parts.find(({ type }) => type === name)?.value ?? ',');
  return plainDigits(text, { group: sign('group'), decimal: sign('decimal') });
}

/** A spelling that has one meaning, which three decimals do not. */
const unmistakable = (digits: string): string => String(Number(digits)).replace(/\.\d{3}$/, '$&0');

/**
 * What to give the engine for a number that a person typed, perhaps as their language prints it. `10.000` has two
 * readings in Spanish: where a whole number is wanted it is ten thousand, and otherwise the player is asked.
 */
export function typedNumber(input: string, isWhole: boolean, language: Language): string | { error: string } {
  const text = tidy(input).replace('$', '').trim();
  const plain = plainDigits(text, ENGINE_SIGNS);
  const own = [language.storyTag, language.tag]
    .map((tag) => readIn(tag, text))
    .find((digits) => digits !== undefined && digits !== plain);
  if (own === undefined || plain === undefined) return own ?? input;
  const [grouped, decimal] = own.includes('.') ? [plain, own] : [own, plain];
  if (isWhole) return grouped;
  return { error: language.words('twoReadings', { answer: `"${text}"`, one: grouped, other: unmistakable(decimal) }) };
}
