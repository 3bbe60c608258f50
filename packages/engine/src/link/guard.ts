import { Fault } from '../base/fault';
import type { Problems } from '../base/problems';
import type { Span } from '../base/span';
import { cleanText } from '../base/words';
import type { Play } from '../model/machine';
import type { State } from '../model/plugin';
import { leaving, type Exit, type Option, type Prompt, type Question, type Step } from '../model/scene';
import type { PluginUse } from '../model/vocabulary';

const HELP = 'This is a fault in the code of the plugin, not in the YAML. Mend the plugin, or tell its author.';

function complaint({ plugin }: PluginUse, error: unknown): string {
  return `The plugin \`${plugin.id}\` failed: ${cleanText(error instanceof Error ? error.message : String(error))}`;
}

/** Calls a plugin while the pack loads. Undefined if it throws, which is reported with its name. */
export function attempt<Result>(
  by: PluginUse,
  at: Span | undefined,
  problems: Problems,
  call: () => Result,
): Result | undefined {
  if (!by.at) return call();
  try {
    return call();
  } catch (error) {
    problems.error('plugin-error', at ?? by.at, complaint(by, error), HELP);
    return undefined;
  }
}

/** Makes whatever a plugin's function throws during play a fault that names the plugin. */
export function guarded<Args extends unknown[], Result>(
  by: PluginUse,
  at: Span | undefined,
  call: (...args: Args) => Result,
): (...args: Args) => Result {
  const place = at ?? by.at;
  if (!by.at || !place) return call;
  return (...args) => {
    try {
      return call(...args);
    } catch (error) {
      throw error instanceof Fault ? error : new Fault('plugin-error', place, complaint(by, error), HELP);
    }
  };
}

/** JavaScript lets a step return the value of its last assignment by accident. */
const exitOrNothing = (value: unknown): Exit | undefined =>
  typeof value === 'object' && value !== null && 'later' in value ? (value as Exit) : undefined;

export function guardedStep(by: PluginUse, at: Span, step: Step): Step {
  return by.at
    ? leaving(
        step.leaves,
        guarded(by, at, (play) => exitOrNothing(step(play))),
      )
    : step;
}

export function guardedPrompt(by: PluginUse, at: Span, prompt: Prompt): Prompt {
  if (!by.at) return prompt;
  const call = guarded(by, at, (run: () => unknown) => run()) as <Result>(run: () => Result) => Result;
  const guardOption = (option: Option): Option => ({
    id: option.id,
    enabled: option.enabled,
    at: option.at,
    label: (play) => call(() => cleanText(option.label(play))),
    reason: (play) => call(() => option.reason?.(play)),
    take: (play) => call(() => exitOrNothing(option.take(play))),
  });
  return guarded(by, at, (play): Question => {
    const question = prompt(play);
    if (question.options) return { type: question.type, options: question.options.map(guardOption) };
    if (question.type !== 'number' && question.type !== 'text')
      throw new Error('its prompt must give `options`, or have the type `number` or `text`');
    return {
      ...question,
      refuse: (now: Play, value) => call(() => question.refuse?.(now, value)),
      take: (now: Play, value) => call(() => exitOrNothing(question.take(now, value))),
    };
  });
}

export function guardedState(by: PluginUse, state: State<unknown>): State<unknown> {
  return {
    ...state,
    start: guarded(by, undefined, () => state.start()),
    copy: guarded(by, undefined, (data) => state.copy(data)),
  };
}
