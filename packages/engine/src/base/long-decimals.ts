// Arithmetic on decimals with too many digits between them to be worked out in a double. Each result is the double
// nearest to the true one. It is slow, and seldom needed.

/** `digits` times ten to the `power`. */
interface Decimal {
  digits: bigint;
  power: number;
}

/** So many more digits than a double has that cutting a quotient off there does not change how it rounds. */
const QUOTIENT_DIGITS = 60;

function decimalOf(value: number): Decimal {
  const [, first, rest = '', power] = /^(-?\d)(?:\.(\d+))?e(.*)$/.exec(value.toExponential())!;
  return { digits: BigInt(first! + rest), power: Number(power) - rest.length };
}

const numberOf = (digits: bigint, power: number): number => Number(`${digits}e${power}`);

/** Both as whole numbers of one unit, and the power of ten that this is. */
function aligned(a: number, b: number): [bigint, bigint, number] {
  const [first, second] = [decimalOf(a), decimalOf(b)];
  const power = Math.min(first.power, second.power);
  const inUnits = (each: Decimal): bigint => each.digits * 10n ** BigInt(each.power - power);
  return [inUnits(first), inUnits(second), power];
}

export function longSum(a: number, b: number): number {
  const [first, second, power] = aligned(a, b);
  return numberOf(first + second, power);
}

export function longProduct(a: number, b: number): number {
  const [first, second] = [decimalOf(a), decimalOf(b)];
  return numberOf(first.digits * second.digits, first.power + second.power);
}

export function longQuotient(a: number, b: number): number {
  const [first, second] = [decimalOf(a), decimalOf(b)];
  const digits = (first.digits * 10n ** BigInt(QUOTIENT_DIGITS)) / second.digits;
  return numberOf(digits, first.power - second.power - QUOTIENT_DIGITS);
}

/** Takes the sign of the divisor. */
export function longRemainder(a: number, b: number): number {
  const [first, second, power] = aligned(a, b);
  return numberOf(((first % second) + second) % second, power);
}
