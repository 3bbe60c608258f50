import type { Language } from '../model/language';
import type { Machine } from '../model/machine';
import type { Passage } from '../model/view';

/** Undo goes back at most this many answers, and fewer where the states are large. */
const UNDO_DEPTH = 100;
const UNDO_VALUES = 500_000;

/** A state that play has left, with its passage. Its machine is never run, only copied. */
export interface Moment extends Passage {
  readonly machine: Machine;
  /** What its passage is in. */
  readonly language: Language;
  readonly size: number;
  /** The sites that the answer which left it has passed. */
  trail?: Machine['trail'];
  /** Set where the answer that left it cannot be taken back. It is kept only to tell that answer again. */
  readonly isClosed?: boolean;
}

function sizeOf(machine: Machine): number {
  let size = 0;
  for (const value of machine.variables) size += Array.isArray(value) ? value.length : 1;
  for (const values of machine.entryState) size += values.length;
  for (const group of machine.program.groups) size += machine.membersOf(group).length;
  return size;
}

/** A long trail counts only where it outweighs the state. */
const weightOf = ({ size, trail }: Moment): number => Math.max(size, trail?.length ?? 0);

/** The moments that undo can go back to. */
export class History {
  constructor(
    private readonly moments: Moment[] = [],
    private size = 0,
  ) {}

  get last(): Moment | undefined {
    const { moments } = this;
    return moments.length > 0 ? moments[moments.length - 1] : undefined;
  }

  /** The moment that a machine is about to leave. It shares what it can with the last. */
  capture(machine: Machine, { text, styled, stage }: Passage, language: Language): Moment {
    return {
      machine: machine.snapshot(this.last?.machine),
      text,
      styled,
      stage,
      language,
      size: sizeOf(machine),
      trail: undefined,
    };
  }

  push(moment: Moment): void {
    const { moments } = this;
    moments.push(moment);
    this.size += weightOf(moment);
    while (moments.length > UNDO_DEPTH || (this.size > UNDO_VALUES && moments.length > 1))
      this.size -= weightOf(moments.shift()!);
  }

  pop(): Moment | undefined {
    const moment = this.moments.pop();
    if (moment) this.size -= weightOf(moment);
    return moment;
  }

  copy(): History {
    return new History([...this.moments], this.size);
  }
}
