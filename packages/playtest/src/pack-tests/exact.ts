import { counted, percent, withCommas } from '@turnwright/engine/base/numbers';
import type { Span } from '@turnwright/engine/base/span';
import { oneOf, quote } from '@turnwright/engine/base/words';
import type { Machine } from '@turnwright/engine/model/machine';
import type { Watch } from '../simulate/game-runner';
import { Unsolvable, type BestOdds, type Finding, type Solution } from '../solve';
import { rangeInWords } from '../solve/best-odds';
import { study, type Study } from '../solve/solve';
import { endsAfter, stateMiss, totalsMisses, turnsMiss } from './demands';
import { asFault, findingOf, findingOfFault, type Shortfall, type Miss, type Outcome } from './failure';
import { boundsInWords, isWithin, type Bounds } from '@turnwright/engine/test-section/bounds';
import type { Method, Trial } from '@turnwright/engine/test-section/model';
import { checkSample } from './sampled';
import { witnessOf } from './witness';

type Exact = Extract<Method, { is: 'solve' }>;

/** Makes a miss a fault of the game. */
function watching(judge: (machine: Machine) => Miss | undefined): (machine: Machine) => void {
  return (machine) => {
    const miss = judge(machine);
    if (miss) throw asFault(miss);
  };
}

function findingOfWay(trial: Trial, found: Finding, at: Span, watch: Watch): Shortfall {
  const witness = witnessOf(trial, found, watch);
  const { diagnostic } = findingOfFault(found.diagnostic, at);
  const answers = found.steps.map(({ answer }) => quote(answer)).join(', ');
  const way = answers ? `The shortest way there is ${answers}` : 'It happens before any answer';
  const help = `${diagnostic.help} ${way}${found.byChance ? ', if the dice fall right' : ''}.`.trim();
  return { diagnostic: { ...diagnostic, help }, witness };
}

function turnsFindings(trial: Trial, { demands }: Exact, { solution, wayToEnding }: Study): Shortfall[] {
  const { turns } = demands;
  const { minTurns, maxTurns } = solution;
  if (!turns || minTurns === null) return [];
  if (minTurns < turns.min) {
    const [id] = Object.entries(solution.turns).find(([, range]) => range.min === minTurns)!;
    const miss = turnsMiss(turns, endsAfter(id, minTurns));
    const watch = watching(({ ending }) => (ending?.id === id ? miss : undefined));
    return [findingOfWay(trial, { ...findingOf(miss), ...wayToEnding(id) }, turns.at, watch)];
  }
  if ((maxTurns ?? Infinity) <= turns.max) return [];
  const actual = maxTurns === null ? 'one can go on for any number' : `one can take ${withCommas(maxTurns)}`;
  return [findingOf(turnsMiss(turns, actual))];
}

/** A range passes only if all of it fits. */
function bestMiss(bounds: Bounds | undefined, { best, allSeeing }: Solution): Miss[] {
  if (!bounds || (isWithin(best.min, bounds) && isWithin(best.max, bounds))) return [];
  const help = `A player who saw ${oneOf(allSeeing.secrets, 'and') || 'every variable'} would win ${percent(allSeeing.win, 2)}. Show more, or give the test \`sees: all\`.`;
  return [
    {
      at: bounds.at,
      expected: `the chance of a win with the best play to be ${boundsInWords(bounds, percent)}`,
      actual:
        best.win === null
          ? `all that can be proved is ${rangeInWords([best.min, best.max])}`
          : `it is ${percent(best.win)}`,
      ...(isWithin(allSeeing.win, bounds) && { help }),
    },
  ];
}

const bestInWords = ({ win, min, max }: BestOdds): string =>
  win === null ? rangeInWords([min, max]) : percent(win, 2);

function oddsMisses({ demands, bestWin }: Exact, solution: Solution): Miss[] {
  const { random, turns } = solution;
  return [
    ...bestMiss(bestWin, solution),
    ...totalsMisses(demands, {
      player: 'random play',
      win: random.win,
      oddsOf: (ending) => random.endings[ending]!,
      isReached: (ending) => Object.hasOwn(turns, ending),
      averageTurns: random.expectedTurns,
    }),
  ];
}

function notesOf({ demands, bestWin }: Exact, { states, minTurns, maxTurns, best, random }: Solution): string[] {
  const longest = maxTurns === null ? ' or more' : maxTurns === minTurns ? '' : ` to ${maxTurns}`;
  return [
    `exact over ${counted(states, 'state')}`,
    ...(demands.turns && minTurns !== null ? [`turns ${minTurns}${longest}`] : []),
    ...(bestWin ? [`best play wins ${bestInWords(best)}`] : []),
    ...(demands.win ? [`random play wins ${percent(random.win, 2)}`] : []),
  ];
}

/** Holds every possible game to what a test asks. A trap or a fault always fails it. */
export function checkExactly(trial: Trial, test: Exact): Outcome {
  const { demands, maxStates, fallback } = test;
  const watch = watching((machine) => stateMiss(demands, machine));
  const failing = (found: Finding[]): Outcome => ({
    findings: found.map((each) => findingOfWay(trial, each, demands.at, watch)),
    notes: [],
  });

  let studied: Study;
  try {
    studied = study(trial.pack, { ...trial.scenario, maxStates, conditions: demands.always }, watch, trial.meter);
  } catch (error) {
    if (!(error instanceof Unsolvable)) throw error;
    if (error.faults.length > 0) return failing(error.faults);
    if (fallback) {
      const { findings, notes } = checkSample(trial, demands, fallback);
      return { findings, notes: ['not exact, as it cannot be solved', ...notes] };
    }
    const actual = `there is none: ${error.message.replace(/\.$/, '')}`;
    const first = {
      'too-large': 'Raise `max_states`, give',
      'open-question': 'Name answers under `try`, give',
      precision: 'Give',
    }[error.reason];
    const help = `${first} the test a \`start\` at a smaller part of the game, or use \`simulate\`.`;
    return { findings: [findingOf({ at: demands.at, expected: 'an exact answer', actual, help })], notes: [] };
  }
  const { solution } = studied;
  // Games that were stopped would bend the odds.
  if (solution.faults.length > 0) return failing(solution.faults);
  if (solution.trap) return failing([solution.trap]);
  const findings = [
    ...turnsFindings(trial, test, studied),
    ...oddsMisses(test, solution).map((miss) => findingOf(miss)),
  ];
  return { findings, notes: notesOf(test, solution) };
}
