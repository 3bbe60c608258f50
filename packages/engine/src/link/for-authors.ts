import { quote } from '../base/words';
import type { Use } from '../model/semantics';
import { findCircles } from './circles';
import type { Declarations } from './declarations';
import type { LinkChecks } from './link-checks';
import { adviceOnProse, explainUnknownStep, withCutStepsReported } from './step-slips';

function warnOfUnusedVariables({ globals, problems, model }: Declarations, uses: readonly Use[]): void {
  const used = new Set([...model.usedByPlugins, ...uses.map(({ definition }) => definition)]);
  for (const [id, binding] of globals.names) {
    if (binding.is !== 'variable' || used.has(model.definitionOf(binding))) continue;
    problems.warning(
      'unused-variable',
      binding.slot.at,
      `The variable ${quote(id)} is unused: nothing reads or changes it.`,
      'Use it in a step, a condition or a text, or take it out.',
    );
  }
}

export const LINK_CHECKS: LinkChecks = {
  adviceOnProse,
  withCutStepsReported,
  explainUnknownStep,
  findCircles,
  warnOfUnused(declarations, uses, messages) {
    warnOfUnusedVariables(declarations, uses);
    messages.warnOfUnused();
  },
};
