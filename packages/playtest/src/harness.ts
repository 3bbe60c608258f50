import { SeededDice, streams, type Dice } from '@turnwright/engine/base/dice';
import { UsageError } from '@turnwright/engine/base/usage-error';
import { Machine } from '@turnwright/engine/model/machine';
import type { Pack } from '@turnwright/engine/model/pack';
import type { Program } from '@turnwright/engine/model/program';
import { withSettings } from '@turnwright/engine/runtime/settings';
import { prepare, type Setup } from '@turnwright/engine/runtime/setup';
import {
  readSave,
  RECORDING_FORMAT,
  stampsOf,
  type Recording,
  type Save,
} from '@turnwright/engine/runtime/stored/formats';
import { restoreMachine } from '@turnwright/engine/runtime/stored/restore';
import { saveOf } from '@turnwright/engine/runtime/stored/save';
import type { Tally } from '@turnwright/engine/runtime/tally';
import { stateOf } from '@turnwright/engine/runtime/view';
import { programFor, type Scenario } from '@turnwright/engine/runtime/scenario';

/** Makes the machines that the games of a scenario begin with. Throws a UsageError, or a SaveError for its save. */
export class Harness {
  readonly pack: Pack;
  readonly program: Program;
  /** With only the keys that say something. */
  readonly setup: Setup;
  private readonly setUp: (machine: Machine) => void;
  private readonly loaded: { save: Save; machine: Machine; tally: Tally } | undefined;

  constructor(pack: Pack, scenario: Scenario) {
    const { start, set = {}, load } = scenario;
    if (load && start !== undefined)
      throw new UsageError('A game cannot begin both at a scene and at a save.', 'Keep one of `--start` and `--load`.');
    const restored = load && restoreMachine(pack, readSave(load), set);
    this.pack = restored ? { ...pack, program: restored.machine.program } : withSettings(pack, set);
    this.program = programFor(this.pack.program, scenario);
    this.setup = { ...(start !== undefined && { start }), ...(Object.keys(set).length > 0 && { set: { ...set } }) };
    this.setUp = prepare(this.program, this.setup);
    this.loaded = restored && { save: load, machine: this.adopt(restored.machine), tally: restored.tally };
  }

  /** As the save that games begin at has left it. */
  get stage(): Save['stage'] {
    return this.loaded?.save.stage;
  }

  /** A machine that is about to play its first scene. */
  begin(dice: Dice, messageDice: Dice | undefined): Machine {
    const machine = this.atSave()?.copy(dice) ?? new Machine(this.program, dice, messageDice);
    if (this.loaded) machine.messageDice = messageDice;
    else this.setUp(machine);
    return machine;
  }

  /** Without a seed, it has the dice of the save. */
  seeded(seed: number | undefined): Machine {
    if (seed === undefined) return this.atSave()!.copy();
    return this.begin(SeededDice.from(seed, streams.game), SeededDice.from(seed, streams.messages));
  }

  /** What plays the game of `seeded(seed)` again. */
  recording(seed: number | undefined, answers: string[]): Recording {
    const { pack, loaded } = this;
    const stamps = { format: RECORDING_FORMAT, packs: stampsOf(pack), hash: pack.hash };
    if (!loaded) return { ...stamps, ...this.setup, seed: seed!, answers };
    const machine = this.seeded(seed);
    const { text, styled, turns } = loaded.save;
    const from = saveOf(
      pack,
      machine,
      { ...stateOf(machine), text, styled },
      { seed: seed ?? loaded.save.seed, turns },
      loaded.tally,
    );
    return { ...stamps, seed: from.seed, from, answers };
  }

  /** A goal or a tracked value may ask for a count after the save has been read. */
  private atSave(): Machine | undefined {
    this.loaded?.tally.fill(this.loaded.machine);
    return this.loaded?.machine;
  }

  private adopt(machine: Machine): Machine {
    if (machine.ending) throw new UsageError('The game in this save is over.', 'Use a save from before its ending.');
    // A scene of its own, so that the solver tells the start from the state at this prompt.
    const scene = { ...machine.scene };
    this.setUp(machine);
    return Object.assign(machine, { scene, program: this.program });
  }
}
