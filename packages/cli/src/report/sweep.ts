import type { PlainValue, Scenario } from '@turnwright/engine';
import type { SweepRow } from '@turnwright/playtest';
import { percent } from '@turnwright/engine/base/numbers';
import { clipped } from './findings';
import { scenarioLines } from './scenario';
import { counted, type Paint } from './style';
import { bestOdds, odds, table } from './table';

const PLOT_HEIGHT = 11;
const PLOT_WIDTH = 66;
const SHADES = ' ░▒▓█';
const COLORS = ['red', 'red', 'yellow', 'green', 'green'] as const;
/** With more columns than this, a heat map has shades and no figures. */
const MOST_WITH_FIGURES = 10;

type Player = 'best' | 'random';

/** Of a range, what some way of playing is sure to reach. */
const chanceOf = (row: SweepRow, player: Player): number | undefined =>
  player === 'best' ? (row.best ?? row.bestRange?.[0]) : row.random;

const labelOf = (value: PlainValue): string => clipped(String(value), 20);
const valuesOf = (rows: readonly SweepRow[], name: string): PlainValue[] => [
  ...new Set(rows.map(({ set }) => set[name]!)),
];

function notesOf({ interval, faults, traps }: SweepRow, paint: Paint): string {
  const problems = [faults && counted(faults, 'fault'), traps && counted(traps, 'trap')].filter(Boolean).join(', ');
  const estimate = interval && paint('dim', `${percent(interval[0], 1, true)} to ${percent(interval[1], 1, true)}`);
  return [estimate, problems && paint('red', problems)].filter(Boolean).join('  ');
}

function rowTable(rows: readonly SweepRow[], names: string[], paint: Paint): string[] {
  const heading = [...names.map((name) => clipped(name, 40)), 'best play', 'random play'].map((text) =>
    paint('bold', text),
  );
  const cells = rows.map((row) => [
    ...names.map((name) => labelOf(row.set[name]!)),
    bestOdds(row),
    `${row.exact ? '' : '~'}${odds(row.random)}`,
    notesOf(row, paint),
  ]);
  return table([heading, ...cells], `${'r'.repeat(names.length + 2)}l`);
}

