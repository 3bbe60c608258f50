import { limits } from '../base/limits';
import type { Machine } from '../model/machine';

/** A turn costs about this many units of work besides those that its content counts. */
export const TURN_WORK = 80;

/** What the last turn cost. Searches are bounded by this and not by the clock, so they go alike on every machine. */
function workOfTurn(machine: Machine): number {
  return TURN_WORK + limits.work - machine.work;
}

/** Runs what is no part of a turn, such as a test's condition, with a limit of its own. Its work still counts. */
export function besideTurn<Result>(machine: Machine, run: () => Result): Result {
  const used = limits.work - machine.work;
  machine.work = limits.work;
  try {
    return run();
  } finally {
    machine.work -= used;
  }
}

export class OverBudget extends Error {
  override readonly name = 'OverBudget';
}

/** Counts the work of a whole job. Past its limit it throws an OverBudget. */
export class Meter {
  spent = 0;

  constructor(public limit = Infinity) {}

  get left(): number {
    return this.limit - this.spent;
  }

  spend(units: number): void {
    if ((this.spent += units) > this.limit) throw new OverBudget();
  }

  /** Spends what the machine's last turn cost, and gives that. */
  charge(machine: Machine): number {
    const units = workOfTurn(machine);
    this.spend(units);
    return units;
  }
}
