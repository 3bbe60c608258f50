import type { ImportedPlugin } from '@turnwright/engine';

export type CodePlace = NonNullable<ImportedPlugin['at']>;
export type CodeProblem = NonNullable<ImportedPlugin['problems']>[number];

/** Why a plugin cannot be loaded. The reason follows "The plugin ... could not be loaded:". */
export class LoadFailure extends Error {
  constructor(
    reason: string,
    readonly help: string,
    readonly at?: CodePlace,
    readonly code = 'plugin-error',
  ) {
    super(reason);
  }
}
