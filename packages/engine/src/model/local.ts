import type { Local } from './compiler';
import type { Type } from './types';
import type { Value } from './values';

/**
 * Every local that the engine makes. It lives as long as its pack, and the garbage collector must take note each time
 * that so old an object is given a young one. That would be most of the time of a loop, so
 * the value has a cell of its own.
 */
export class LocalCell implements Local {
  private cell: { value: Value } = { value: 0 };

  constructor(
    readonly name: string,
    readonly type: Type,
    readonly isSelf = false,
    readonly isOver = false,
  ) {}

  get value(): Value {
    return this.cell.value;
  }

  set value(value: Value) {
    this.cell.value = value;
  }

  /** Called before a loop, for a cell as young as the items. */
  renew(): void {
    this.cell = { value: 0 };
  }
}
