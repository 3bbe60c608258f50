import { SeededDice, streams } from '@turnwright/engine/base/dice';
import { Fault } from '@turnwright/engine/base/fault';
import type { Machine } from '@turnwright/engine/model/machine';
import type { Ending } from '@turnwright/engine/model/scene';
import { reopen } from '@turnwright/engine/runtime/flow';
import { actionFor, takeAction } from '../actions';
import type { Meter } from '@turnwright/engine/runtime/meter';
import type { Facts } from './facts';

/** One answer of a game, and where it was given. */
export interface Step {
  input: string;
  scene: string;
  position: number;
}

/** How far ahead an answer is looked for that was given at this position, and how many are made up in a row. */
const LEEWAY = 30;
/** Every so many steps there is a mark to go back to. A try that fails goes back by up to `MOST_BACK` more. */
const MARK_EVERY = 8;
const MOST_BACK = 2;
/** The tries at one hard spot, and the share of their answers that differ from the guide's. */
const TRIES = 7;
const STRAY = 0.15;

/** A state on the way, with the steps up to it and the place in the guide. */
interface Mark {
  machine: Machine;
  turns: number;
  next: number;
}

/**
 * Plays after the steps of another game, in which the dice fell otherwise. A fight that no longer happens is skipped, one
 * that is new or lasts longer is fought as the others were, and one that is lost is tried again a little differently.
 */
export class Follower {
  /** By scene, its answers with the commonest first. */
  private readonly usual = new Map<string, string[]>();
  private readonly dice = SeededDice.from(1, streams.bot);

  constructor(
    private readonly facts: Facts,
    private readonly meter: Meter,
    private readonly isWanted: (ending: Ending) => boolean,
  ) {}

  /** Plays these answers, which must fit, and learns from them what is usual in each scene. */
  learn(machine: Machine, answers: readonly string[]): Step[] {
    const steps = answers.map((input) => this.give(machine, this.facts.locate(machine), input)!);
    const counts = new Map<string, Map<string, number>>();
    for (const { scene, input } of steps) {
      const inScene = counts.get(scene) ?? new Map<string, number>();
      counts.set(scene, inScene.set(input, (inScene.get(input) ?? 0) + 1));
    }
    for (const [scene, inScene] of counts)
      this.usual.set(scene, [...inScene.keys()].sort((a, b) => inScene.get(b)! - inScene.get(a)!).slice(0, LEEWAY));
    return steps;
  }

  /** The steps by which a copy of the machine comes to the ending, if it does in at most `most`. */
  follow(from: Machine, guide: readonly Step[], most: number): Step[] | undefined {
    const steps: Step[] = [];
    const marks: Mark[] = [{ machine: from, turns: 0, next: 0 }];
    for (let [tries, furthest, failedAt] = [0, 0, 0]; tries < TRIES; tries++) {
      const mark = marks.at(-1)!;
      const machine = mark.machine.copy();
      machine.observer = from.observer;
      steps.length = mark.turns;
      let { next } = mark;
      try {
        reopen(machine);
        for (let madeUp = 0; machine.question && steps.length < most && madeUp < LEEWAY;) {
          if (steps.length >= marks.at(-1)!.turns + MARK_EVERY)
            marks.push({ machine: machine.copy(), turns: steps.length, next });
          const strays = next < failedAt && this.dice.chance(STRAY);
          const { step, passed } = this.step(machine, guide, next, strays);
          if (!step) break;
          steps.push(step);
          [next, madeUp] = [next + passed, passed > 0 ? 0 : madeUp + 1];
        }
        if (machine.ending && this.isWanted(machine.ending)) return steps;
      } catch (error) {
        if (!(error instanceof Fault)) throw error;
      }
      if (steps.length >= most) break;
      if (next > furthest + MARK_EVERY) [furthest, tries] = [next, 0];
      failedAt = next;
      marks.length = Math.max(1, marks.length - this.dice.int(MOST_BACK + 1));
    }
    return undefined;
  }

  /** Undefined if the answer is refused. */
  give(machine: Machine, position: number, input: string): Step | undefined {
    const scene = machine.scene.id;
    const { options } = machine.question!;
    // Most answers are ids, and wording a refusal takes long.
    const isId = options && !/^\d+$/.test(input);
    const action = isId
      ? options.find(({ id, enabled }) => enabled && id === input)
      : actionFor(machine, machine.question!, input);
    if (action === undefined) return undefined;
    takeAction(machine, action);
    this.meter.charge(machine);
    return { input, scene, position };
  }

  /** Gives the guide's next answer for this position, or else a usual one. `passed` is how far that takes the guide. */
  private step(
    machine: Machine,
    guide: readonly Step[],
    next: number,
    strays: boolean,
  ): { step?: Step; passed: number } {
    const position = this.facts.locate(machine);
    for (let index = next; !strays && index < Math.min(guide.length, next + LEEWAY); index++) {
      const step = guide[index]!.position === position && this.give(machine, position, guide[index]!.input);
      if (step) return { step, passed: index + 1 - next };
    }
    const usual = this.usual.get(machine.scene.id) ?? [];
    let step =
      strays && usual.length > 0 ? this.give(machine, position, usual[this.dice.int(usual.length)]!) : undefined;
    for (const input of usual) step ??= this.give(machine, position, input);
    return { step, passed: 0 };
  }
}
