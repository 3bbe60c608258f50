/** At most 12 significant digits, whole numbers in full, and never an exponent. */
export function printNumber(value: number): string {
  if (Number.isSafeInteger(value)) return `${value}`;
  const text = String(Number.isInteger(value) ? value : Number(value.toPrecision(12)));
  if (!text.includes('e')) return text;
  const [, sign, first, rest = '', power] = /^(-?)(\d)(?:\.(\d+))?e([+-]\d+)$/.exec(text)!;
  const digits = first + rest;
  const exponent = Number(power);
  return sign + (exponent > 0 ? digits.padEnd(exponent + 1, '0') : `0.${'0'.repeat(-exponent - 1)}${digits}`);
}

/** `1,234,567`, of a whole number that is not negative. */
export function withCommas(whole: number): string {
  return printNumber(whole).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** "1 turn", "1,200 turns". */
export const counted = (count: number, noun: string): string => `${withCommas(count)} ${noun}${count === 1 ? '' : 's'}`;

/**
 * A share as a percentage, to `decimals` places, or to more where it would otherwise pass for never or for always.
 * `padded` keeps zeros at the end, so that a column lines up.
 */
export function percent(share: number, decimals = 8, padded = false): string {
  if (share <= 0 || share > 1 - 1e-12) return share <= 0 ? '0%' : '100%';
  if (share < 1e-15) return share < 1e-300 ? 'almost 0%' : `1 in ${(1 / share).toPrecision(3)}`;
  if (share < 1e-4) return `1 in ${withCommas(Math.round(1 / share))}`;
  while (Number((100 * share).toFixed(decimals)) % 100 === 0) decimals++;
  const digits = (100 * share).toFixed(decimals);
  return `${padded ? digits : printNumber(Number(digits))}%`;
}

export function printMoney(amount: number): string {
  const size = Math.abs(amount);
  // 1.005 is stored a little below what was written; fifteen digits give the written value back.
  const allCents = size < 1e13 ? Math.round(Number((size * 100).toPrecision(15))) : undefined;
  const dollars = allCents === undefined ? Math.floor(size) : Math.floor(allCents / 100);
  const cents = (allCents ?? Math.min(99, Math.round((size - dollars) * 100))) % 100;
  const sign = amount < 0 && dollars + cents > 0 ? '-' : '';
  return `${sign}$${withCommas(dollars)}${cents > 0 ? `.${String(cents).padStart(2, '0')}` : ''}`;
}

const DECIMAL = /^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i;

/** The number that a text spells in the ordinary way. */
export function readNumber(text: string): number | undefined {
  return DECIMAL.test(text) ? Number(text) : undefined;
}

/** For `10,000`, `$500`, `20%` and `0,5`, the number that was meant. */
export function intendedNumber(text: string): number | undefined {
  const parts = /^([-+]?)[$\u20ac\u00a3]? ?([\d.][\d,._ ]*?) ?([%\u20ac\u00a3$]?)$/.exec(
    text.length > 40 ? '' : text.trim(),
  );
  if (!parts || readNumber(text.trim()) !== undefined) return undefined;
  let digits = parts[2]!;
  if (/^[1-9]\d{0,2}([,_ ]\d{3})+(\.\d+)?$/.test(digits)) digits = digits.replace(/[,_ ]/g, '');
  else if (/^[1-9]\d{0,2}(\.\d{3})+,\d+$/.test(digits)) digits = digits.replaceAll('.', '').replace(',', '.');
  else if (/^\d+,\d+$/.test(digits)) digits = digits.replace(',', '.');
  const value = readNumber(parts[1] + digits);
  return value === undefined ? undefined : parts[3] === '%' ? Number((value / 100).toPrecision(15)) : value;
}

/** The help line for a number written in a form that is not one. */
export function numberAdvice(written: string, meant: number): string {
  const rule = written.includes('%')
    ? 'a percentage is written as a fraction of 1'
    : 'a number is only digits, with a point before any decimals';
  return `Write \`${printNumber(meant)}\`: ${rule}.`;
}

const OTHER_SIGNS: Record<string, string> = { '\u066b': '.', '\u066c': ',', '\u2212': '-' };
const isDigit = (code: number): boolean => /\p{Nd}/u.test(String.fromCodePoint(code));

/** A typed number with the digits and signs of any script, such as Arabic or full-width ones, as those of ASCII. */
export function inAsciiDigits(typed: string): string {
  return typed
    .replace(/[\uff04-\uff0e\u066b\u066c\u2212]/g, (sign) => OTHER_SIGNS[sign] ?? sign.normalize('NFKC'))
    .replace(/(?![0-9])\p{Nd}/gu, (digit) => {
      // Unicode keeps each script's ten digits in order, and some such tens side by side.
      let first = digit.codePointAt(0)!;
      while (isDigit(first - 1)) first--;
      return String((digit.codePointAt(0)! - first) % 10);
    });
}
