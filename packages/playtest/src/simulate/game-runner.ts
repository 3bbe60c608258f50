import { Fault } from '@turnwright/engine/base/fault';
import type { Machine } from '@turnwright/engine/model/machine';
import type { Program } from '@turnwright/engine/model/program';
import type { Question } from '@turnwright/engine/model/scene';
import type { Value } from '@turnwright/engine/model/values';
import { checkPanels, hasPanels, settle } from '@turnwright/engine/runtime/flow';
import { takeAction, type Action } from '../actions';
import type { Harness } from '../harness';
import { Meter } from '@turnwright/engine/runtime/meter';

/** Decides the answers of a game. */
export interface Player {
  /** Called before the first scene is played, for a player who reads the text. */
  sitDown?(machine: Machine): void;
  /** Undefined where it has no answer, which leaves the game unfinished. It must not change the machine. */
  answer(machine: Machine, question: Question): Action | undefined;
}

/** Called at every prompt and ending with the number of answers so far. It throws a Fault to fail the run. */
export type Watch = (machine: Machine, turns: number) => void;

/** Plays whole games without building their text. Its fields tell how the last one went, so no game needs a result. */
export class GameRunner {
  turns = 0;
  fault: Fault | undefined = undefined;
  /** Told the item of each choice that is taken in a game whose visits are counted. */
  onItem: ((item: Value) => void) | undefined = undefined;
  readonly program: Program;
  private readonly atRest: typeof checkPanels | undefined;

  constructor(
    readonly harness: Harness,
    readonly maxTurns: number,
    private readonly watch: Watch | undefined,
    readonly meter = new Meter(),
  ) {
    this.program = harness.program;
    this.atRest = hasPanels(this.program) ? checkPanels : undefined;
  }

  /** Gives the machine as the game left it. Throws an OverBudget. */
  play(seed: number | undefined, player: Player, seen?: Uint32Array): Machine {
    const { maxTurns, watch, meter } = this;
    const machine = this.harness.seeded(seed);
    machine.observer = { seen, atRest: this.atRest };
    this.fault = undefined;
    let turns = 0;
    player.sitDown?.(machine);
    try {
      settle(machine);
      for (;;) {
        watch?.(machine, turns);
        const { question } = machine;
        if (!question || turns >= maxTurns) break;
        const action = player.answer(machine, question);
        if (action === undefined) break;
        turns++;
        if (seen && typeof action === 'object' && action.item) this.onItem?.(action.item);
        meter.charge(machine);
        takeAction(machine, action);
      }
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      this.fault = error;
    }
    meter.charge(machine);
    this.turns = turns;
    return machine;
  }
}
