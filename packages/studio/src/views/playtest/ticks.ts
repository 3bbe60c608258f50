/** A round step that parts a width into at most so many. */
export function roundStep(width: number, parts: number): number {
  const power = 10 ** Math.floor(Math.log10(width / parts));
  return [1, 2, 5, 10].map((factor) => factor * power).find((step) => width / step <= parts + 1e-9)!;
}

const clean = (value: number): number => Number(value.toPrecision(12));

/** Both ends, and the round numbers between them. Whole ones only, if it must. */
export function valuesBetween(from: number, to: number, parts: number, isWhole = false): number[] {
  const [low, high] = [Math.min(from, to), Math.max(from, to)];
  if (low === high) return [low];
  const step = Math.max(roundStep(high - low, parts), isWhole ? 1 : 0);
  const first = Math.ceil(low / step);
  const inner = Array.from({ length: Math.floor(high / step) - first + 1 }, (_, index) =>
    clean((first + index) * step),
  );
  return [...new Set([low, ...inner, high])].filter((value) => value >= low && value <= high);
}

/** Where to begin looking, round a number as it is now. A fraction is most likely a chance. */
export function usualRange(value: number): [number, number] {
  if (value > 0 && value < 1) return [0, value < 0.2 ? clean(4 * value) : 1];
  if (!Number.isInteger(value) || Math.abs(value) > 5) return value < 0 ? [clean(2 * value), 0] : [0, clean(2 * value)];
  return [Math.min(0, value - 2 * Number(value < 0)), Math.max(0, value) + 4];
}
