import { Fault } from '../../../base/fault';
import { limits } from '../../../base/limits';
import { quote } from '../../../base/words';
import { exitTo, type Scene } from '../../../model/scene';
import { playScene } from '../../../runtime/flow';
import type { Budget } from '../budget';
import type { GraphBuilder } from '../graph';
import { Unsolvable } from '../unsolvable';
import type { CountingDice } from './counting-dice';
import { NodeKind, type States } from './states';
import { Tally } from './tally';

/** After this many scenes without dice or a prompt a state is kept, so that an endless loop shows as a cycle. */
const MOST_HOPS = 16;
/** What a run costs however little it does, and what meeting a fault costs, in units of work. */
const RUN_COST = 24;
const FAULT_COST = 2_000;
const EDGE_BYTES = 16;
/** Not a node: a scene has turned out to roll dice, so the count begins again and stops at its entry. */
const RECOUNT = -1;

/** Plays one action in every way that the dice can fall, up to the next nodes. */
export class Outcomes {
  private readonly tally = new Tally();
  /** Scenes that are known to roll dice. A state at their entry is a node, so a loop of chance is a cycle. */
  private readonly rolling = new Set<Scene>();
  private readonly halting = new Map<Scene, Scene>();
  /** For a node in the middle of a long run without dice, the work that the turn has left. */
  private readonly workLeft = new Map<number, number>();

  constructor(
    private readonly states: States,
    private readonly dice: CountingDice,
    private readonly budget: Budget,
    private readonly graph: GraphBuilder,
  ) {}

  addEntry(node: number): void {
    const { states } = this;
    const work = this.workLeft.get(node) ?? limits.work;
    this.workLeft.delete(node);
    this.addAction(node, work, () => {
      states.machine.work = work;
      this.playUpToPrompt();
    });
  }

  /** `begin` takes the action on the machine, which is in the state of the node. */
  addAction(node: number, work: number, begin: () => void): void {
    const { dice, tally, states, budget } = this;
    const floor = budget.play.left - budget.outcomes * RUN_COST * 2;
    dice.reset();
    for (;;) {
      states.load(node);
      const { scene } = states.machine;
      const target = this.run(begin);
      budget.play.spend(RUN_COST + dice.draws + work - states.machine.work);
      if (budget.play.left < floor && dice.draws > 0) throw tooManyOutcomes(scene);
      if (target === RECOUNT) {
        tally.clear();
        dice.reset();
        continue;
      }
      tally.add(target, dice.probability);
      if (!dice.advance()) break;
    }
    budget.memory.spend(tally.size * EDGE_BYTES);
    tally.drain(this.graph);
  }

  private run(begin: () => void): number {
    try {
      begin();
      return this.playOn();
    } catch (error) {
      if (this.dice.overflowed) throw tooManyOutcomes(this.states.machine.scene);
      if (!(error instanceof Fault)) throw error;
      this.budget.play.spend(FAULT_COST);
      return this.states.fault(error.diagnostic);
    }
  }

  private playOn(): number {
    const { states, dice } = this;
    const { machine } = states;
    for (let hops = 0; !machine.ending; hops++) {
      const { scene } = machine;
      if (scene.resume === scene) return this.atPrompt();
      if (hops >= MOST_HOPS || this.rolling.has(scene)) return this.atEntry();
      const { draws } = dice;
      this.playUpToPrompt();
      if (dice.draws === draws) continue;
      this.rolling.add(scene);
      return RECOUNT;
    }
    return machine.ending.index;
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
    const node = states.find();
    if (node >= 0) return node;
    playScene(states.machine);
    return states.machine.ending?.index ?? states.add(NodeKind.prompt);
  }

  /** Plays the machine's scene, but goes to its `resume` in place of opening its prompt. */
  private playUpToPrompt(): void {
    const { machine } = this.states;
    const { scene } = machine;
    if (scene.prompt) {
      let halting = this.halting.get(scene);
      if (!halting) {
        const halt = exitTo(scene.resume, scene.at);
        this.halting.set(scene, (halting = { ...scene, enter: (play) => scene.enter?.(play) ?? halt }));
      }
      machine.scene = halting;
    }
    playScene(machine);
  }
}

function tooManyOutcomes(scene: Scene): Unsolvable {
  return new Unsolvable(
    'too-large',
    `The dice in the scene ${quote(scene.id)} can fall in too many ways to count.`,
    'Use fewer or smaller dice there, or roll them one at a time in a scene that goes to itself.',
    scene.at,
  );
}
