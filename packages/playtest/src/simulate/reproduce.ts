import { seedOfRun } from '@turnwright/engine/base/dice';
import type { Diagnostic } from '@turnwright/engine/base/diagnostic';
import { actionFor, inputFor } from '../actions';
import { faultyReplies } from './bots/replies';
import { keyOfFault } from './report';
import type { Series } from './series';
import type { GameRunner } from './game-runner';

/** A game that ends in a fault. */
export interface Reproduction {
  seed: number;
  answers: string[];
  diagnostic: Diagnostic;
}

/** The work that shortening one recording may take: some tenths of a second. */
const SHRINKING_WORK = 5_000_000;

/** Plays a run again to learn its answers, which the first time round nobody kept. */
function answersOf(series: Series, run: number): string[] {
  const answers: string[] = [];
  const last = series.play(run, undefined, {
    sitDown: (machine) => series.bot.sitDown?.(machine),
    answer(machine, question) {
      const action = series.bot.answer(machine, question);
      if (action !== undefined) answers.push(inputFor(question, action));
      return action;
    },
  });
  const reply = faultyReplies.get(series.runner.fault!);
  return reply === undefined ? answers : [...answers, inputFor(last.question!, reply)];
}

/** Plays a list of answers, passing over those that are refused. */
function attempt(runner: GameRunner, seed: number, inputs: readonly string[]): string[] {
  const answers: string[] = [];
  let next = 0;
  runner.meter.spend(inputs.length);
  runner.play(seed, {
    answer(machine, question) {
      while (next < inputs.length) {
        const input = inputs[next++]!;
        // It is kept before it is read, since reading it may be what meets the fault.
        answers.push(input);
        const action = actionFor(machine, question, input);
        if (action !== undefined) return action;
        answers.pop();
        runner.meter.charge(machine);
      }
      return undefined;
    },
  });
  return answers;
}

/** Takes out stretches of answers, long ones first, for as long as the game still meets the same fault. */
function shrink(runner: GameRunner, found: Reproduction): Reproduction {
  const key = keyOfFault(found.diagnostic);
  const { meter } = runner;
  const enough = meter.spent + SHRINKING_WORK;
  let best = found;
  const shortens = (start: number, length: number): boolean => {
    const answers = attempt(runner, best.seed, best.answers.toSpliced(start, length));
    const diagnostic = runner.fault?.diagnostic;
    if (!diagnostic || keyOfFault(diagnostic) !== key) return false;
    best = { seed: best.seed, answers, diagnostic };
    return true;
  };
  for (let before = Infinity; best.answers.length < before;) {
    before = best.answers.length;
    // A round of a game is often a few answers that can only go together, so every short length is tried.
    for (let length = before; length > 0; length = length > 12 ? length >> 1 : length - 1) {
      for (let start = 0; start + length <= best.answers.length && meter.spent < enough;) {
        if (!shortens(start, length)) start += length > 12 ? length : 1;
      }
    }
  }
  return best;
}

/** A short game that meets the fault of a run. */
export function reproduce(series: Series, run: number, diagnostic: Diagnostic): Reproduction {
  return shrink(series.runner, { seed: seedOfRun(series.seed, run), answers: answersOf(series, run), diagnostic });
}
