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

export const IMPORTS_HELP =
  "A plugin can import `turnwright`, Node's modules, and files of its pack, whose paths start with `./`.";

export function missingImport(specifier: string): LoadFailure {
  const help = specifier.startsWith('.')
    ? 'Check the spelling. The path starts from the file that imports it.'
    : IMPORTS_HELP;
  return new LoadFailure(`\`${specifier}\` cannot be found.`, help);
}

export function problemOf(error: Error, plugin: string, thrownAt?: CodePlace): CodeProblem {
  const failure = error instanceof LoadFailure ? error : undefined;
  return {
    severity: 'error',
    code: failure?.code ?? 'plugin-error',
    message: `The plugin ${plugin} could not be loaded: ${error.message}`,
    help: failure?.help ?? 'Mend the plugin, or take it out of `plugins`.',
    at: failure?.at ?? thrownAt,
  };
}
