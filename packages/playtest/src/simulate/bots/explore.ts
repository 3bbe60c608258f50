import { SeededDice, streams, type Dice } from '@turnwright/engine/base/dice';
import type { Machine } from '@turnwright/engine/model/machine';
import type { Question, Scene } from '@turnwright/engine/model/scene';
import { ByteTable } from '../../solve/explore/byte-table';
import { Codec } from '../../solve/explore/codec';
import type { Action } from '../../actions';
import type { GameRunner } from '../game-runner';
import type { Bot } from './bot';
import { candidatesOf } from './candidates';
import { Trail } from './trail';

/** The higher, the more surely the most appealing answer is given. Some chance is kept, to mix answers in new ways. */
const KEENNESS = 3;
/** Keenness halves after this many visits to a scene in one run, or a game that can go on for ever always would. */
const PATIENCE = 4;
/** Where states are told apart, what is known of the scene counts for this little. */
const SCENE_SHARE = 1 / 6;
/** A game whose states take more than this hardly ever comes to the same one twice, so they are not told apart. */
const MOST_STATES = 5_000;
const MOST_STATE_BYTES = 1_000_000;

/**
 * Prefers the answers that it has given least, and those that lead to them. It counts them by scene, and in a small
 * game also by state, which finds the choice that is offered only to one who brings the right thing.
 */
export class ExploringBot implements Bot {
  readonly stretch = 1000;
  private readonly codec: Codec;
  private byScene = new Trail();
  private byState = new Trail();
  private states = new ByteTable();
  private stateBytes = 0;
  private readonly visits = new Map<Scene, number>();
  private dice!: Dice;

  constructor({ program }: GameRunner) {
    this.codec = new Codec(program);
  }

  begin(seed: number, run: number): void {
    if (run % this.stretch === 0) {
      this.byScene = new Trail();
      this.byState = new Trail();
      this.states = new ByteTable();
      this.stateBytes = 0;
    }
    this.visits.clear();
    this.byScene.endRun();
    this.byState.endRun();
    this.dice = SeededDice.from(seed, streams.bot);
  }

  answer(machine: Machine, question: Question): Action | undefined {
    const candidates = candidatesOf(machine, question, this.dice);
    if (candidates.length === 0) return undefined;
    const names = candidates.map(({ name }) => name);
    const state = this.numberOf(machine);
    const scene = machine.scene.resume;
    const inScene = this.byScene.arrive(scene, names);
    const inState = state === undefined ? undefined : this.byState.arrive(state, names);
    const hasNew = inScene.includes(1);
    const visits = this.visits.get(scene) ?? 0;
    this.visits.set(scene, visits + 1);
    const keenness = KEENNESS / (1 + visits / PATIENCE);
    const weights = inScene.map((appeal, index) => {
      if (hasNew) return Number(appeal === 1);
      return (inState ? appeal ** SCENE_SHARE * inState[index]! ** 2 : appeal) ** keenness;
    });
    const index = this.dice.weighted(weights);
    this.byScene.take(index);
    if (inState) this.byState.take(index);
    return candidates[index]!.action;
  }

  private numberOf(machine: Machine): number | undefined {
    const { codec, states } = this;
    if (states.size >= MOST_STATES || this.stateBytes >= MOST_STATE_BYTES) return undefined;
    codec.write(machine);
    const known = states.find(codec.writer);
    if (known >= 0) return known;
    this.stateBytes += codec.writer.length;
    return states.add(codec.writer);
  }
}
