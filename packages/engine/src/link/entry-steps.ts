import { quote } from '../base/words';
import type { StepDefinition } from '../model/plugin';
import type { Kind } from '../model/values';
import type { Provided, Vocabulary } from '../model/vocabulary';
import type { Declarations } from './declarations';
import { attempt } from './guard';

export interface KnownStep extends Provided<StepDefinition> {
  /** Where its key is the id of an entry: the kind of that. */
  kind?: Kind;
}

/** The steps of the plugins, and one for each entry of a kind with `stepOf`. */
export function stepsWithEntries(vocabulary: Vocabulary, { kinds, problems }: Declarations): Map<string, KnownStep> {
  const steps = new Map<string, KnownStep>(vocabulary.steps);
  for (const [kindId, { definition, by }] of vocabulary.kinds) {
    const kind = kinds.get(kindId)!;
    for (const entry of definition.stepOf ? kind.entries : []) {
      const { id, node } = entry;
      if (!steps.has(id) && id !== 'when') {
        const step = attempt(by, node!.head, problems, () => definition.stepOf!(entry));
        if (step) steps.set(id, { definition: { ...step, key: id }, by, kind });
        continue;
      }
      const message = `${quote(id)} cannot be an id in \`${kindId}\`, because \`${id}:\` has a meaning in steps already.`;
      problems.error('reserved-name', node!.head, message, `Give it another id, such as \`the_${id}\`.`);
    }
  }
  return steps;
}
