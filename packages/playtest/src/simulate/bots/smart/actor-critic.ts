import type { Dice } from '@turnwright/engine/base/dice';
import type { Machine } from '@turnwright/engine/model/machine';
import type { Scene } from '@turnwright/engine/model/scene';
import type { Candidate } from '../candidates';
import { Covariance, dot } from './covariance';
import type { Features } from './features';

/** The share of what earlier batches showed that each new one keeps. */
const DECAY = 0.85;
/** A decision is judged by the critic at each later one, and by the ending. This is the weight of the further. */
const LAMBDA = 0.92;

/** The strongest preference that is taken up at random. */
const RANDOM_WEIGHT = 2.5;
/** About this many multiplications take as long as a unit of work in content. */
const PRODUCTS_A_UNIT = 30;

function addTo(sums: Float64Array, values: ArrayLike<number>, times: number): void {
  for (let index = 0; index < sums.length; index++) sums[index]! += times * values[index]!;
}

/** How much the bot likes one answer at one prompt: a weighted sum of the features. */
interface Preference {
  weights: Float64Array;
  /** The way in which this batch's games would have the weights go. */
  gradient: Float64Array;
  /** The recent size of the gradients, which scales them, so that rare answers are learnt as fast as common ones. */
  power: number;
  batches: number;
}

/** What the bot has learnt about one prompt. */
class PromptModel {
  private readonly preferences = new Map<string, Preference>();
  private readonly states: Covariance;
  private readonly rewards: Float64Array;
  /** The critic: these weigh the features to the reward that is to be expected. */
  private valueWeights: Float64Array;

  constructor(private readonly size: number) {
    this.states = new Covariance(size);
    this.rewards = new Float64Array(size);
    this.valueWeights = new Float64Array(size);
  }

  preferenceOf(name: string): Preference {
    let preference = this.preferences.get(name);
    if (!preference) {
      preference = {
        weights: new Float64Array(this.size),
        gradient: new Float64Array(this.size),
        power: 0,
        batches: 0,
      };
      this.preferences.set(name, preference);
    }
    return preference;
  }

  /** Notes the reward that a decision led to, and gives the one that was expected. */
  note({ features, preferences, chances, picked }: Decision, reward: number): number {
    const expected = dot(this.valueWeights, features);
    this.states.add(features);
    addTo(this.rewards, features, reward);
    preferences.forEach(({ gradient }, index) =>
      addTo(gradient, features, (reward - expected) * (Number(index === picked) - chances[index]!)),
    );
    return expected;
  }

  randomise(dice: Dice): void {
    for (const { weights } of this.preferences.values())
      weights.forEach(
        (_, index) =>
          (weights[index] = (dice.int(201) / 100 - 1) * (index === 0 ? RANDOM_WEIGHT : RANDOM_WEIGHT / this.size)),
      );
  }

  learn(rate: number): void {
    const { states } = this;
    const inverse = states.inverse();
    this.valueWeights = inverse(this.rewards);
    for (const preference of this.preferences.values()) {
      if (!preference.gradient.some(Boolean)) continue;
      // Without the inverse, features that rise and fall together would each take the whole step.
      const direction = inverse(preference.gradient);
      preference.power =
        DECAY * preference.power + (1 - DECAY) * (dot(direction, preference.gradient) / states.samples);
      const usual = Math.sqrt(preference.power / (1 - DECAY ** ++preference.batches));
      addTo(preference.weights, direction, rate / (usual + 1e-6));
      preference.gradient.fill(0);
    }
    states.fade(DECAY);
    addTo(this.rewards, this.rewards, DECAY - 1);
  }
}

/** One pick among several answers, kept to be learnt from once the game is over. */
export interface Decision {
  model: PromptModel;
  features: number[];
  preferences: Preference[];
  chances: number[];
  picked: number;
}

/** A way of playing that is learnt by actor and critic: answers that turn out better than expected become likelier. */
export class ActorCritic {
  /** What thinking has cost, in the units that content counts its work in. */
  work = 0;
  private readonly models = new Map<Scene, PromptModel>();
  private readonly noted = new Set<PromptModel>();

  constructor(readonly features: Features) {}

  /** With a `sharpness` of 1 it tries things out; the higher, the more surely it picks what it likes best. */
  decide(machine: Machine, turns: number, candidates: readonly Candidate[], dice: Dice, sharpness: number): Decision {
    const features = this.features.read(machine, turns);
    const scene = this.features.secrets.sceneOf(machine);
    let model = this.models.get(scene);
    if (!model) this.models.set(scene, (model = new PromptModel(features.length)));
    this.work += (features.length * (features.length + 4 * candidates.length)) / PRODUCTS_A_UNIT;
    const preferences: Preference[] = [];
    const chances: number[] = [];
    let highest = -Infinity;
    for (const { name } of candidates) {
      const preference = model.preferenceOf(name);
      const level = sharpness * dot(preference.weights, features);
      highest = Math.max(highest, level);
      preferences.push(preference);
      chances.push(level);
    }
    let total = 0;
    for (let index = 0; index < chances.length; index++) total += chances[index] = Math.exp(chances[index]! - highest);
    for (let index = 0; index < chances.length; index++) chances[index]! /= total;
    return { model, features, preferences, chances, picked: dice.weighted(chances) };
  }

  /** Notes what the decisions of one game led to. */
  review(decisions: readonly Decision[], reward: number): void {
    let later = reward;
    for (const decision of decisions.toReversed()) {
      later = LAMBDA * later + (1 - LAMBDA) * decision.model.note(decision, later);
      this.noted.add(decision.model);
    }
  }

  /** Takes up preferences at random, for a game in which even play finds nothing. */
  randomise(dice: Dice): void {
    for (const model of this.models.values()) model.randomise(dice);
  }

  /** Acts on all that was noted. The `rate` is how far that moves a preference, in a usual state. */
  learn(rate: number): void {
    this.work += (this.noted.size * (this.features.size + 10) ** 3) / 3 / PRODUCTS_A_UNIT;
    for (const model of this.noted) model.learn(rate);
    this.noted.clear();
  }
}
