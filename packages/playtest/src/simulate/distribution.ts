/** A summary of many numbers. It comes out the same in whatever order and in whatever parts they were added. */
export interface Distribution {
  count: number;
  min: number;
  max: number;
  mean: number;
  /** The sum of the numbers, each rounded to a millionth. It is text because a JSON number would lose digits. */
  sum: string;
  /** Of every bin: 1, 5, 10, 50 and so on, or such a step below 1. */
  width: number;
  /** The bins that are not empty, in order. One holds the numbers from `from` up to, but without, `from + width`. */
  bins: { from: number; count: number }[];
}

// All arithmetic is on whole millionths, where the order of a sum does not matter.
const ONE = 1_000_000n;
const MOST_BINS = 40n;
/** Bins are never so narrow that a JSON number could not tell them apart. */
const FINEST = 10n ** 9n;

function millionths(value: number): bigint {
  const whole = Math.trunc(value);
  return BigInt(whole) * ONE + BigInt(Math.round((value - whole) * 1e6));
}

const magnitude = (value: bigint): bigint => (value < 0n ? -value : value);

function decimal(value: bigint): string {
  const digits = String(magnitude(value)).padStart(7, '0');
  return `${value < 0n ? '-' : ''}${digits.slice(0, -6)}.${digits.slice(-6)}`.replace(/\.?0*$/, '');
}

function readDecimal(text: string): bigint {
  const [whole, fraction = ''] = text.split('.');
  return BigInt(whole + fraction.padEnd(6, '0'));
}

const binOf = (value: bigint, width: bigint): bigint => (value < 0n ? value - width + 1n : value) / width;

/** Each width divides the next, so a narrow bin never straddles two wide ones. */
function* widths(): Generator<bigint, never> {
  for (let width = 1n; ; width *= 10n) yield* [width, width * 5n];
}

function firstWidth(fits: (width: bigint) => boolean): bigint {
  const all = widths();
  for (;;) {
    const { value } = all.next();
    if (fits(value)) return value;
  }
}

interface Part {
  min: number;
  max: number;
  sum: bigint;
  hasFractions: boolean;
  counts: (readonly [value: bigint, count: number])[];
}

function summarise(parts: readonly Part[]): Distribution {
  const min = parts.reduce((least, part) => Math.min(least, part.min), Infinity) + 0;
  const max = parts.reduce((most, part) => Math.max(most, part.max), -Infinity) + 0;
  const [low, high] = [millionths(min), millionths(max)];
  const least = parts.some((part) => part.hasFractions) ? 1n : ONE;
  const width = firstWidth(
    (each) =>
      each >= least &&
      binOf(high, each) - binOf(low, each) < MOST_BINS &&
      [low, high].every((end) => magnitude(end) <= each * FINEST),
  );
  const bins = new Map<number, number>();
  let count = 0;
  for (const [value, times] of parts.flatMap((part) => part.counts)) {
    const bin = Number(binOf(value, width));
    bins.set(bin, (bins.get(bin) ?? 0) + times);
    count += times;
  }
  const sum = parts.reduce((total, part) => total + part.sum, 0n);
  return {
    count,
    min,
    max,
    mean: Number(decimal(sum / BigInt(count))),
    sum: decimal(sum),
    width: Number(decimal(width)),
    bins: [...bins]
      .sort(([a], [b]) => a - b)
      .map(([bin, times]) => ({
        from: Math.max(-Number.MAX_VALUE, Number(decimal(BigInt(bin) * width))),
        count: times,
      })),
  };
}

function partOf({ min, max, sum, width, bins }: Distribution): Part {
  const exactWidth = firstWidth((each) => Number(decimal(each)) >= width);
  return {
    min,
    max,
    sum: readDecimal(sum),
    hasFractions: width < 1,
    counts: bins.map(({ from, count }) => [BigInt(Math.round(from / width)) * exactWidth, count]),
  };
}

export function mergeDistributions(parts: readonly (Distribution | null)[]): Distribution | null {
  const present = parts.filter((part) => part !== null);
  return present.length > 0 ? summarise(present.map(partOf)) : null;
}

export function addUp(records: readonly Record<string, number>[]): Record<string, number> {
  const totals = new Map<string, number>();
  for (const [id, count] of records.flatMap(Object.entries<number>)) totals.set(id, (totals.get(id) ?? 0) + count);
  return Object.fromEntries(totals);
}

/** Past this many different values they are put into bins, so memory stays bounded. */
const MOST_VALUES = 4096;

/** Collects numbers, at the cost of one look-up for each. */
export class Tally {
  private readonly counts = new Map<number, number>();
  private earlier: Distribution | null = null;

  add(value: number): void {
    this.counts.set(value, (this.counts.get(value) ?? 0) + 1);
    if (this.counts.size >= MOST_VALUES) this.distribution();
  }

  /** Null if nothing was added. */
  distribution(): Distribution | null {
    if (this.counts.size === 0) return this.earlier;
    const values = [...this.counts.keys()];
    const counts = [...this.counts].map(([value, count]) => [millionths(value), count] as const);
    const recent: Part = {
      min: Math.min(...values),
      max: Math.max(...values),
      sum: counts.reduce((total, [value, count]) => total + value * BigInt(count), 0n),
      hasFractions: counts.some(([value]) => value % ONE !== 0n),
      counts,
    };
    this.counts.clear();
    return (this.earlier = summarise(this.earlier ? [partOf(this.earlier), recent] : [recent]));
  }
}
