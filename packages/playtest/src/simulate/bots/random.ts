import { SeededDice, streams, type Dice } from '@turnwright/engine/base/dice';
import type { Machine } from '@turnwright/engine/model/machine';
import type { Option, Question } from '@turnwright/engine/model/scene';
import type { Action } from '../../actions';
import type { Bot } from './bot';
import { randomReply } from './replies';

function randomOption(options: readonly Option[], dice: Dice): Option {
  let enabled = 0;
  for (let index = 0; index < options.length; index++) if (options[index]!.enabled) enabled++;
  let rest = dice.int(enabled);
  if (enabled === options.length) return options[rest]!;
  let index = 0;
  while (!options[index]!.enabled || rest-- > 0) index++;
  return options[index]!;
}

/** Picks evenly among the enabled choices. */
export class RandomBot implements Bot {
  readonly stretch = 1;
  private dice!: Dice;

  begin(seed: number): void {
    this.dice = SeededDice.from(seed, streams.bot);
  }

  answer(machine: Machine, question: Question): Action | undefined {
    return question.options ? randomOption(question.options, this.dice) : randomReply(machine, question, this.dice);
  }
}
