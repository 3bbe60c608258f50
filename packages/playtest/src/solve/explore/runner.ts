import { Fault } from '@turnwright/engine/base/fault';
import { limits } from '@turnwright/engine/base/limits';
import { exitTo, type Scene } from '@turnwright/engine/model/scene';
import { playScene } from '@turnwright/engine/runtime/flow';
import type { CountingDice } from './counting-dice';
import { NodeKind, type States } from './states';

/** After this many scenes without dice or a prompt a state is kept, so that an endless loop shows as a cycle. */
const MOST_HOPS = 16;

const barePrompts = new WeakMap<Scene, Scene>();

/** The scene that a state at this scene's prompt is kept under. */
export function barePrompt({ resume }: Scene): Scene {
  let bare = resume.enter ? barePrompts.get(resume) : resume;
  if (!bare) {
    bare = { ...resume, enter: undefined };
    barePrompts.set(resume, (bare.resume = bare));
  }
  return bare;
}

/** Plays the machine on to the next node of the graph. */
export class Runner {
  /** Scenes that are known to roll dice. A state at their entry is a node, so a loop of chance is a cycle. */
  private readonly rolling = new Set<Scene>();
  /** For a scene with a prompt, a stand-in that runs its steps and then goes to the bare prompt. */
  private readonly standIns = new Map<Scene, Scene>();
  /** For a node in the middle of a long run without dice, the work that the turn has left. */
  private readonly workLeft = new Map<number, number>();

  constructor(
    private readonly states: States,
    private readonly dice: CountingDice,
  ) {}

  takeWorkLeft(node: number): number {
    const work = this.workLeft.get(node) ?? limits.work;
    this.workLeft.delete(node);
    return work;
  }

  /** Undefined if a scene has turned out to roll dice. From now on its entry is a node, so the count must begin again. */
  playOn(): number | undefined {
    const { dice } = this;
    const { machine } = this.states;
    for (let hops = 0; !machine.ending; hops++) {
      const { scene } = machine;
      if (scene.resume === scene && !scene.enter) return this.atPrompt();
      if (hops >= MOST_HOPS || this.rolling.has(scene)) return this.atEntry();
      const { draws } = dice;
      try {
        this.playSteps();
      } catch (error) {
        if (dice.draws === draws || dice.overflowed || !(error instanceof Fault)) throw error;
      }
      if (dice.draws === draws) continue;
      this.rolling.add(scene);
      return undefined;
    }
    return this.states.ending();
  }

  /** Plays the machine's scene, but does not open its prompt yet. */
  playSteps(): void {
    const { machine } = this.states;
    const { scene } = machine;
    if (scene.prompt) machine.scene = this.standIns.get(scene) ?? this.standInFor(scene);
    playScene(machine);
  }

  private standInFor(scene: Scene): Scene {
    const toPrompt = exitTo(barePrompt(scene), scene.at);
    const standIn: Scene = { ...scene, enter: (play) => scene.enter?.(play) ?? toPrompt };
    this.standIns.set(scene, standIn);
    return standIn;
  }

  private atEntry(): number {
    const { states } = this;
    let node = states.find();
    if (node >= 0) return node;
    node = states.add(NodeKind.entry);
    if (this.dice.draws === 0 && !this.rolling.has(states.machine.scene)) this.workLeft.set(node, states.machine.work);
    return node;
  }

  /** A known state needs no second look at its endings, choices and panels. */
  private atPrompt(): number {
    const { states } = this;
    const { machine } = states;
    const { overwritten } = states.codec;
    // The endings may still read what the state will leave out.
    const isLate = overwritten.size > 0 && overwritten.has(machine.scene.id);
    let node = isLate ? -1 : states.find();
    if (node >= 0) return node;
    playScene(machine);
    if (machine.ending) return states.ending();
    if (isLate) node = states.find();
    return node >= 0 ? node : states.add(NodeKind.prompt);
  }
}
