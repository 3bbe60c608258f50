import type { Dice } from '@turnwright/engine/base/dice';
import { Machine } from '@turnwright/engine/model/machine';
import type { Pack } from '@turnwright/engine/model/pack';
import { choose, reopen, settle } from '@turnwright/engine/runtime/flow';
import { passageOf, viewOf } from '@turnwright/engine/runtime/view';

/** One way that a game may have gone, with its chance. */
type World = [machine: Machine, chance: number];

/** Plays `turn` once for every way in which the dice can fall, those of messages too. */
function everyFall(turn: (dice: Dice) => Machine, script: number[] = []): World[] {
  let [draws, chance] = [0, 1];
  let open: readonly number[] | undefined;
  const weighted = (weights: readonly number[]): number => {
    if (draws === script.length) open ??= weights;
    const outcome = script[draws++] ?? weights.findIndex(Boolean);
    chance *= weights[outcome]! / weights.reduce((sum, weight) => sum + weight);
    return outcome;
  };
  const machine = turn({
    weighted,
    int: (count) => weighted(Array(count).fill(1)),
    chance: (share) => weighted([share, 1 - share]) === 0,
  });
  if (!open) return [[machine, chance]];
  return open.flatMap((weight, outcome) => (weight > 0 ? everyFall(turn, [...script, outcome]) : []));
}

function shownBy(machine: Machine): string {
  const { text, panels, prompt } = viewOf(machine, passageOf(machine));
  return JSON.stringify([text, panels, prompt], (key, value) => (key === 'id' || key === 'scene' ? undefined : value));
}

function after([machine, chance]: World, place: number): World[] {
  const turn = (dice: Dice): Machine => {
    const copy = machine.copy(dice, dice);
    reopen(copy);
    copy.output = [];
    choose(copy, copy.question!.options![place]!);
    settle(copy);
    return copy;
  };
  return everyFall(turn).map(([next, share]) => [next, chance * share]);
}

function wins(worlds: World[]): number {
  let total = 0;
  const alike = new Map<string, World[]>();
  for (const world of worlds) {
    const [machine, chance] = world;
    if (machine.ending) total += machine.ending.result === 'win' ? chance : 0;
    else alike.set(shownBy(machine), [...(alike.get(shownBy(machine)) ?? []), world]);
  }
  for (const group of alike.values()) {
    const worths = group[0]![0].question!.options!.map(({ enabled }, place) =>
      enabled ? wins(group.flatMap((world) => after(world, place))) : 0,
    );
    total += Math.max(...worths);
  }
  return total;
}

/** Best play in a short game of choices, by trying every answer after everything that a player may have been shown. */
export function bestOverHistories({ program }: Pack): number {
  return wins(
    everyFall((dice) => {
      const machine = new Machine(program, dice, dice);
      machine.output = [];
      settle(machine);
      return machine;
    }),
  );
}
