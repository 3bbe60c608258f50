import type { SeededDice } from '@turnwright/engine/base/dice';
import type { Machine } from '@turnwright/engine/model/machine';
import type { Action } from '../../../actions';
import { hashOfBytes } from '../../../solve/explore/byte-table';
import type { Codec } from '../../../solve/explore/codec';
import type { Candidate } from '../candidates';

/**
 * Keeps one game from going round in circles. A game that is back in a state, with no die rolled since, has gained
 * nothing: so the answers that were given there wait until the others have had their turn.
 */
export class Circles {
  /** By the hash of a state, how often each answer has been given there since the last die. */
  private readonly given = new Map<number, Map<string, number>>();
  private here: Map<string, number> | undefined;
  private dice: readonly number[] = [];

  constructor(private readonly codec: Codec) {}

  untried(machine: Machine, candidates: readonly Candidate[]): readonly Candidate[] {
    const [before, dice] = [this.dice, (machine.dice as SeededDice).state];
    [this.dice, this.here] = [dice, undefined];
    // Most turns roll dice, and are spared the cost of reading the state.
    if (dice.some((word, index) => word !== before[index])) {
      if (this.given.size > 0) this.given.clear();
      return candidates;
    }
    if (candidates.length < 2) return candidates;
    const { scene } = machine;
    machine.scene = scene.resume;
    this.codec.write(machine);
    machine.scene = scene;
    const hash = hashOfBytes(this.codec.writer);
    const here = (this.here = this.given.get(hash) ?? new Map<string, number>());
    this.given.set(hash, here);
    const fewest = candidates.reduce((least, { name }) => Math.min(least, here.get(name) ?? 0), Infinity);
    return candidates.filter(({ name }) => (here.get(name) ?? 0) === fewest);
  }

  /** It is one of the last `untried`. */
  take({ name, action }: Candidate): Action {
    this.here?.set(name, (this.here.get(name) ?? 0) + 1);
    return action;
  }
}
