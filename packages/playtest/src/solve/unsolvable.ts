import { placeOf, type Place } from '@turnwright/engine/base/diagnostic';
import type { Span } from '@turnwright/engine/base/span';
import type { Finding } from './solution';

/** There is no exact answer to be had. An estimate is never given in its place. */
export class Unsolvable extends Error {
  override readonly name = 'Unsolvable';
  /** The scene to blame, if there is one. */
  readonly place: Place | undefined;
  /** The faults that were met before the search stopped. */
  faults: Finding[] = [];
  /** In a game with too many states: the variables, or other parts of the state, that took the most values. */
  culprits: { name: string; values: number }[] = [];

  /** @internal */
  constructor(
    readonly reason: 'too-large' | 'open-question' | 'precision',
    message: string,
    readonly help: string,
    at?: Span,
  ) {
    super(message);
    this.place = at && placeOf(at);
  }
}

/** A smaller chance has lost its precision to underflow. */
export const RAREST = 1e-290;

export function tooRare(): Unsolvable {
  return new Unsolvable(
    'precision',
    'The odds cannot be proved exact: play can stay in one loop for more rounds than the arithmetic can follow.',
    'Make the ways out of the loop less rare.',
  );
}
