import type { Input } from './input';

export type TimedInput = Input & { time: number; isRepeat?: boolean };

/** A key that comes again within this time is being held down. */
const REPEAT_MS = 110;
/** Once it is known to be held, a busy machine or a slow line may part its repeats by this much. */
const HELD_MS = 250;
/** The longest that systems usually wait before they begin to repeat a key. */
const FIRST_REPEAT_MS = 1100;

/** A terminal does not say that a key is being held down, as a browser does. This tells by when the keys come. */
export class HeldKeys {
  private last: TimedInput | undefined;
  private doubtful: { input: TimedInput; timer: NodeJS.Timeout } | undefined;

  /** `canWait` says whether a key may be kept back for a moment, which in a walk it may not. */
  constructor(
    private readonly deliver: (inputs: TimedInput[]) => void,
    private readonly canWait: () => boolean,
    private readonly clock: () => number = () => performance.now(),
  ) {}

  /** Takes what one read of the terminal has given. */
  receive(inputs: readonly Input[]): void {
    const before = this.last;
    const timed = inputs.map((input, index) => (this.last = this.timed(input, index > 0)));
    const [first] = timed;
    const { doubtful } = this;
    this.stop();
    if (doubtful) return this.deliver([{ ...doubtful.input, isRepeat: first!.isRepeat }, ...timed]);
    // The first repeat looks like a second press, and only the next, or its staying away, tells which it was.
    const isAgain = before?.name === first!.name && !first!.isRepeat && first!.time - before.time < FIRST_REPEAT_MS;
    if (!isAgain || timed.length > 1 || !/^(enter|\d| )$/.test(first!.name) || !this.canWait())
      return this.deliver(timed);
    const release = (): void => {
      this.stop();
      this.deliver(timed);
    };
    this.doubtful = { input: first!, timer: setTimeout(release, REPEAT_MS) };
  }

  stop(): void {
    clearTimeout(this.doubtful?.timer);
    this.doubtful = undefined;
  }

  /** Characters that come in one read were pasted or sent by a program, unless the key was already held. */
  private timed(input: Input, isSameRead: boolean): TimedInput {
    const { last } = this;
    const time = this.clock();
    const isSoon =
      last?.name === input.name && time - last.time < (last.isRepeat ? HELD_MS : REPEAT_MS) && !('x' in input);
    return { ...input, time, isRepeat: isSoon && (!isSameRead || last.isRepeat || input.name === 'enter') };
  }
}
