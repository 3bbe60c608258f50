import type { Dice } from '../base/dice';
import type { Problem } from '../base/diagnostic';
import { Fault } from '../base/fault';
import type { Problems } from '../base/problems';
import type { Span } from '../base/span';
import { cleanText } from '../base/words';
import type { Play } from '../model/machine';
import type { Picture, Staging, State } from '../model/plugin';
import { reasonOf, type TracedUse } from '../model/plugin-code';
import { soundText, type RichText } from '../model/rich-text';
import { leaving, type Option, type Prompt, type Question, type Step } from '../model/scene';
import {
  checkFunction,
  checkPicture,
  checkQuestion,
  checkStateData,
  exitOrNothing,
  refusePromise,
} from './plugin-results';

const HELP = 'This is a fault in the code of the plugin, not in the YAML. Mend the plugin, or tell its author.';

/** A plugin that throws once most often throws at each use, and again wherever it needs what it failed to compile. */
const failed = new WeakSet<TracedUse>();

function complaint(by: TracedUse, at: Span, error: unknown): Problem {
  const thrownAt = by.trace?.(error);
  return {
    code: 'plugin-error',
    at,
    message: `The plugin \`${by.plugin.id}\` failed: ${cleanText(reasonOf(error))}`,
    help: HELP,
    related: thrownAt && [{ at: thrownAt, message: 'it failed here' }],
  };
}

/** Calls a plugin while the pack loads. Undefined if it throws, which is reported with its name. */
export function attempt<Result>(
  by: TracedUse,
  at: Span | undefined,
  problems: Problems,
  call: () => Result,
): Result | undefined {
  if (!by.at) return call();
  try {
    const result = call();
    refusePromise(result);
    return result;
  } catch (error) {
    if (failed.has(by)) problems.errorCount++;
    else problems.add(complaint(by, at ?? by.at, error));
    failed.add(by);
    return undefined;
  }
}

/** Makes whatever a plugin's function throws during play a fault that names the plugin. */
export function guarded<Args extends unknown[], Result>(
  by: TracedUse,
  at: Span | undefined,
  call: (...args: Args) => Result,
): (...args: Args) => Result {
  const place = at ?? by.at;
  if (!by.at || !place) return call;
  return (...args) => {
    try {
      return call(...args);
    } catch (error) {
      if (error instanceof Fault) throw error;
      const { code, message, help, related } = complaint(by, place, error);
      throw new Fault(code, place, message, help, related);
    }
  };
}

function refuseRoll(): never {
  throw new Error('it rolled dice outside a step, the `take` of an answer, or a function with `dice: true`');
}

const NO_DICE: Dice = { int: refuseRoll, weighted: refuseRoll, chance: refuseRoll };

/** For what the engine may call any number of times. A roll there would make a loaded or undone game differ. */
export function withoutDice<Args extends readonly unknown[], Result>(
  call: (play: Play, ...args: Args) => Result,
): (play: Play, ...args: Args) => Result {
  return (play, ...args) => {
    const dice = play.swapDice(NO_DICE);
    try {
      return call(play, ...args);
    } finally {
      play.swapDice(dice);
    }
  };
}

export function guardedStep(by: TracedUse, at: Span, step: Step): Step {
  if (!by.at) return step;
  checkFunction(step, 'step');
  return leaving(
    step.leaves,
    guarded(by, at, (play) => exitOrNothing(step(play))),
  );
}

/** A plugin may have put the text together itself. */
function cleaned(given: string | RichText | undefined): string | RichText | undefined {
  if (typeof given !== 'object' || typeof given?.text !== 'string') return given ? cleanText(String(given)) : undefined;
  return soundText(given);
}

export function guardedPrompt(by: TracedUse, at: Span, prompt: Prompt): Prompt {
  if (!by.at) return prompt;
  checkFunction(prompt, 'prompt');
  const call = guarded(by, at, (run: () => unknown) => run()) as <Result>(run: () => Result) => Result;
  const open = withoutDice(prompt);
  const words = guarded(
    by,
    at,
    withoutDice((_, get: () => string | RichText | undefined) => cleaned(get())),
  );
  const guardOption = (option: Option): Option => ({
    id: option.id,
    enabled: option.enabled,
    at: option.at,
    label: (play) => words(play, () => option.label(play)) ?? '',
    reason: (play) => words(play, () => option.reason?.(play)),
    take: (play) => call(() => exitOrNothing(option.take(play))),
  });
  return guarded(by, at, (play): Question => {
    const question = checkQuestion(open(play));
    if (question.options) return { ...question, options: question.options.map(guardOption) };
    return {
      ...question,
      refuse: (now: Play, value) => words(now, () => question.refuse?.(now, value)),
      take: (now: Play, value) => call(() => exitOrNothing(question.take(now, value))),
    };
  });
}

type Draw = (play: Play) => Picture | undefined;

export function guardedPicture(by: TracedUse, draw: Draw): Draw {
  checkFunction(draw, 'picture');
  return guarded(
    by,
    undefined,
    withoutDice((play) => checkPicture(draw(play))),
  );
}

export function guardedState(by: TracedUse, state: State<unknown>): State<unknown> {
  let isChecked = false;
  const start = (): unknown => {
    const data = state.start();
    if (!isChecked) checkStateData(data, state.schema);
    isChecked = true;
    // A `start` that gives the same object each time would otherwise tie all games together.
    return state.copy(data);
  };
  return {
    ...state,
    start: guarded(by, undefined, start),
    copy: guarded(by, undefined, (data) => state.copy(data)),
  };
}

export function guardedStaging(by: TracedUse, staging: Staging): Staging {
  return { ...staging, next: guarded(by, undefined, (before, cues) => staging.next(before, cues)) };
}