/** The chance of a win upwards, and the values along. Numbers stand to scale. */
function plot(rows: readonly SweepRow[], name: string, paint: Paint): string[] {
  const values = rows.map(({ set }) => set[name]!);
  const places = values.every((value) => typeof value === 'number') ? values : values.map((_, index) => index);
  const [least, most] = [Math.min(...places), Math.max(...places)];
  const width = Math.min(PLOT_WIDTH, 8 * rows.length);
  const step = Math.floor(width / (rows.length - 1)) * (rows.length - 1) || width;
  const columns = places.map((place) => 1 + Math.round(((place - least) / (most - least)) * step));
  const highest = Math.max(...rows.map((row) => chanceOf(row, 'best') ?? row.random));
  const top = [0.01, 0.02, 0.1, 0.2, 0.5].find((each) => highest <= each && highest > 0) ?? 1;
  const grid = Array.from({ length: PLOT_HEIGHT }, () => Array<string>(step + 2).fill(' '));
  for (const [player, mark] of [
    ['random', 'o'],
    ['best', '*'],
  ] as const) {
    rows.forEach((row, index) => {
      const chance = chanceOf(row, player);
      const line = chance === undefined ? undefined : grid[Math.round((1 - chance / top) * (PLOT_HEIGHT - 1))]!;
      if (line) line[columns[index]!] = mark === '*' && 'o#'.includes(line[columns[index]!]!) ? '#' : mark;
    });
  }
  let labels = '';
  for (const index of [...rows.keys()].sort((a, b) => columns[a]! - columns[b]!))
    if (columns[index]! > labels.length) labels = labels.padEnd(columns[index]!) + labelOf(values[index]!);
  const painted = (line: string[]): string =>
    line
      .join('')
      .trimEnd()
      .replace(/[*#]/g, (mark) => paint('green', mark))
      .replaceAll('o', paint('cyan', 'o'));
  return [
    ...grid.map(
      (line, index) =>
        `${(index % 5 === 0 ? percent(top * (1 - index / (PLOT_HEIGHT - 1))) : '').padStart(6)} |${painted(line)}`,
    ),
    `       +${'-'.repeat(step + 2)}`,
    `        ${labels}`,
    paint('dim', `        ${clipped(name, 40)}    * best play   o random play   # both`),
  ];
}

/** The first name's values go down, and the second's along. */
function heatMap(rows: readonly SweepRow[], [down, along]: [string, string], player: Player, paint: Paint): string[] {
  const columns = valuesOf(rows, along);
  const hasFigures = columns.length <= MOST_WITH_FIGURES;
  const cell = (row: SweepRow): string => {
    const chance = chanceOf(row, player);
    if (chance === undefined) return '-';
    const level = Math.round(chance * (SHADES.length - 1));
    const shade = paint(COLORS[level]!, SHADES[level]!.repeat(hasFigures ? 2 : 1));
    const figure =
      chance > 0 && chance < 0.005 ? '<1' : chance >= 0.995 && chance < 1 - 1e-12 ? '>99' : Math.round(100 * chance);
    return hasFigures
      ? `${row.exact ? '' : '~'}${figure}${player === 'best' && row.bestRange ? '+' : ''} ${shade}`
      : shade;
  };
  const lines = valuesOf(rows, down).map((value, index) => {
    const cells = rows.slice(index * columns.length, (index + 1) * columns.length).map(cell);
    return [labelOf(value), ...(hasFigures ? cells : [cells.join('')])];
  });
  const heading = hasFigures
    ? columns.map((value) => `${labelOf(value)}   `)
    : [`${labelOf(columns[0]!)} to ${labelOf(columns.at(-1)!)}`];
  return [
    `${paint('bold', `Wins with ${player} play`)}, in percent: ${clipped(down, 40)} down, ${clipped(along, 40)} along`,
    ...(hasFigures ? [] : [paint('dim', '  blank 0   ░ 25   ▒ 50   ▓ 75   █ 100')]),
    ...table(
      [['', ...heading.map((text) => paint('bold', text))], ...lines],
      hasFigures ? 'r'.repeat(columns.length + 1) : 'rl',
    ),
  ];
}

export function prettySweep(
  rows: readonly SweepRow[],
  title: string,
  options: Pick<Scenario, 'goal' | 'try' | 'sees'> & { runs: number },
  paint: Paint,
): string {
  const names = Object.keys(rows[0]!.set);
  const players = (['best', 'random'] as const).filter((player) =>
    rows.some((row) => chanceOf(row, player) !== undefined),
  );
  const estimates = rows.filter(({ exact }) => !exact).length;
  const ranges = rows.filter(({ bestRange }) => bestRange).length;
  const sections = [
    [
      `${paint('bold', clipped(title, 80))}: the chance of a win for ${counted(rows.length, 'setting')}`,
      ...scenarioLines(options),
    ],
    rowTable(rows, names, paint),
    ...(names.length === 1 && rows.length > 1 ? [plot(rows, names[0]!, paint)] : []),
    ...(names.length === 2 ? players.map((player) => heatMap(rows, names as [string, string], player, paint)) : []),
    [
      ...(estimates + ranges === 0 ? ['All are exact.'] : []),
      ...(ranges > 0
        ? [`Best play has only a proved range in ${ranges} of ${rows.length}. A chart has its lower end.`]
        : []),
      ...(estimates > 0
        ? [
            `~ marks an estimate from ${counted(options.runs, 'game')}, with its 95% interval: ${estimates} of ${rows.length} cannot be solved.`,
          ]
        : []),
    ],
  ];
  return `${sections.map((lines) => lines.join('\n')).join('\n\n')}\n`;
}

/** A spreadsheet runs a text that starts like a formula, unless it has a `'` before it. */
function csvField(value: PlainValue | undefined): string {
  if (typeof value !== 'string' && !Array.isArray(value)) return String(value ?? '');
  const text = String(value).replace(/^(?=\s*[-=+@]|[\t\r])/, "'");
  return /[",;\r\n\t]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

export function csvSweep(rows: readonly SweepRow[]): string {
  const ends = rows.some(({ bestRange }) => bestRange) ? ['best_min', 'best_max'] : [];
  const lines = [
    [...Object.keys(rows[0]!.set), 'exact', 'best', 'random', 'low', 'high', 'faults', 'traps', ...ends],
    ...rows.map(({ set, exact, best, bestRange, random, interval, faults = 0, traps = exact ? 0 : undefined }) => [
      ...Object.values(set),
      ...[exact, best, random, interval?.[0], interval?.[1], faults, traps],
      ...ends.map((_, end) => bestRange?.[end] ?? best),
    ]),
  ];
  return lines.map((line) => `${line.map(csvField).join(',')}\n`).join('');
}
