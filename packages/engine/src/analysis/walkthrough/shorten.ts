import { Fault } from '../../base/fault';
import type { Machine } from '../../model/machine';
import type { Ending } from '../../model/scene';
import { checkPanels, reopen, settle } from '../../runtime/flow';
import { actionFor, takeAction } from '../actions';
import type { Harness } from '../harness';
import { Meter } from '../meter';
import { Facts } from './facts';

/** One answer of a game, and where it was given. */
interface Step {
  input: string;
  scene: string;
  position: number;
}

/** How far ahead an answer is looked for that was given at this position, and how many are made up in a row. */
const LEEWAY = 30;

/**
 * Cuts detours out of a game. A cut changes how the dice fall from there on, so the rest is followed loosely: a fight
 * that no longer happens is skipped, and one that is new or lasts longer is fought as the others were.
 */
export class Shortener {
  readonly meter = new Meter();
  private steps: Step[] = [];
  private readonly facts: Facts;
  /** By scene, its answers with the commonest first. */
  private readonly usual = new Map<string, string[]>();

  constructor(
    private readonly harness: Harness,
    private readonly seed: number | undefined,
    private readonly isWanted: (ending: Ending) => boolean,
  ) {
    this.facts = new Facts(harness.program);
  }

  /** It stops once the meter has come to `enough`. */
  shorten(answers: readonly string[], enough: number): string[] {
    const machine = this.start();
    this.steps = answers.map((input) => this.give(machine, this.facts.locate(machine), input)!);
    const counts = new Map<string, Map<string, number>>();
    for (const { scene, input } of this.steps) {
      const inScene = counts.get(scene) ?? new Map<string, number>();
      counts.set(scene, inScene.set(input, (inScene.get(input) ?? 0) + 1));
    }
    for (const [scene, inScene] of counts)
      this.usual.set(scene, [...inScene.keys()].sort((a, b) => inScene.get(b)! - inScene.get(a)!).slice(0, LEEWAY));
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
    for (let start = 0, next = 0; start + length < this.steps.length && this.meter.spent < enough;) {
      const { steps } = this;
      const { position, input } = steps[start]!;
      const ends = start < next ? [] : steps.slice(start + length, start + Math.ceil(1.5 * length));
      const offset = ends.findIndex((step) => step.position === position);
      const rest =
        offset < 0 ? undefined : this.follow(machine, steps.slice(start + length + offset), steps.length - start - 1);
      if (rest) this.steps = [...steps.slice(0, start), ...rest];
      else {
        if (offset >= 0) next = start + length / 2;
        this.give(machine, position, input);
        start++;
      }
    }
  }

  /** The steps by which a copy of the machine comes to the ending, if it does in at most `most`. */
  private follow(from: Machine, guide: readonly Step[], most: number): Step[] | undefined {
    const machine = from.copy();
    machine.observer = from.observer;
    const steps: Step[] = [];
    try {
      reopen(machine);
      for (let next = 0, madeUp = 0; machine.question && steps.length < most && madeUp < LEEWAY;) {
        const position = this.facts.locate(machine);
        let step: Step | undefined;
        for (let index = next; !step && index < Math.min(guide.length, next + LEEWAY); index++) {
          step = guide[index]!.position === position ? this.give(machine, position, guide[index]!.input) : undefined;
          if (step) [next, madeUp] = [index + 1, -1];
        }
        for (const input of step ? [] : (this.usual.get(machine.scene.id) ?? []))
          step ??= this.give(machine, position, input);
        if (!step) return undefined;
        madeUp++;
        steps.push(step);
      }
    } catch (error) {
      if (error instanceof Fault) return undefined;
      throw error;
    }
    return machine.ending && this.isWanted(machine.ending) ? steps : undefined;
  }

  private start(): Machine {
    const machine = this.harness.seeded(this.seed);
    machine.observer = { atRest: checkPanels };
    settle(machine);
    return machine;
  }

  /** Undefined if the answer is refused. */
  private give(machine: Machine, position: number, input: string): Step | undefined {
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
}
