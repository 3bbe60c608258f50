import { isEnglish, localesFor } from '../base/language-tags';
import { printMoney, printNumber } from '../base/numbers';

/** How values are written in one language. */
export interface Locale {
  readonly tag: string;
  number(value: number): string;
  money(amount: number): string;
  /** A text value's translation, by its original wording. `place` is that of the field that holds it. */
  lookUp(wording: string, place?: string): string | undefined;
}

/** The digits are those of the original, so that a language changes their signs and never their rounding. */
function formatting(
  tag: string,
  print: (value: number) => string,
  options: Intl.NumberFormatOptions,
): Locale['number'] {
  if (isEnglish(tag)) return print;
  let format: Intl.NumberFormat | undefined;
  return (value) =>
    (format ??= new Intl.NumberFormat(localesFor(tag), options)).format(Number(print(value).replace(/[$,]/g, '')));
}

export function localeOf(tag: string, lookUp: Locale['lookUp']): Locale {
  const money = {
    style: 'currency',
    currency: 'USD',
    currencyDisplay: 'narrowSymbol',
    trailingZeroDisplay: 'stripIfInteger',
  } as const;
  return {
    tag,
    number: formatting(tag, printNumber, { useGrouping: false, maximumSignificantDigits: 21 }),
    money: formatting(tag, printMoney, money),
    lookUp,
  };
}
