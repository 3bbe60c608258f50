import { withCommas } from '@turnwright/engine/base/numbers';
import { UsageError } from '@turnwright/engine/base/usage-error';
import { Unsolvable } from './unsolvable';

const DEFAULT_MAX_STATES = 1_000_000;

const PRODUCTS_A_UNIT = 5;

const RAISE = 'A higher limit of states raises this limit with it.';

/** An amount of work or memory. It is counted and not timed, so a game is solved or refused alike on every machine. */
export class Allowance {
  left: number;
  /** Told each time that another thousandth has been spent. */
  onProgress: (() => void) | undefined;
  private mark: number;

  constructor(
    private whole: number,
    private readonly complaint: string,
    private readonly advice: string,
  ) {
    this.left = this.mark = whole;
  }

  get spent(): number {
    return this.whole - this.left;
  }

  get share(): number {
    return this.spent / this.whole;
  }

  /** From now on it only counts. */
  lift(): void {
    this.whole += Number.MAX_SAFE_INTEGER / 2;
    this.left += Number.MAX_SAFE_INTEGER / 2;
  }

  spend(amount: number): void {
    if ((this.left -= amount) >= this.mark) return;
    if (this.left < 0) this.refuse();
    this.mark = Math.max(0, this.left - this.whole / 1000);
    this.onProgress?.();
  }

  refuse(): never {
    throw new Unsolvable('too-large', this.complaint, `${this.advice} ${RAISE}`);
  }
}

/** What one call of `solve` may use. Everything grows with a limit of states that is above the default. */
export class Budget {
  /** Bytes of states and of the moves between them. */
  readonly memory: Allowance;
  /** Steps of content run, and bytes of state read and written. */
  readonly play: Allowance;
  /** Multiplications. */
  readonly arithmetic: Allowance;
  /** The ways in which the dice may fall in one scene or one answer. */
  readonly outcomes: number;
  /** The numbers that elimination may keep. */
  readonly fill: number;
  /** How many times the usual work it allows. */
  readonly scale: number;

  /** `effort` is the share of the usual work that may be done, and `mostWork` a limit from outside. */
  constructor(
    readonly states = DEFAULT_MAX_STATES,
    effort = 1,
    mostWork = Infinity,
  ) {
    if (!Number.isSafeInteger(states) || states < 1)
      throw new UsageError(`${states} cannot be a limit of states.`, 'Give a whole number from 1 up.');
    // Offsets are 32 bits wide, which bounds what may be stored.
    const scale = (this.scale = effort * Math.max(1, states / DEFAULT_MAX_STATES));
    const room = Math.min(scale, 8);
    const smaller = 'Solve a part of the game, or keep less in its variables.';
    this.memory = new Allowance(240e6 * room, 'The states of this game take too much memory to solve it.', smaller);
    this.play = new Allowance(
      Math.min(6e8 * scale, mostWork),
      'This game has too many outcomes to play through them all.',
      smaller,
    );
    this.arithmetic = new Allowance(
      Math.min(6e9 * scale, PRODUCTS_A_UNIT * mostWork),
      'The loops of this game are too large and tangled to solve exactly.',
      smaller,
    );
    this.outcomes = 2e6 * scale;
    this.fill = 24e6 * room;
  }

  refuseStates(): never {
    const message = `This game has more than ${withCommas(this.states)} states, which is the limit.`;
    throw new Unsolvable('too-large', message, 'Solve a part of the game, or raise the limit of states.');
  }

  /** All that was used, in the units that content counts its work in. */
  get work(): number {
    return this.play.spent + this.arithmetic.spent / PRODUCTS_A_UNIT;
  }
}
