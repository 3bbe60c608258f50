import { SeededDice, streams } from '@turnwright/engine/base/dice';
import type { Machine } from '@turnwright/engine/model/machine';
import type { Question } from '@turnwright/engine/model/scene';
import type { Meter } from '@turnwright/engine/runtime/meter';
import type { Action, Reply } from '../../../actions';
import { hashOf, type Spread } from '../../../solve/secrets/belief-table';
import type { Plan } from '../../../solve/secrets/plan';
import { replayRefusal, replayStart, replayTurn, type SeenTurn, type TurnDice } from '../../../solve/secrets/replay';
import { Unsolvable } from '../../../solve/unsolvable';
import { RandomBot } from '../random';
import { accepts } from '../replies';

/** How many positions the bot keeps of what it has known in earlier games, to save working them out again. */
const MOST_KEPT = 2_000_000;
/** How often an answer whose outcome is up to chance is given in one belief, before another has its turn. */
const RETRIES = 25;
const MOST_REFUSALS = 10_000;
/** Answers this close in worth are equally good. */
const TIE = 1e-13;

/** What the bot knows at a prompt. */
interface Knowledge {
  readonly spread: Spread;
  readonly hash: number;
  /** The chance of what was seen on the way here. */
  readonly chance: number;
  readonly answers: readonly Reply[];
  readonly worths: readonly number[];
  /** Whether these worths never lead round in a circle. */
  readonly isProved: boolean;
  /** By answer and by what was then seen. */
  readonly next: Map<string, Knowledge>;
}

const diceOf = ({ dice, messageDice }: Machine): TurnDice => ({
  game: (dice as SeededDice).copy(),
  messages: (messageDice as SeededDice).copy(),
});

/**
 * Keeps the chance of each state by Bayes' rule, and answers by that alone. To see what a turn has shown, it plays the
 * turn again on the shown game. Where it has lost track, it plays at random.
 */
export class Believer extends RandomBot {
  private readonly first = new Map<string, Knowledge>();
  private kept = 0;
  private ties!: SeededDice;
  private knowledge: Knowledge | undefined;
  private hasLostTrack = false;
  /** The true prompt and the dice before the last answer, which no decision reads. */
  private prompt = -1;
  private before!: TurnDice;
  private given = 0;
  /** By the hash of a belief, how far each of its answers has been tried in this game. */
  private readonly tries = new Map<number, number[]>();

  /** One that `hopes` passes over what the plan has proved. */
  constructor(
    private readonly plan: Plan,
    private readonly meter: Meter,
    private readonly hopes: boolean,
  ) {
    super();
  }

  override begin(seed: number): void {
    super.begin(seed);
    this.ties = SeededDice.from(seed + 1, streams.bot);
    this.knowledge = undefined;
    this.hasLostTrack = false;
    this.tries.clear();
  }

  sitDown(machine: Machine): void {
    this.before = diceOf(machine);
  }

  override answer(machine: Machine, question: Question): Action | undefined {
    let action: Action | undefined;
    try {
      if (!this.hasLostTrack) action = this.reasoned(machine, question);
    } catch (error) {
      if (!(error instanceof Unsolvable)) throw error;
    }
    this.hasLostTrack = action === undefined;
    return action ?? super.answer(machine, question);
  }

  private reasoned(machine: Machine, question: Question): Action | undefined {
    const { game } = this.plan.beliefs;
    const last = this.knowledge?.answers[this.given];
    let seen: SeenTurn | undefined =
      last === undefined ? replayStart(game, this.before) : replayTurn(game, this.prompt, last, this.before);
    this.before = diceOf(machine);
    for (let refusals = 0; refusals < MOST_REFUSALS && this.learn(seen); refusals++) {
      const answer = this.pick(this.knowledge!);
      if (answer === undefined) break;
      seen = replayRefusal(game, this.prompt, answer);
      if (!seen)
        return question.options || accepts(machine, question, answer)
          ? game.actionOn(question, this.prompt, answer)
          : undefined;
    }
    return undefined;
  }

  /** False if what was seen had been taken to be impossible. */
  private learn({ looks, prompt }: SeenTurn): boolean {
    const { knowledge: before, given } = this;
    const known = before?.next ?? this.first;
    const key = `${before ? given : ''} ${looks.join()}`;
    const now = known.get(key) ?? this.infer(looks);
    if (!now) return false;
    if (!known.has(key) && (this.kept += 20 + now.spread.items.length + now.answers.length) < MOST_KEPT)
      known.set(key, now);
    if (before && !before.isProved) this.tries.get(before.hash)![given]! += now.chance < 1 - 1e-9 ? 1 / RETRIES : 1;
    this.meter.spend(200 + looks.length);
    [this.knowledge, this.prompt] = [now, prompt];
    return true;
  }

  private infer(looks: readonly number[]): Knowledge | undefined {
    const { plan, knowledge: before } = this;
    const { beliefs } = plan;
    const { filter, game } = beliefs;
    const outcomes = before
      ? filter.answer(before.spread, before.answers, this.given)
      : { items: [game.states.start], chances: [1] };
    const seen = filter.follow(outcomes, looks);
    if (!seen) return undefined;
    const chance = seen.chances.reduce((sum, each) => sum + each);
    const belief = beliefs.find(seen);
    const spread =
      belief < 0 ? { ...seen, chances: seen.chances.map((each) => each / chance) } : beliefs.spreadOf(belief);
    const answers = filter.answersAt(spread);
    const proved = this.hopes ? undefined : plan.provedWorths(belief);
    const worths = proved ?? plan.hopedWorths(spread, answers);
    const isProved = proved !== undefined || (spread.items.length === 1 && beliefs.staysCertain(spread.items[0]!));
    return { spread, hash: hashOf(spread), chance, answers, worths, isProved, next: new Map() };
  }

  /** Hope alone would wait for ever for the secrets to be told. So in one belief, the answers take turns. */
  private pick({ hash, answers, worths, isProved }: Knowledge): Reply | undefined {
    if (!isProved && this.tries.get(hash)?.length !== answers.length)
      this.tries.set(
        hash,
        answers.map(() => 0),
      );
    const rounds = answers.map((_, index) => (isProved ? 0 : Math.floor(this.tries.get(hash)![index]!)));
    const fewest = rounds.reduce((least, each) => Math.min(least, each), Infinity);
    const open = [...answers.keys()].filter((index) => rounds[index] === fewest);
    const best = open.reduce((most, index) => Math.max(most, worths[index]!), 0);
    const tied = open.filter((index) => worths[index]! >= best * (1 - TIE));
    this.given = tied[this.ties.int(tied.length)]!;
    return answers[this.given];
  }
}
