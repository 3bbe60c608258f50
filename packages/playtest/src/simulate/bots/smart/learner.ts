import { SeededDice, streams, type Dice } from '@turnwright/engine/base/dice';
import type { Machine } from '@turnwright/engine/model/machine';
import type { Meter } from '@turnwright/engine/runtime/meter';
import type { Action } from '../../../actions';
import type { Bot } from '../bot';
import { Circles } from './circles';
import type { Features } from './features';
import { Lookahead } from './lookahead';
import type { Training } from './train';

/** Plays by what it has learnt in practice games, and by a short look ahead. */
export class Learner implements Bot {
  readonly stretch = 1;
  private readonly lookahead: Lookahead;
  private readonly features: Features;
  private dice!: Dice;
  private circles!: Circles;
  private turns = 0;

  constructor(training: Training, meter: Meter) {
    this.lookahead = new Lookahead(training, meter);
    this.features = training.policy.features;
  }

  begin(seed: number): void {
    this.dice = SeededDice.from(seed, streams.bot);
    this.circles = new Circles(this.features.secrets.codec);
    this.turns = 0;
  }

  sitDown(machine: Machine): void {
    this.features.listenTo(machine);
  }

  answer(machine: Machine): Action | undefined {
    const { circles, dice } = this;
    const turns = this.turns++;
    const candidates = circles.untried(machine, this.features.secrets.candidatesAt(machine, dice));
    const picked = candidates.length > 1 ? this.lookahead.pick(machine, turns, candidates, dice) : candidates[0];
    return picked && circles.take(picked);
  }
}
