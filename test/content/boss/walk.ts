import { Game, type Pack, type View } from 'turnwright';

/** A roll is tried with this many dice, which misses a one-in-ten outcome once in 40,000 walks. */
const ROLLS = 100;

/** A state of a fight, with each answer that can be given there and every result that the dice can give it. */
export interface Moment {
  view: View;
  answers: Map<string, Step[]>;
}

export interface Step {
  text: string[];
  to: Moment;
}

export interface Fight {
  openings: Step[];
  moments: Moment[];
  steps: Step[];
}

/** Points for style decide nothing, and would multiply the states. */
export function stateOf({ prompt, ending, variables }: View): string {
  return JSON.stringify([prompt?.scene, ending?.id, { ...variables, flair: 0 }]);
}

/** Finds every state of one fight by playing it, with no help from the solver. */
export function walk(pack: Pack, start: string): Fight {
  const starts = Array.from({ length: ROLLS }, (_, seed) => Game.start(pack, { seed, start }));
  const dice = starts.map((game) => game.save().dice);
  const moments = new Map<string, Moment>();
  const steps: Step[] = [];

  function results(game: Game, answer: string): Game[] {
    const save = game.save();
    const first = game.fork();
    first.answer(answer);
    if (String(first.save().dice.game) === String(save.dice.game)) return [first];
    return dice.map((other) => {
      const again = Game.restore(pack, { ...save, dice: other });
      again.answer(answer);
      return again;
    });
  }

  function stepsTo(games: Game[]): Step[] {
    const distinct = new Map(games.map((game) => [stateOf(game.view()) + game.view().text.join(), game]));
    const found = [...distinct.values()].map((game) => ({ text: game.view().text, to: visit(game) }));
    steps.push(...found);
    return found;
  }

  function visit(game: Game): Moment {
    const view = game.view();
    const known = moments.get(stateOf(view));
    if (known) return known;
    const moment: Moment = { view, answers: new Map() };
    moments.set(stateOf(view), moment);
    for (const { id, enabled } of view.prompt?.choices ?? [])
      if (enabled) moment.answers.set(id, stepsTo(results(game, id)));
    return moment;
  }

  return { openings: stepsTo(starts), moments: [...moments.values()], steps };
}

/** The fewest and the most prompts from here to an ending. A loop overflows the stack, and so fails its test. */
export function lengthsFrom({ answers }: Moment): { fewest: number; most: number } {
  if (answers.size === 0) return { fewest: 0, most: 0 };
  const onward = [...answers.values()].flat().map((step) => lengthsFrom(step.to));
  return {
    fewest: 1 + Math.min(...onward.map(({ fewest }) => fewest)),
    most: 1 + Math.max(...onward.map(({ most }) => most)),
  };
}
