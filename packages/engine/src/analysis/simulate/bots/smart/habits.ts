import type { Dice } from '../../../../base/dice';
import type { Machine } from '../../../../model/machine';
import type { Scene } from '../../../../model/scene';
import type { Candidate } from '../candidates';
import { Covariance, dot } from './covariance';
import type { Senses } from './senses';

/** How far one lesson moves a liking, in a usual state. */
const STEP = 0.3;
/** The share of what earlier lessons showed that each new one keeps. */
const MEMORY = 0.85;
/** A decision is judged by the prospects at each later one, and by the ending. This is the weight of the further. */
const FORESIGHT = 0.92;

/** The strongest liking that is taken up at random. */
const WHIM = 2.5;
/** About this many multiplications take as long as a unit of work in content. */
const PRODUCTS_A_UNIT = 30;

function addTo(sums: Float64Array, values: ArrayLike<number>, times: number): void {
  for (let index = 0; index < sums.length; index++) sums[index]! += times * values[index]!;
}

/** How much the bot likes one answer at one prompt: a weighted sum of what it senses. */
interface Liking {
  weights: Float64Array;
  /** The way in which this lesson's games would have the weights go. */
  pull: Float64Array;
  /** The recent size of the pulls, by which they are scaled, so that rare answers are learnt as fast as common ones. */
  power: number;
  lessons: number;
}

/** What the bot has learnt about one prompt. */
class Habit {
  private readonly likings = new Map<string, Liking>();
  private readonly states: Covariance;
  private readonly rewards: Float64Array;
  /** Weighs what is sensed here to the reward that is to be expected. */
  private prospects: Float64Array;

  constructor(private readonly size: number) {
    this.states = new Covariance(size);
    this.rewards = new Float64Array(size);
    this.prospects = new Float64Array(size);
  }

  likingOf(name: string): Liking {
    let liking = this.likings.get(name);
    if (!liking) {
      liking = { weights: new Float64Array(this.size), pull: new Float64Array(this.size), power: 0, lessons: 0 };
      this.likings.set(name, liking);
    }
    return liking;
  }

  /** Notes the reward that a decision led to, and gives the one that was expected. */
  note({ sensed, likings, chances, picked }: Decision, reward: number): number {
    const expected = dot(this.prospects, sensed);
    this.states.add(sensed);
    addTo(this.rewards, sensed, reward);
    likings.forEach(({ pull }, index) =>
      addTo(pull, sensed, (reward - expected) * (Number(index === picked) - chances[index]!)),
    );
    return expected;
  }

  shake(dice: Dice): void {
    for (const { weights } of this.likings.values())
      weights.forEach(
        (_, index) => (weights[index] = (dice.int(201) / 100 - 1) * (index === 0 ? WHIM : WHIM / this.size)),
      );
  }

  learn(): void {
    const { states } = this;
    const inverse = states.inverse();
    this.prospects = inverse(this.rewards);
    for (const liking of this.likings.values()) {
      if (!liking.pull.some(Boolean)) continue;
      // Without the inverse, senses that rise and fall together would each take the whole step.
      const direction = inverse(liking.pull);
      liking.power = MEMORY * liking.power + (1 - MEMORY) * (dot(direction, liking.pull) / states.samples);
      const usual = Math.sqrt(liking.power / (1 - MEMORY ** ++liking.lessons));
      addTo(liking.weights, direction, STEP / (usual + 1e-6));
      liking.pull.fill(0);
    }
    states.fade(MEMORY);
    addTo(this.rewards, this.rewards, MEMORY - 1);
  }
}

/** One pick among several answers, kept to be learnt from once the game is over. */
export interface Decision {
  habit: Habit;
  sensed: number[];
  likings: Liking[];
  chances: number[];
  picked: number;
}

/** A way of playing that is learnt by actor and critic: answers that turn out better than expected become likelier. */
export class Habits {
  /** What thinking has cost, in the units that content counts its work in. */
  work = 0;
  private readonly habits = new Map<Scene, Habit>();
  private readonly noted = new Set<Habit>();

  constructor(private readonly senses: Senses) {}

  /** With a `firmness` of 1 it tries things out; the higher, the more surely it picks what it likes best. */
  decide(machine: Machine, turns: number, candidates: readonly Candidate[], dice: Dice, firmness: number): Decision {
    const sensed = this.senses.read(machine, turns);
    const scene = machine.scene.resume;
    let habit = this.habits.get(scene);
    if (!habit) this.habits.set(scene, (habit = new Habit(sensed.length)));
    this.work += (sensed.length * (sensed.length + 4 * candidates.length)) / PRODUCTS_A_UNIT;
    const likings: Liking[] = [];
    const chances: number[] = [];
    let highest = -Infinity;
    for (const { name } of candidates) {
      const liking = habit.likingOf(name);
      const level = firmness * dot(liking.weights, sensed);
      highest = Math.max(highest, level);
      likings.push(liking);
      chances.push(level);
    }
    let total = 0;
    for (let index = 0; index < chances.length; index++) total += chances[index] = Math.exp(chances[index]! - highest);
    for (let index = 0; index < chances.length; index++) chances[index]! /= total;
    return { habit, sensed, likings, chances, picked: dice.weighted(chances) };
  }

  /** Notes what the decisions of one game led to. */
  review(decisions: readonly Decision[], reward: number): void {
    let later = reward;
    for (const decision of decisions.toReversed()) {
      later = FORESIGHT * later + (1 - FORESIGHT) * decision.habit.note(decision, later);
      this.noted.add(decision.habit);
    }
  }

  /** Takes up likings at random, for a game in which even play finds nothing. */
  shake(dice: Dice): void {
    for (const habit of this.habits.values()) habit.shake(dice);
  }

  /** Acts on all that was noted. */
  learn(): void {
    this.work += (this.noted.size * (this.senses.size + 10) ** 3) / 3 / PRODUCTS_A_UNIT;
    for (const habit of this.noted) habit.learn();
    this.noted.clear();
  }
}
