import { wayOf } from './walk';

/** One press of a key, or one click or tap. */
export interface Gesture {
  /** In milliseconds, on any one clock. */
  time: number;
  key?: string;
  /** Whether the key comes again only because it is held down. */
  isRepeat?: boolean;
  /** Where a click or a tap was, in units of a fingertip's width. */
  spot?: { x: number; y: number };
}

const DOUBLE_CLICK_MS = 400;
/** A hand that is walking goes on for a step or two. A pause this long shows that the player has looked. */
const OVERRUN_MS = 500;

const isDigit = (key: string): boolean => /^\d$/.test(key);

function isSameSpot({ spot: a }: Gesture, { spot: b }: Gesture): boolean {
  return Boolean(a && b && Math.hypot(a.x - b.x, a.y - b.y) < 1);
}

/** Whether a gesture is one more of those that walked. Who walks by the arrows does not stray onto a digit. */
function isSameHand({ key }: Gesture, { key: walked }: Gesture): boolean {
  if (key === undefined || walked === undefined || key === walked) return key === walked;
  return Boolean(wayOf(key) && wayOf(walked)) && isDigit(key) === isDigit(walked);
}

/** Lets one gesture give one answer: what only trails after it must not answer a prompt that the player has not read. */
export class GestureFilter {
  private latest: Gesture | undefined;
  /** The latest gesture, if it has brought something new to answer. */
  private acted: (Gesture & { isStep: boolean }) | undefined;

  admits(gesture: Gesture, isWalking: boolean): boolean {
    if (this.trails(gesture, isWalking)) return false;
    [this.latest, this.acted] = [gesture, undefined];
    return true;
  }

  /** Notes that the latest gesture has brought something new to answer, by a step of a walk or otherwise. */
  noteAction(isStep = false): void {
    this.acted = this.latest && { ...this.latest, isStep };
  }

  private trails(gesture: Gesture, isWalking: boolean): boolean {
    const { acted } = this;
    if (!acted || (acted.isStep && isWalking)) return false;
    const age = gesture.time - acted.time;
    if (acted.isStep && age < OVERRUN_MS && isSameHand(gesture, acted)) {
      acted.time = gesture.time;
      return true;
    }
    return gesture.isRepeat ? gesture.key === acted.key : age < DOUBLE_CLICK_MS && isSameSpot(gesture, acted);
  }
}
