import { WorkFault } from '../../base/fault';
import { limits } from '../../base/limits';
import type { Span } from '../../base/span';

/**
 * The work runs out wherever play happens to be. The loop to show is the innermost one that did most of it:
 * `workBefore` is what was left when this loop began.
 */
export function blameLoop(error: unknown, workBefore: number, at: Span): unknown {
  const isToBlame = error instanceof WorkFault && !error.blamed && workBefore > limits.work / 2;
  return isToBlame ? new WorkFault(at, true, 'This loop') : error;
}
