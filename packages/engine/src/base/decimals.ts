// Arithmetic that agrees with the numbers as they are printed. Binary fractions cannot hold 0.1, so each result is put
// back on the decimal that it stands for. A whole result is right as it is, and costs one test, in a
// function that is small enough to be inlined.
import { longProduct, longQuotient, longRemainder, longSum } from './long-decimals';

const { abs, round } = Math;

/** Relative errors: that of a few operations, and the most that twelve printed digits always hide. */
const FRESH_ERROR = 2 ** -50;
const GATHERED_ERROR = 4e-13;

/** Whether a number has few enough digits at this unit to count as a decimal. Money may have 15, others 12. */
const isShortAt = (value: number, unit: number): boolean =>
  unit <= 1e22 && abs(value * unit) < (unit <= 1e4 ? 1e15 : 1e12);

/** A power of ten that makes a short decimal whole, or 0 for such as a third. It tries two places at a time. */
function unitOf(value: number): number {
  if (Number.isInteger(value)) return 1;
  let unit = 100;
  for (; isShortAt(value, unit); unit *= 100) if (round(value * unit) / unit === value) return unit;
  unit /= 10;
  return isShortAt(value, unit) && round(value * unit) / unit === value ? unit : 0;
}

/** From here on, a double may be whole only because it has no room for a fraction. */
const isSurelyWhole = (value: number): boolean => Number.isInteger(value) && abs(value) < 1e15;

/** The decimal with as many places as `scale` has in `digits` digits, if one lies within `error` of the value. */
function decimalNear(value: number, scale: number, digits: number, error: number): number | undefined {
  const places = Math.max(0, digits - 1 - Math.floor(Math.log10(scale)));
  const unit = 10 ** places;
  const whole = round(value * unit);
  return abs(whole / unit - value) <= error ? Number(`${whole}e-${places}`) : undefined;
}

/**
 * Takes the rounding error out of a result that could not be worked out in whole units. The shorter the decimal, the
 * less likely that the result is near it by chance, so errors gathered over many turns go too.
 */
function settled(value: number, scale = abs(value)): number {
  if (Number.isInteger(value)) return value;
  return decimalNear(value, scale, 6, Math.min(1e-4, scale * GATHERED_ERROR)) ?? trimmed(value, scale);
}

/** Takes out only the error of the last few operations, for a result whose operands had none. */
export function trimmed(value: number, scale = abs(value), errors = 1): number {
  return Number.isInteger(value) ? value : (decimalNear(value, scale, 12, scale * FRESH_ERROR * errors) ?? value);
}

/** The unit in which both are whole, or 0. */
function commonUnit(a: number, b: number): number {
  const first = unitOf(a);
  const second = first && unitOf(b);
  return second && Math.max(first, second);
}

/** Whether a count of units is known to the last digit. */
const isExact = (units: number): boolean => units < 2e15;

export function add(a: number, b: number): number {
  const sum = a + b;
  return Number.isInteger(sum) ? sum : exactSum(a, b, sum);
}

function exactSum(a: number, b: number, sum: number): number {
  const unit = commonUnit(a, b);
  const scale = Math.max(abs(a), abs(b));
  if (!unit) return settled(sum, scale);
  return isExact(scale * unit) ? (round(a * unit) + round(b * unit)) / unit : longSum(a, b);
}

export function multiply(a: number, b: number): number {
  const product = a * b;
  return isSurelyWhole(product) ? product : exactProduct(a, b, product);
}

function exactProduct(a: number, b: number, product: number): number {
  const first = unitOf(a);
  const second = first && unitOf(b);
  if (!second) return settled(product);
  if (first * second === 1) return product;
  const whole = round(a * first) * round(b * second);
  return Number.isSafeInteger(whole) && first * second <= 1e22 ? whole / (first * second) : longProduct(a, b);
}

export function divide(a: number, b: number): number {
  const quotient = a / b;
  return isSurelyWhole(quotient) ? quotient : exactQuotient(a, b, quotient);
}

function exactQuotient(a: number, b: number, quotient: number): number {
  const unit = commonUnit(a, b);
  if (unit <= 1) return unit ? quotient : settled(quotient);
  return isExact(Math.max(abs(a), abs(b)) * unit) ? round(a * unit) / round(b * unit) : longQuotient(a, b);
}

function withSignOf(divisor: number, rest: number): number {
  return rest !== 0 && rest < 0 !== divisor < 0 ? rest + divisor : rest + 0;
}

/** Takes the sign of the divisor. */
export function remainder(a: number, b: number): number {
  return Number.isInteger(a) && Number.isInteger(b) ? withSignOf(b, a % b) : exactRemainder(a, b);
}

function exactRemainder(a: number, b: number): number {
  const unit = commonUnit(a, b);
  if (!unit) return isMultiple(a, b) ? 0 : settledRemainder(a, b);
  if (!isExact(Math.max(abs(a), abs(b)) * unit)) return longRemainder(a, b);
  return withSignOf(round(b * unit), round(a * unit) % round(b * unit)) / unit;
}

/** Settling may move a remainder as far as the divisor, which it never is. */
function settledRemainder(a: number, b: number): number {
  const rest = settled(withSignOf(b, a % b), abs(a));
  return abs(rest) < abs(b) ? rest : 0;
}

export function isMultiple(value: number, step: number): boolean {
  if (step !== 0 && commonUnit(value, step)) return remainder(value, step) === 0;
  const times = divide(value, step);
  return Number.isInteger(times) && (times !== 0 || value === 0);
}

/** Halves go up. With fewer than 0 places it rounds to tens, hundreds and so on. */
export function roundTo(value: number, places: number): number {
  const [digits, power] = value.toExponential().split('e');
  const shifted = Number(`${digits}e${Number(power) + places}`);
  return abs(shifted) < 1e15 ? Number(`${round(shifted)}e${-places}`) : value;
}

export const isShortDecimal = (value: number): boolean => unitOf(value) > 0;

/** Two ways to two thirds differ in their last bits, and no decimal is near to put both on. */
function differByError(a: number, b: number): boolean {
  return abs(a - b) <= abs(a) * GATHERED_ERROR && !isShortDecimal(a) && !isShortDecimal(b);
}

export function isSameNumber(a: number, b: number): boolean {
  return a === b || (!Number.isInteger(a) && differByError(a, b));
}

export function isLess(a: number, b: number): boolean {
  return a < b && (Number.isInteger(a) || !differByError(a, b));
}

export function isMore(a: number, b: number): boolean {
  return a > b && (Number.isInteger(a) || !differByError(b, a));
}
