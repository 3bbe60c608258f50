import { limits } from '../base/limits';
import { cleanText, quote } from '../base/words';
import type { Picture } from '../model/plugin';
import type { Exit, Option, Question } from '../model/scene';
import { interpret, pathOf } from '../schema/interpret';

// Checks of what a plugin's code gives back. They throw, and the guard names the plugin.

export function refusePromise(value: unknown): void {
  if (!(value instanceof Promise)) return;
  // Its own failure would otherwise end the process, after the mistake has been reported.
  value.catch(() => undefined);
  throw new Error('it gave a promise, but the engine does not wait for one. Take out `async`.');
}

/** JavaScript lets a step return the value of its last assignment by accident. */
export function exitOrNothing(value: unknown): Exit | undefined {
  if (typeof value !== 'object' || value === null) return undefined;
  if ('later' in value) return value as Exit;
  refusePromise(value);
  return undefined;
}

export function checkFunction(compiled: unknown, what: string): void {
  refusePromise(compiled);
  if (typeof compiled !== 'function')
    throw new Error(`its ${what} must be compiled to a function, as in \`return (play) => { ... }\``);
}

const isOption = (option: Partial<Option> | undefined): boolean =>
  typeof option?.id === 'string' &&
  typeof option.enabled === 'boolean' &&
  typeof option.label === 'function' &&
  typeof option.take === 'function';

const isBound = (bound: unknown): boolean => bound === undefined || Number.isFinite(bound);

export function checkQuestion(question: Question | undefined): Question {
  refusePromise(question);
  const isAsk = question?.type === 'number' || question?.type === 'text';
  if (!question || typeof question.type !== 'string' || (isAsk ? question.options : !Array.isArray(question.options)))
    throw new Error("its prompt must give `{ type: 'choice', options }`, or have the type `number` or `text`");
  if (question.options) {
    if (!question.options.every(isOption))
      throw new Error('each option of its prompt needs an `id`, `enabled`, and the functions `label` and `take`');
  } else if (typeof question.take !== 'function' || !isBound(question.min) || !isBound(question.max))
    throw new Error('its question needs a function `take`, and numbers for any `min` and `max`');
  else if ((question.min ?? -Infinity) > (question.max ?? Infinity))
    throw new Error('its question has no valid answer, as `min` is above `max`');
  return question;
}

/** The path of the first part that a save would lose or change. */
function notJson(data: unknown, path: string, depth: number): string | undefined {
  if (data === null || typeof data === 'string' || typeof data === 'boolean' || Number.isFinite(data)) return undefined;
  if (typeof data !== 'object' || depth > limits.nesting) return path;
  if (!Array.isArray(data) && ![Object.prototype, null].includes(Object.getPrototypeOf(data))) return path;
  for (const [key, part] of Object.entries(data)) {
    const found = part === undefined && !Array.isArray(data) ? undefined : notJson(part, `${path}.${key}`, depth + 1);
    if (found) return found;
  }
  return undefined;
}

export function checkStateData(data: unknown, schema: object | undefined): void {
  refusePromise(data);
  if (typeof data !== 'object' || data === null)
    throw new Error('its state must start as an object or a list, which steps can change in place');
  const path = notJson(data, 'state', 0);
  if (path) throw new Error(`its state must be plain JSON to be saved, and ${quote(path)} is not`);
  const [violation] = schema ? interpret(schema, data) : [];
  if (violation)
    throw new Error(`${quote(['state', ...pathOf(violation)].join('.'))} does not start as the state's schema says`);
}

export function checkPicture(picture: Picture | undefined): Picture | undefined {
  refusePromise(picture);
  if (!picture) return undefined;
  const { title, rows, legend, caption } = picture;
  const isSound =
    typeof title === 'string' &&
    Array.isArray(rows) &&
    rows.every((row) => typeof row === 'string') &&
    Array.isArray(legend) &&
    legend.every((look) => typeof look?.symbol === 'string');
  if (!isSound) throw new Error('its picture needs a `title`, `rows` of text, and a `legend` of looks with a `symbol`');
  return { ...picture, title: cleanText(title), ...(caption && { caption: cleanText(caption) }) };
}
