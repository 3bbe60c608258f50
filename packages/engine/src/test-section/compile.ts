import type { Node } from '../base/node';
import { quote } from '../base/words';
import { askingScenes, type Scenario } from '../runtime/scenario';
import { CHANCES, COUNTS, readBounds } from './bounds';
import type { Demands, Method, PlayStep, Roll, Sample, Test, Written } from './model';
import { conditionsIn, deckNamed, endingNamed, eventNamed, poolNamed, sceneNamed, settingsIn } from './references';
import type { Reader } from './references';

const METHODS = ['play', 'solve', 'simulate', 'walkthrough'];
const DEFAULT_SAMPLE: Sample = { games: 1000, bot: 'random', maxTurns: 1000 };
const DEFAULT_STATES = 1_000_000;

const ROLL_WORDS = new Map<string, Roll>(
  Object.entries({ yes: true, true: true, no: false, false: false, lowest: 'lowest', highest: 'highest' } as const),
);

function readRoll(node: Node, { problems }: Reader): Written<Roll> | undefined {
  const text = node.string?.toLowerCase();
  if (text === undefined) return undefined;
  const value = /^[-+]?\d{1,15}$/.test(text) ? Number(text) : ROLL_WORDS.get(text);
  if (value !== undefined) return { at: node, value };
  const help = 'Write a whole number, `lowest` or `highest`; for `chance`, write `yes` or `no`.';
  problems.error('bad-value', node, `The dice cannot roll ${quote(node.text)}.`, help);
  return undefined;
}

function readSought(node: Node, { problems }: Reader): Written<string> | undefined {
  const value = node.string;
  if (value === undefined) return undefined;
  if (/[^\s\p{C}]/u.test(value)) return { at: node, value };
  problems.error('bad-value', node, 'This is blank, so it checks nothing.', 'Write the words to look for.');
  return undefined;
}

/** Reports the second of two keys that do not go together. */
function refuseBoth(node: Node, keys: readonly string[], help: string, { problems }: Reader): void {
  const [first, second] = node.values().filter(({ name }) => keys.includes(name));
  if (second)
    problems.error('conflicting-keys', second.head, `\`${second.name}\` does not go with \`${first!.name}\`.`, help);
}

function compileStep(node: Node, reader: Reader): PlayStep {
  const each = <Value>(key: string, read: (item: Node, reader: Reader) => Value | undefined): Value[] =>
    node.get(key).items.flatMap((item) => read(item, reader) ?? []);
  const texts = (key: string): Written<string>[] => each(key, (item) => ({ at: item, value: item.string ?? '' }));
  refuseBoth(node, ['answer', 'refuse'], 'Put a `-` before it, to make it a step of its own.', reader);
  refuseBoth(node, ['at', 'ending'], 'A game is at a prompt or has ended. Keep one of the two.', reader);
  checkOrder(node, reader);
  return {
    events: each('event', eventNamed),
    rolls: each('roll', readRoll),
    answers: texts('answer'),
    until: compileUntil(node, reader),
    refusals: texts('refuse'),
    at: sceneNamed(node.get('at'), reader),
    ending: endingNamed(node.get('ending'), reader),
    score: readBounds(node.get('score'), reader.problems),
    conditions: conditionsIn(node.get('expect'), reader),
    shown: each('shows', readSought),
    notShown: each('does_not_show', readSought),
    messages: each('shows_message', poolNamed),
    offered: texts('offers'),
    notOffered: texts('does_not_offer'),
  };
}

function compileUntil(step: Node, reader: Reader): PlayStep['until'] {
  const until = step.get('until');
  if (until.usable && !step.has('answer')) {
    const help = 'Add `answer` to this step, with what the player is to answer over and over.';
    reader.problems.error('missing-key', until.head, '`until` has no `answer` to repeat.', help);
  }
  return until.usable ? { at: until.head, value: compileStep(until, reader) } : undefined;
}

/** A check written above an answer reads as if it came first, but would be made afterwards. */
function checkOrder(step: Node, { problems }: Reader): void {
  const answer = step.pairs.get('answer');
  const early = step.values().find(({ name }) => !['event', 'roll', 'refuse', 'until'].includes(name));
  if (!answer?.key || !early || early === answer || early.head.start > answer.head.start) return;
  problems.error(
    'misplaced-key',
    answer.head,
    `\`answer\` is written after \`${early.name}\`, but a step's answer is given first.`,
    'Put a `-` before `answer` to make it the next step, or move it to the top of this one.',
  );
}

