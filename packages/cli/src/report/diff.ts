import type { Change, Diff } from '@turnwright/playtest';
import { clipped } from './findings';
import { prettyDiagnostics, tally } from './pretty';
import { scenarioLines } from './scenario';
import { counted, printable, type Paint } from './style';
import { bestOdds, odds, table } from './table';

/** Of each list; the JSON has them all. */
export const MOST_SHOWN = 60;
const VALUE_WIDTH = 60;

/** A value as YAML would have it on one line, near enough to be read. */
function inWords(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(inWords).join(', ')}]`;
  if (typeof value !== 'object' || value === null) return value === '' ? '""' : String(value);
  return `{ ${Object.entries(value)
    .map(([key, inner]) => `${key}: ${inWords(inner)}`)
    .join(', ')} }`;
}

/** The two values of a change. Of long ones, what both begin and end with is left out. */
export function sidesOf({ before, after }: Change): [string, string] {
  const sides = [before, after].map((value) =>
    value === undefined ? '' : printable(inWords(value)).replace(/\s+/g, ' '),
  );
  const [old, now] = sides.map((text) => text.split(' ')) as [string[], string[]];
  if (sides.some((text) => text.length > VALUE_WIDTH) && sides.every(Boolean)) {
    const alike = (a: string[], b: string[]): number => {
      const first = a.findIndex((word, index) => word !== b[index]);
      return Math.max(0, (first < 0 ? a.length : first) - 3);
    };
    const head = alike(old, now);
    const tail = alike(old.slice(head).reverse(), now.slice(head).reverse());
    for (const words of [old, now]) {
      if (tail > 0) words.splice(-tail, tail, '...');
      if (head > 0) words.splice(0, head, '...');
    }
  }
  return [clipped(old.join(' '), VALUE_WIDTH), clipped(now.join(' '), VALUE_WIDTH)];
}

export function points(difference: number): string {
  const size = Math.abs(100 * difference);
  if (size < 1e-10) return '0';
  return `${difference < 0 ? '-' : '+'}${size < 0.005 ? size.toPrecision(1) : size.toFixed(2)}`;
}

/** Between two ranges, the least and the most that best play can have moved by. */
function bestShift(...sides: Diff['odds']['before'][]): string {
  const [was, is] = sides.map(({ best = 0, bestRange }) => bestRange ?? ([best, best] as const));
  const [least, most] = [points(is![0] - was![1]), points(is![1] - was![0])];
  return least === most ? least : `${least} to ${most}`;
}

/** Each chance before and after, and the points between. An ending that has not moved is left out. */
export function oddsRows({
  odds: { exact, before, after, endings },
}: Diff): { label: string; ending?: string; cells: string[] }[] {
  const cells = (was: number, is: number): string[] => [odds(was), odds(is), points(is - was)];
  return [
    ...(exact
      ? [{ label: 'Best play wins', cells: [bestOdds(before), bestOdds(after), bestShift(before, after)] }]
      : []),
    { label: 'Random play wins', cells: cells(before.random, after.random) },
    ...endings
      .map(({ id, before: was, after: is }) => ({ label: 'Random play ends as', ending: id, cells: cells(was, is) }))
      .filter((row) => row.cells[2] !== '0')
      .slice(0, MOST_SHOWN),
  ];
}

/** How far the odds can be trusted, in sentences. */
export function oddsNotes({ odds: { runs, interval, reason, faults, traps, goal, try: tries, sees } }: Diff): string[] {
  const moved = (noun: string, count: typeof faults): string[] =>
    count
      ? [
          `The old game has ${counted(count.before, noun)}, and the new one ${count.after}. A game that meets one is not won.`,
        ]
      : [];
  const [low = 0, high = 0] = interval ?? [];
  const estimate = [
    `These are estimates from the same ${counted(runs ?? 0, 'seed')} on both sides, as there is no exact answer. ${reason}`,
    `With 95% confidence the wins moved by ${points(low)} to ${points(high)} points${low <= 0 && high >= 0 ? ', so perhaps not at all' : ''}.`,
  ];
  return [
    ...scenarioLines({ goal, try: tries, sees }),
    ...(interval ? estimate : []),
    ...moved('fault', faults),
    ...moved('trap', traps),
  ];
}

export const UNCERTAIN = 'in the simulated games';

export function savesVerdict({ saves }: Diff): string {
  if (saves.length === 0) return "Players' saves will load whole.";
  const breaks = saves.some(({ severity }) => severity === 'error');
  return `${breaks ? 'Some saves will not load' : 'Saves will load, but lose something'}: ${tally(saves)}.`;
}

/** The `renamed` that would mend the saves, as lines of YAML. */
export function renamedLines({ renamed }: Diff): string[] {
  const spaces = Object.entries(renamed).flatMap(([space, ids]) => [
    `  ${space}:`,
    ...Object.entries(ids).map(([old, id]) => `    ${old}: ${id}`),
  ]);
  return spaces.length > 0 ? ['renamed:', ...spaces] : [];
}

export const MEND = 'If these are the new ids, add this to the pack:';

export const more = (all: readonly unknown[], most = MOST_SHOWN): string[] =>
  all.length > most ? [`And ${(all.length - most).toLocaleString('en-US')} more, which --format json lists.`] : [];

const MARKS = {
  added: ['green', '+'],
  removed: ['red', '-'],
  changed: ['yellow', '~'],
  renamed: ['cyan', '>'],
} as const;

function changeLine(change: Change, paint: Paint): string {
  const { path, via, likely, file, line } = change;
  const [color, mark] = MARKS[change.change];
  const [before, after] = sidesOf(change);
  const values = before && after ? `${before} -> ${after}` : likely ? `now ${likely}?` : before || after;
  const place = `${via ? `${via}, ` : ''}${printable(file)}:${line}`;
  return `  ${paint(color, mark)} ${paint('bold', clipped(path, 200))}: ${values}  ${paint('dim', `(${place})`)}`;
}

/** `withFrames` is false where the problems with saves are shown in another way. */
export function prettyDiff(result: Diff, title: string, paint: Paint, withFrames = true): string {
  const { changes, unreached, saves } = result;
  const heading = ['', 'before', 'after', 'points'].map((text) => text && paint('dim', text));
  const rows = oddsRows(result).map(({ label, ending, cells }) => [ending ? `${label} ${ending}` : label, ...cells]);
  const lost = unreached
    .slice(0, MOST_SHOWN)
    .map(({ kind, id, file, line, certain }) => [
      kind,
      id,
      paint('dim', `${printable(file)}:${line}`),
      certain ? '' : UNCERTAIN,
    ]);
  const mend = renamedLines(result);
  const sections = [
    [
      `${paint('bold', clipped(title, 80))}: ${changes.length > 0 ? counted(changes.length, 'change') : 'no changes to the content'}`,
      ...changes.slice(0, MOST_SHOWN).map((change) => changeLine(change, paint)),
      ...more(changes),
    ],
    [
      paint('bold', result.odds.exact ? 'Exact odds' : 'Estimated odds'),
      ...table([heading, ...rows], 'lrrr'),
      ...oddsNotes(result).map(printable),
    ],
    lost.length > 0 ? [paint(['bold', 'yellow'], 'No longer reached'), ...table(lost, 'llll'), ...more(unreached)] : [],
    withFrames && saves.length > 0
      ? [prettyDiagnostics(saves.slice(0, MOST_SHOWN), paint).trimEnd(), ...more(saves)]
      : [],
    mend.length > 0 ? [MEND, '', ...mend] : [],
    [savesVerdict(result)],
  ];
  return `${sections.flatMap((lines) => (lines.length > 0 ? lines.join('\n') : [])).join('\n\n')}\n`;
}
