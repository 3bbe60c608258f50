import type { Machine } from '@turnwright/engine/model/machine';
import type { Ending } from '@turnwright/engine/model/scene';
import { checkPanels, settle } from '@turnwright/engine/runtime/flow';
import type { Harness } from '../harness';
import { Meter } from '@turnwright/engine/runtime/meter';
import { Facts } from './facts';
import { Follower, type Step } from './follower';

/** By position, the index of the last step there. */
const lastStepsOf = (steps: readonly Step[]): Map<number, number> =>
  new Map(steps.map(({ position }, index) => [position, index]));

/** Cuts detours out of a game. A cut changes how the dice fall from there on, so the rest is followed loosely. */
export class Shortener {
  readonly meter = new Meter();
  private steps: Step[] = [];
  private readonly follower: Follower;

  constructor(
    private readonly harness: Harness,
    private readonly seed: number | undefined,
    isWanted: (ending: Ending) => boolean,
  ) {
    this.follower = new Follower(new Facts(harness.program), this.meter, isWanted);
  }

  /** It stops once the meter has come to `enough`. */
  shorten(answers: readonly string[], enough: number): string[] {
    this.steps = this.follower.learn(this.start(), answers);
    for (let before = Infinity; this.steps.length < before;) {
      before = this.steps.length;
      // A round of a game is often a few answers that can only go together, so every short length is tried.
      for (
        let length = before;
        length > 0 && this.meter.spent < enough;
        length = length > 6 ? Math.floor(length / 1.5) : length - 1
      )
        this.cutAll(length, enough);
    }
    return this.steps.map(({ input }) => input);
  }

  private cutAll(length: number, enough: number): void {
    const machine = this.start();
    let lastAt = lastStepsOf(this.steps);
    for (let start = 0, next = 0; start + length < this.steps.length && this.meter.spent < enough;) {
      const { steps } = this;
      const { position, input } = steps[start]!;
      const ends =
        start < next || lastAt.get(position)! < start + length
          ? []
          : steps.slice(start + length, start + Math.ceil(1.5 * length));
      const offset = ends.findIndex((step) => step.position === position);
      const rest =
        offset < 0
          ? undefined
          : this.follower.follow(machine, steps.slice(start + length + offset), steps.length - start - 1);
      if (rest) {
        this.steps = [...steps.slice(0, start), ...rest];
        lastAt = lastStepsOf(this.steps);
      } else {
        if (offset >= 0) next = start + length / 2;
        this.follower.give(machine, position, input);
        start++;
      }
    }
  }

  private start(): Machine {
    const machine = this.harness.seeded(this.seed);
    machine.observer = { atRest: checkPanels };
    settle(machine);
    return machine;
  }
}
