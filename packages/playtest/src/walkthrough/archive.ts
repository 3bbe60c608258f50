import type { Dice } from '@turnwright/engine/base/dice';
import type { Machine } from '@turnwright/engine/model/machine';
import { levelOf, LEVEL_STEP, type Facts } from './facts';
import type { Spot } from './routes';
import type { Visited } from './visited';

/** The answers of a game, from the last back to its start. */
export interface Trail {
  readonly before: Trail | undefined;
  readonly input: string;
  readonly turns: number;
  readonly seed: number | undefined;
}

export function answersOf(last: Trail): string[] {
  const answers: string[] = [];
  for (let trail = last; trail.before; trail = trail.before) answers.push(trail.input);
  return answers.reverse();
}

/** A game at a prompt, to go back to. Its machine is only copied. */
export interface Checkpoint {
  readonly machine: Machine;
  readonly trail: Trail;
  /** Of the play that came here. */
  readonly style: number;
  readonly spot: Spot;
  readonly visited: Visited;
  readonly quantities: Float64Array;
  tries: number;
}

/** A guess at what makes a state good. */
export interface Taste {
  /** By quantity. */
  weights: readonly number[];
  /** The records of being far from each danger. */
  safest: readonly number[];
}

/** The best states that have one fact: for each quantity, the one with the most of it and the one with the least. */
class Niche {
  /** The most of quantity `q` is at `2q`, and the least, negated, at `2q + 1`. Each has the state's merit added. */
  readonly records: number[] = [];
  readonly holders: Checkpoint[] = [];
  /** The turns that have been played with this fact. */
  visits = 0;
}

/** The niches of one quantity, or of all landmarks. */
class Niches {
  readonly all: Niche[] = [];
  readonly byKey = new Map<number, Niche>();
}

/** Choosing a niche counts as this many turns in it. */
const CHOICE_VISITS = 30;
const MOST_RIVALS = 12;
/** The share of choices that look through all niches and not one that is rare, and the share of those that are landmarks. */
const ANYWHERE = 0.3;
const LANDMARKS = 0.3;
/** A quantity with more levels than this is looked at less often, since each level says less. */
const FEW_LEVELS = 4;
/** About what each try takes off a state's worth, and each time that its turns grow by a factor of e. */
const TRY_COST = 0.3;
const LENGTH_COST = 1;

/**
 * Keeps each state that shows something new: a fact, or beside a fact more or less of some quantity than ever before. A
 * fact is a landmark, or the level of a quantity.
 */
export class Archive {
  /** The comparisons made so far. */
  effort = 0;
  private readonly niches: Niche[] = [];
  private readonly landmarks = new Niches();
  private readonly byQuantity: Niches[] = [];
  // Of the last state that was offered, by quantity.
  private readonly levels: number[] = [];
  private readonly current: (Niche | undefined)[] = [];
  private readonly everyQuantity: number[] = [];

  get size(): number {
    return this.niches.length;
  }

  get landmarkCount(): number {
    return this.landmarks.all.length;
  }

  /** Says whether the state that the facts were read from is kept. Its `merit`, from 0 to 1, settles ties. */
  offer(facts: Facts, merit: number, keep: () => Checkpoint): boolean {
    const { levels, current, everyQuantity } = this;
    const changed: number[] = [];
    for (let quantity = 0; quantity < facts.count; quantity++) {
      const level = levelOf(facts.quantities[quantity]!);
      if (level === levels[quantity]) continue;
      levels[quantity] = level;
      changed.push((everyQuantity[quantity] = quantity));
      const niches = (this.byQuantity[quantity] ??= new Niches());
      current[quantity] = level === 0 && facts.isTally[quantity] ? undefined : this.nicheIn(niches, level);
    }

    const extra = 0.8 * LEVEL_STEP * merit;
    let kept: Checkpoint | undefined;
    const compare = (niche: Niche, wanted: readonly number[]): void => {
      const { records, holders } = niche;
      const quantities = records.length < 2 * levels.length ? everyQuantity : wanted;
      while (records.length < 2 * levels.length) records.push(-Infinity);
      niche.visits++;
      this.effort += quantities.length;
      for (let index = 0; index < quantities.length; index++) {
        const most = 2 * quantities[index]!;
        const level = levels[most >> 1]!;
        if (extra + level > records[most]!) {
          records[most] = extra + level;
          holders[most] = kept ??= keep();
        }
        if (extra - level > records[most + 1]!) {
          records[most + 1] = extra - level;
          holders[most + 1] = kept ??= keep();
        }
      }
    };
    // Only a pair that has a change in it can be new.
    for (let quantity = 0, next = 0; quantity < facts.count; quantity++) {
      const isChanged = changed[next] === quantity;
      if (isChanged) next++;
      if (current[quantity]) compare(current[quantity]!, isChanged ? everyQuantity : changed);
    }
    for (const landmark of facts.landmarks) compare(this.nicheIn(this.landmarks, landmark), everyQuantity);
    return kept !== undefined;
  }

  /** Of a sample of states, mostly from a niche that has seen little play, the best to a taste and the least tried. */
  choose({ weights, safest }: Taste, sample: number, dice: Dice): Checkpoint {
    const { niches } = this;
    const tryCost = TRY_COST * 2 ** (dice.int(5) - 2);
    const lengthCost = (LENGTH_COST * dice.int(5)) / 2;
    const rare = dice.chance(ANYWHERE) ? undefined : this.rareNiche(dice);
    let [chosen, most] = [niches[0]!.holders[0]!, -Infinity];
    for (let left = sample; left > 0; left--) {
      const { holders } = rare ?? niches[dice.int(niches.length)]!;
      const safe = dice.chance(0.5) ? holders[safest[dice.int(safest.length)] ?? -1] : undefined;
      const holder = safe ?? holders[dice.int(holders.length)]!;
      const { quantities, tries, trail } = holder;
      let worth = -tryCost * tries - lengthCost * Math.log(20 + trail.turns);
      for (let quantity = 0; quantity < quantities.length && quantity < weights.length; quantity++)
        worth += weights[quantity]! * quantities[quantity]!;
      if (worth > most) [chosen, most] = [holder, worth];
    }
    chosen.tries++;
    return chosen;
  }

  private rareNiche(dice: Dice): Niche {
    const any = (): Niche => {
      const { all } = dice.chance(LANDMARKS) ? this.landmarks : this.byQuantity[dice.int(this.byQuantity.length)]!;
      const isPassed = all !== this.landmarks.all && dice.int(Math.ceil(all.length / FEW_LEVELS)) > 0;
      return isPassed || all.length === 0 ? any() : all[dice.int(all.length)]!;
    };
    let rarest = any();
    for (let rivals = dice.int(MOST_RIVALS); rivals > 0; rivals--) {
      const rival = any();
      if (rival.visits < rarest.visits) rarest = rival;
    }
    rarest.visits += CHOICE_VISITS;
    return rarest;
  }

  private nicheIn({ all, byKey }: Niches, key: number): Niche {
    let niche = byKey.get(key);
    if (!niche) {
      byKey.set(key, (niche = new Niche()));
      all.push(niche);
      this.niches.push(niche);
    }
    return niche;
  }
}