function compileDemands(node: Node, reader: Reader): Demands {
  const bounds = (key: string, range: readonly number[] = COUNTS): Demands['turns'] =>
    readBounds(node.get(key), reader.problems, range);
  const endings = (key: string): Demands['reaches'] =>
    node.get(key).items.flatMap((item) => endingNamed(item, reader) ?? []);
  return {
    at: node.head,
    always: conditionsIn(node.get('always'), reader),
    choices: bounds('choices'),
    turns: bounds('turns'),
    endings: node.has('endings')
      ? { at: node.get('endings').head, value: endings('endings').map(({ value }) => value) }
      : undefined,
    reaches: endings('reaches'),
    win: bounds('win', CHANCES) ?? bounds('random_win', CHANCES),
    endingOdds: node
      .get('ending_odds')
      .values()
      .flatMap((odds) => {
        const ending = odds.key && endingNamed(odds.key.with({ value: odds.name }), reader)?.value;
        const read = readBounds(odds, reader.problems, CHANCES);
        return ending && read ? { ending, bounds: read } : [];
      }),
    averageTurns: bounds('average_turns'),
  };
}

function compileMethod(node: Node, test: Node, reader: Reader): Method {
  if (node.name === 'walkthrough') {
    const to = node.get('to');
    if (to.usable && test.has('goal'))
      reader.problems.error('conflicting-keys', to.head, '`to` does not go with `goal`.', 'Keep one of the two.');
    const endings = to.items.flatMap((item) => endingNamed(item, reader) ?? []);
    return { is: 'walkthrough', endings, keepsSeed: test.has('seed') };
  }
  if (node.name === 'play') return { is: 'play', steps: node.items.map((step) => compileStep(step, reader)) };
  const demands = compileDemands(node, reader);
  if (node.name === 'simulate') {
    const sample = {
      games: node.get('runs').number ?? DEFAULT_SAMPLE.games,
      bot: (node.get('bot').string as Sample['bot'] | undefined) ?? DEFAULT_SAMPLE.bot,
      maxTurns: node.get('max_turns').number ?? DEFAULT_SAMPLE.maxTurns,
    };
    return { is: 'simulate', demands, sample };
  }
  refuseBoth(node, ['best_win', 'or_simulate'], 'Random games cannot show the best play. Write two tests.', reader);
  const games = node.get('or_simulate').number;
  return {
    is: 'solve',
    demands,
    bestWin: readBounds(node.get('best_win'), reader.problems, CHANCES),
    maxStates: node.get('max_states').number ?? DEFAULT_STATES,
    fallback: games === undefined ? undefined : { ...DEFAULT_SAMPLE, games },
  };
}

function compileScenario(test: Node, reader: Reader): Scenario {
  const { program, problems } = reader;
  const goal = test.get('goal');
  if (goal.usable) program.compileCondition(goal, problems);
  const tries = test
    .get('try')
    .values()
    .flatMap((answers) => {
      const scene = answers.key && sceneNamed(answers.key.with({ value: answers.name }), reader)?.value;
      if (!scene) return [];
      if (askingScenes(program).includes(scene.id)) return [[scene.id, answers.items.map(({ text }) => text)] as const];
      const message = `The scene ${quote(scene.id)} has no \`ask\` to try an answer at.`;
      problems.error('bad-value', answers.head, message, 'Name the scene that has the `ask`, by its full id.');
      return [];
    });
  return { ...(goal.usable && { goal: goal.text, goalNode: goal }), try: Object.fromEntries(tries) };
}

/** Compiles a test that has been checked against the schema. It may be run only if no error was reported. */
export function compileTest(node: Node, reader: Reader): Test | undefined {
  refuseBoth(
    node,
    METHODS,
    'A test has one of `play`, `solve`, `simulate` and `walkthrough`. Write two tests.',
    reader,
  );
  refuseBoth(node, ['start', 'each_event'], '`each_event` begins at each event in turn. Keep one of the two.', reader);
  const start = sceneNamed(node.get('start'), reader)?.value.id;
  const set = settingsIn(node.get('set'), reader);
  const deck = deckNamed(node.get('each_event'), reader)?.value;
  const written = node.values().find(({ name }) => METHODS.includes(name));
  // An unknown key has been reported, and may have been meant as one of them.
  if (!written && reader.isSound) {
    const help =
      'Add `play` with the steps of one game, `solve` for all possible games, `simulate` for many, or `walkthrough` to find one.';
    reader.problems.error('missing-key', node.head, 'This test has nothing to check.', help);
  }
  const seed = node.get('seed').number ?? 1;
  const sees = (written?.get('sees').string ?? node.get('sees').string) as Scenario['sees'];
  return (
    written && {
      scenario: { start, set, sees, ...compileScenario(node, reader) },
      seed,
      deck,
      method: compileMethod(written, node, reader),
    }
  );
}
