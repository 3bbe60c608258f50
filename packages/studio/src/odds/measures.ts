// The figures of a report that can be followed from one edit to the next, and whether one has really moved.
import type { Figure, Report } from './report';

export type Measure = 'best' | 'win' | 'score' | `ending ${string}`;

export const endingOf = (measure: Measure): string => measure.slice('ending '.length);

export function figureOf(report: Report, measure: Measure): Figure | undefined {
  if (measure === 'score') return report.score;
  if (measure === 'best' || measure === 'win') return report.canWin ? report[measure] : undefined;
  return report.endings.find(({ id }) => id === endingOf(measure))?.chance;
}

/** What says most of a game in one figure. */
export function leadingMeasure({ canWin, score, endings }: Report): Measure | undefined {
  if (canWin || score) return canWin ? 'win' : 'score';
  const ending = endings.find(({ result }) => result === 'lose') ?? endings[0];
  return ending && `ending ${ending.id}`;
}

/** `unclear` is a difference that luck, or the width of a range, could account for. */
export type Movement = { is: 'same' | 'unclear' } | { is: 'up' | 'down'; from: Figure };

/** In standard errors. Luck alone passes it once in a thousand, since every edit is another try. */
const CLEAR = 3.3;
/** Twice what the solver may be out by. */
const PRECISION = 2e-9;

/** What each simulated game gave for a measure. */
function samplesOf({ games, endings }: Report, measure: Measure): Float64Array | undefined {
  if (measure === 'score' || !games) return games?.scores;
  const counts = endings.map(({ id, result }) => (measure === 'win' ? result === 'win' : id === endingOf(measure)));
  return Float64Array.from(games.endings, (index) => Number(counts[index] ?? false));
}

/** Games of the same seeds are compared in pairs. For wins, this is McNemar's test. */
function pairedShift(before: Float64Array, after: Float64Array): number | 'same' {
  let [sum, squares, isSame] = [0, 0, true];
  for (let run = 0; run < Math.min(before.length, after.length); run++) {
    isSame &&= Object.is(before[run], after[run]);
    const difference = after[run]! - before[run]! || 0;
    sum += difference;
    squares += difference ** 2;
  }
  return isSame ? 'same' : Math.abs(sum) > CLEAR * Math.sqrt(squares) ? sum : 0;
}

function boundsOf({ is, value, low, high }: Figure): [number, number] {
  const stretch = is === 'estimate' ? (CLEAR / 1.96) ** (high < 0.02 || low > 0.98 ? 2 : 1) : 1;
  return [value - stretch * (value - low), value + stretch * (high - value)];
}

function plainShift(from: Figure, to: Figure): number | 'same' {
  // A very rare chance keeps its digits, so there a smaller step is real.
  const slack = Math.min(PRECISION, Math.max(from.high, to.high) / 1000);
  const [[fromLow, fromHigh], [toLow, toHigh]] = [boundsOf(from), boundsOf(to)];
  if (Math.abs(fromLow - toLow) <= slack && Math.abs(fromHigh - toHigh) <= slack) return 'same';
  return toLow > fromHigh + slack ? 1 : toHigh < fromLow - slack ? -1 : 0;
}

/** Undefined unless both reports have the figure. */
export function movementOf(before: Report, after: Report, measure: Measure): Movement | undefined {
  const [from, to] = [figureOf(before, measure), figureOf(after, measure)];
  if (!from || !to) return undefined;
  const [old, now] = [samplesOf(before, measure), samplesOf(after, measure)];
  const shift = old && now ? pairedShift(old, now) : plainShift(from, to);
  if (shift === 'same') return { is: 'same' };
  return shift * (to.value - from.value) > 0 ? { is: shift > 0 ? 'up' : 'down', from } : { is: 'unclear' };
}
