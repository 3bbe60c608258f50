import type { Opening, Solution, TurnRange } from '@turnwright/playtest';
import { isMeantToBeReached } from '@turnwright/playtest/solve/in-scenario';
import { figuresOf } from '@turnwright/playtest/solve/best-odds';
import type { Pack } from '@turnwright/engine';
import type { ScenarioFlags } from '../flags';
import { clipped, listValues } from './findings';
import { laterGameLines, scenarioLines } from './scenario';
import { figure } from './histogram';
import { counted, printable, type Paint } from './style';
import { bar, bestOdds, odds, table } from './table';

const MOST_MOVES = 10;
const MOST_UNREACHED = 40;

function turnRange({ min, max }: TurnRange): string {
  if (max === null) return `${figure(min)} or more turns`;
  return min === max ? counted(min, 'turn') : `${figure(min)} to ${figure(max)} turns`;
}

function chances({ best, allSeeing, random }: Solution, paint: Paint): string[] {
  const gains = allSeeing.win - best.min > 1e-9;
  const rows = [
    ['Best play', bestOdds(figuresOf(best)), bar(best.min, paint)],
    ['Random play', odds(random.win), bar(random.win, paint)],
    ...(gains ? [['Seeing all', odds(allSeeing.win), bar(allSeeing.win, paint)]] : []),
  ];
  const secrets = clipped(allSeeing.secrets.join(', '), 200);
  return [
    paint('bold', 'Chance of a win'),
    ...table(rows, 'lrl'),
    ...(gains ? [`  Best play knows only what was shown${secrets && `, which leaves in doubt: ${secrets}`}`] : []),
    ...(best.win === null
      ? ['  Its range is proved. There are too many things that a player might know to narrow it.']
      : []),
  ];
}

function endings({ random, turns }: Solution, paint: Paint): string[] {
  const rows = Object.entries(turns).map(([id, range]) => {
    const chance = random.endings[id]!;
    return [id, odds(chance), bar(chance, paint), turnRange(range)];
  });
  const rest = 1 - Object.values(random.endings).reduce((sum, chance) => sum + chance, 0);
  if (random.expectedTurns === null && rest > 1e-12)
    rows.push([paint('red', '(no ending)'), odds(rest), bar(rest, paint)]);
  return [paint('bold', 'Endings in random play'), ...table(rows, 'lrll')];
}

function length({ minTurns, maxTurns, random }: Solution, paint: Paint): string[] {
  if (minTurns === null) return [];
  const rows = [
    ['Fewest', figure(minTurns)],
    ['Most', maxTurns === null ? 'no limit' : figure(maxTurns)],
    ['Expected in random play', random.expectedTurns === null ? 'some games never end' : figure(random.expectedTurns)],
  ];
  return [paint('bold', 'Turns'), ...table(rows, 'll')];
}

function firstMoves({ scene, variables, moves }: Opening, paint: Paint): string[] {
  const values = listValues(variables);
  const rows = moves
    .slice(0, MOST_MOVES)
    .map(({ answer, label, random, isBest, ...best }) => [
      `${isBest ? paint('green', '*') : ' '} ${printable(answer)}`,
      label === answer ? '' : clipped(label, 32),
      bestOdds(best),
      odds(random),
    ]);
  const heading = ['', '', 'then best', 'then random'].map((text) => text && paint('dim', text));
  return [
    `${paint('bold', `First moves in ${scene}`)}${values && `, with ${values}`} ${paint('dim', '(* is best)')}`,
    ...table([heading, ...rows], 'llrr'),
    ...(moves.length > MOST_MOVES ? ['    and others that are no better'] : []),
  ];
}

function unreached({ unreached: all }: Solution, pack: Pack, flags: ScenarioFlags, paint: Paint): string[] {
  const near = all.filter((content) => isMeantToBeReached(content, flags));
  if (near.length === 0) return [];
  const rows = near
    .slice(0, MOST_UNREACHED)
    .map(({ kind, id, file, line }) => [kind, id, paint('dim', `${printable(file)}:${line}`)]);
  const more = near.length > rows.length ? [`  and ${figure(near.length - rows.length)} more, in --format json`] : [];
  return [paint(['bold', 'yellow'], 'Never reached'), ...table(rows, 'lll'), ...more, ...laterGameLines(pack)];
}

function verdict({ traps, faults }: Solution, paint: Paint): string {
  const found = [traps > 0 && counted(traps, 'trap'), faults.length > 0 && counted(faults.length, 'fault')];
  return found.some(Boolean)
    ? paint(['bold', 'red'], `Found ${found.filter(Boolean).join(' and ')}.`)
    : paint('green', 'No traps and no faults.');
}

export function prettySolution(solution: Solution, pack: Pack, setup: ScenarioFlags, paint: Paint): string {
  const { states, openings, openingCount } = solution;
  const beginning = setup.start ?? setup.load;
  const from = beginning === undefined ? '' : `, from ${printable(beginning)}`;
  const hidden = openingCount - openings.length;
  const sections = [
    [
      `${paint('bold', clipped(pack.title, 80))}${from}: exact odds over ${counted(states, 'state')}`,
      ...scenarioLines(solution),
    ],
    chances(solution, paint),
    endings(solution, paint),
    length(solution, paint),
    ...openings.map((opening) => firstMoves(opening, paint)),
    hidden > 0 ? [`Chance can lead to ${counted(hidden, 'other first prompt')}.`] : [],
    unreached(solution, pack, setup, paint),
    [verdict(solution, paint)],
  ];
  return `${sections.flatMap((lines) => (lines.length > 0 ? lines.join('\n') : [])).join('\n\n')}\n`;
}
