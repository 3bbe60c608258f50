import { Node } from '../base/node';
import { Problems } from '../base/problems';
import { SourceFile } from '../base/span';
import { UsageError } from '../base/usage-error';
import { didYouMean, nearest, oneOf, quote } from '../base/words';
import type { Condition } from '../model/condition';
import type { Machine } from '../model/machine';
import type { Program } from '../model/program';
import type { AskQuestion, Ending } from '../model/scene';
import { readReply } from './answers';
import type { Setup } from './setup';
import type { Save } from './stored/formats';

/** The part of a game to look at: where it begins, what wins it, and what is typed on the way. */
export interface Scenario extends Setup {
  /**
   * A condition. A game is won, and stops, where it holds at a prompt, at an ending or at a dead end. It then has the
   * ending `(goal)`. Any other ending is a loss, and so is a dead end, as the ending `(dead end)`.
   */
  goal?: string;
  /** By the full id of a scene with an `ask`, the only answers that are given there. */
  try?: Readonly<Record<string, readonly string[]>>;
  /** A save to begin at, in place of `start`. `set` changes it further. */
  load?: Save;
  /** What best play and the smart bot know: only what was `shown`, which is the default, or `all` the variables. */
  sees?: 'shown' | 'all';
  /** @internal Where a test has written its goal. */
  goalNode?: Node;
  /** @internal Those of a test. States must tell apart all that they read. */
  conditions?: readonly Condition[];
}

export const GOAL = '(goal)';
export const DEAD_END = '(dead end)';

/** Compiles an expression that was given outside any file, such as `--goal`. Throws a UsageError. */
export function compileOption(
  program: Program,
  option: string,
  source: string,
  anyType = false,
): Condition & { at: Node } {
  if (source.trim() === '')
    throw new UsageError(`${quote(option)} is empty.`, 'Give it an expression, as in `gold > 9`.');
  const line = source.replace(/\s*\n\s*/g, ' ').trim();
  const at = new Node('scalar', new SourceFile(option, line), 0, line.length);
  at.text = at.value = line;
  const problems = new Problems();
  const condition = program.compileCondition(at, problems, anyType);
  const error = problems.list().find(({ severity }) => severity === 'error');
  if (error) throw new UsageError(`${option} ${quote(source)}: ${error.message}`, error.help);
  return { ...condition, at };
}

function withConditions(program: Program, added: readonly Condition[]): Program {
  return {
    ...program,
    conditions: [...(program.conditions ?? []), ...added],
    countReadings: [...program.countReadings, ...added.flatMap(({ countReadings }) => countReadings)],
  };
}

function withGoal(program: Program, goal: Condition & { at: Node }): Program {
  const { holds, at } = goal;
  const { size } = program.endings;
  const blank = { at, text: undefined, when: undefined, score: undefined };
  const won: Ending = { ...blank, id: GOAL, index: size, result: 'win', when: holds };
  const deadEnd: Ending = { ...blank, id: DEAD_END, index: size + 1, result: 'lose' };
  const own = [...program.endings.values()];
  const wins = [...own.map((ending): Ending => ({ ...won, captions: ending.captions, own: ending })), won, won];
  const losses = [...own.map((ending): Ending => ({ ...ending, result: 'lose', own: ending })), won, deadEnd];
  return {
    ...withConditions(program, [goal]),
    endings: new Map(losses.map((ending) => [ending.id, ending])),
    watched: [won, ...program.watched],
    goal: { deadEnd, judge: (machine, { index }) => (index === size || holds(machine) ? wins : losses)[index]! },
  };
}

/** The scenes with an `ask`, by full id. */
export function askingScenes({ scenes, model }: Program): string[] {
  return [...scenes.values()].filter((scene) => model.definitionOf(scene)?.node?.has('ask')).map(({ id }) => id);
}

function checkTries(program: Program, tries: NonNullable<Scenario['try']>): void {
  const asking = askingScenes(program);
  for (const id of Object.keys(tries).filter((each) => !asking.includes(each))) {
    const guess = asking.find((each) => each.endsWith(`.${id}`) || each.startsWith(`${id}.`)) ?? nearest(id, asking);
    throw new UsageError(
      program.scenes.has(id)
        ? `The scene ${quote(id)} has no \`ask\` to try an answer at.`
        : `There is no scene called ${quote(id)}.`,
      guess ? didYouMean(guess) : asking.length > 0 ? `You can use ${oneOf(asking)}.` : 'No scene of the pack has one.',
    );
  }
}

/** The program as a scenario plays it. Throws a UsageError. */
export function programFor(own: Program, { goal, goalNode, try: tries = {}, conditions = [] }: Scenario): Program {
  let program = own;
  if (goal !== undefined) {
    const written = goalNode && { ...own.compileCondition(goalNode, new Problems()), at: goalNode };
    program = withGoal(program, written ?? compileOption(own, '--goal', goal));
  }
  if (conditions.length > 0) program = withConditions(program, conditions);
  if (Object.keys(tries).length === 0) return program;
  checkTries(own, tries);
  return { ...program, tries: new Map(Object.entries(tries)) };
}

/** The answers to try at the open `ask` that are within its bounds. Undefined if the scenario has none for it. */
export function triedReplies(machine: Machine, question: AskQuestion): (number | string)[] | undefined {
  const inputs = machine.program.tries?.get(machine.scene.id);
  const readings = inputs?.map((input) => readReply({ ...question, refuse: undefined }, input, machine));
  return readings && [...new Set(readings.flatMap((reading) => ('answer' in reading ? reading.answer : [])))];
}

/** Throws a UsageError for an option that is no whole number from `least` up. */
export function checkWhole(name: string, value: number, least?: number): void {
  if (Number.isSafeInteger(value) && value >= (least ?? value)) return;
  const help = `Give a whole number${least === undefined ? '' : ` from ${least} up`}, of at most 15 digits.`;
  throw new UsageError(`${quote(name)} cannot be ${value}.`, help);
}
