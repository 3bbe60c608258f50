import type { Dice } from '@turnwright/engine/base/dice';
import type { Machine } from '@turnwright/engine/model/machine';
import { give, settle } from '@turnwright/engine/runtime/flow';
import type { Reply } from '../../actions';
import { barePrompt } from '../explore/runner';
import { ShownKind, type ShownGame } from './shown-game';

/** Copies of a real game's dice, as they were before a turn. */
export interface TurnDice {
  readonly game: Dice;
  readonly messages: Dice;
}

/** What a turn has shown, each thing by the number of its look, and the prompt that it has really come to. */
export interface SeenTurn {
  readonly looks: readonly number[];
  readonly prompt: number;
}

function seenTurn(game: ShownGame, lines: readonly number[], prompt: number): SeenTurn {
  const looks = [...lines, game.sightOf(prompt)].map((sight) => game.narrator.lookOf[sight]!);
  return { looks, prompt: game.follows.data[prompt]! };
}

function replay(game: ShownGame, machine: Machine, dice: TurnDice, begin: () => void): SeenTurn {
  const { states, narrator } = game;
  const { observer, dice: counting } = machine;
  Object.assign(machine, { dice: dice.game, messageDice: dice.messages, observer: { vary: narrator.vary } });
  try {
    begin();
    settle(machine);
  } finally {
    Object.assign(machine, { dice: counting, messageDice: undefined, observer });
  }
  const lines = narrator
    .told()
    .map((told) => (typeof told === 'number' ? told : told[dice.messages.int(told.length)]!));
  machine.scene = barePrompt(machine.scene);
  const known = states.find();
  const prompt = known < 0 ? states.add(ShownKind.prompt) : known;
  game.grow();
  return seenTurn(game, lines, prompt);
}

/** Plays the start of a real game again, up to its first prompt. */
export function replayStart(game: ShownGame, dice: TurnDice): SeenTurn {
  game.states.load(game.states.start);
  return replay(game, game.states.machine, dice, () => {});
}

/** Likewise a turn that has led from this prompt to another. */
export function replayTurn(game: ShownGame, prompt: number, answer: Reply, dice: TurnDice): SeenTurn {
  const machine = game.open(prompt);
  return replay(game, machine, dice, () => give(machine, machine.question!.options?.[answer as number] ?? answer));
}

/** Undefined if the answer is accepted. */
export function replayRefusal(game: ShownGame, prompt: number, answer: Reply): SeenTurn | undefined {
  const question = game.open(prompt).question!;
  const refusal = !question.options && question.refuse ? game.refusalOf(prompt, question, answer) : undefined;
  return refusal === undefined ? undefined : seenTurn(game, [refusal], prompt);
}
