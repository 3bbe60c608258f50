import { SeededDice, streams, type Dice } from '../../../base/dice';
import type { Machine } from '../../../model/machine';
import type { Question, Scene } from '../../../model/scene';
import type { Move } from '../moves';
import type { Bot } from './bot';
import { candidatesOf } from './candidates';

/** What the bot knows of one prompt. */
interface Fork {
  ways: Map<string, Way>;
  /** The appeal of its best way. */
  appeal: number;
}

/** What it knows of one answer there. */
interface Way {
  taken: number;
  /** How often each prompt came next. */
  next: Map<Fork, number>;
}

/** How much of a prompt's appeal rubs off on the answer before it. */
const REACH = 0.9;
/** The higher, the more surely the most appealing way is taken. Some chance is kept, to mix answers in new ways. */
const KEENNESS = 3;

/** High for a way that was seldom taken, or that leads to one. */
function appealOf({ taken, next }: Way): number {
  let beyond = 0;
  for (const [fork, count] of next) beyond += (fork.appeal * count) / taken;
  return Math.max(1 / (1 + taken), REACH * beyond);
}

/** Prefers the answers that it has given least, and those that lead to them. */
export class ExploringBot implements Bot {
  readonly stretch = 250;
  private readonly forks = new Map<Scene, Fork>();
  /** The prompts of this run, in the order of their last visits. */
  private readonly path = new Set<Fork>();
  private last: Way | undefined;
  private dice!: Dice;

  begin(seed: number, run: number): void {
    for (const fork of [...this.path].reverse()) {
      fork.appeal = 0;
      for (const way of fork.ways.values()) fork.appeal = Math.max(fork.appeal, appealOf(way));
    }
    this.path.clear();
    this.last = undefined;
    if (run % this.stretch === 0) this.forks.clear();
    this.dice = SeededDice.from(seed, streams.bot);
  }

  answer(machine: Machine, question: Question): Move | undefined {
    const candidates = candidatesOf(machine, question, this.dice);
    if (candidates.length === 0) return undefined;
    const fork = this.arrive(machine.scene.resume);
    const ways = candidates.map(({ name }) => {
      if (!fork.ways.has(name)) fork.ways.set(name, { taken: 0, next: new Map() });
      return fork.ways.get(name)!;
    });
    const hasNew = ways.some(({ taken }) => taken === 0);
    const index = this.dice.weighted(ways.map((way) => (hasNew ? Number(way.taken === 0) : appealOf(way) ** KEENNESS)));
    this.last = ways[index]!;
    this.last.taken++;
    return candidates[index]!.move;
  }

  private arrive(scene: Scene): Fork {
    if (!this.forks.has(scene)) this.forks.set(scene, { ways: new Map(), appeal: 0 });
    const fork = this.forks.get(scene)!;
    this.last?.next.set(fork, (this.last.next.get(fork) ?? 0) + 1);
    this.path.delete(fork);
    this.path.add(fork);
    return fork;
  }
}
