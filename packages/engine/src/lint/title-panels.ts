import { Fault } from '../base/fault';
import type { Problems } from '../base/problems';
import { Machine } from '../model/machine';
import type { Program } from '../model/program';

/** No game meets a fault in a panel of the title screen, so no playtest would find it, and a screen just does without. */
export function checkTitlePanels(program: Program, problems: Problems): void {
  for (const panel of problems.errorCount === 0 ? program.titlePanels : []) {
    try {
      panel.check(Machine.seeded(program, 0));
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      problems.add(
        { ...error.problem, message: `On the title screen this meets a fault. ${error.problem.message}` },
        'warning',
      );
    }
  }
}
