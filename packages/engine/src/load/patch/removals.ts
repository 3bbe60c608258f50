import { placeOf, type Diagnostic } from '../../base/diagnostic';
import type { Node } from '../../base/node';
import { quote } from '../../base/words';

/** A `null` in a mod's patch that took something away. */
export interface Removal {
  path: string;
  mod: string;
  node: Node;
}

/** Each trial links the game again. */
const MOST_TRIALS = 12;
const MOST_RELATED = 10;

const keyOf = ({ file, line, column, code }: Diagnostic): string => `${file}:${line}:${column}:${code}`;

function blame({ path, mod, node }: Removal, errors: Diagnostic[]): Diagnostic {
  const { code, message, file, line } = errors[0]!;
  const where = errors.length > 1 ? `the ${errors.length} places that need it, from` : 'what needs it, at';
  return {
    severity: 'error',
    code,
    message: `The mod ${quote(mod)} removes ${quote(path)}, which is still needed. ${message}`,
    help: `Take this removal out, or also patch ${where} ${file}:${line}.`,
    ...placeOf(node.head),
    related: errors
      .slice(0, MOST_RELATED)
      .map(({ file, line, column, endLine, endColumn, excerpt, excerptColumn }) => ({
        message: 'needed here',
        ...{ file, line, column, endLine, endColumn, excerpt },
        ...(excerptColumn && { excerptColumn }),
      })),
  };
}

/**
 * Moves each error that a removal causes to that removal, since the content that it shows in was right by itself.
 * `without` gives the diagnostics that there would be if some removals were not made.
 */
export function blameRemovals(
  diagnostics: Diagnostic[],
  removals: readonly Removal[],
  without: (paths: ReadonlySet<string>) => Diagnostic[],
): Diagnostic[] {
  const errors = diagnostics.filter(({ severity }) => severity === 'error');
  if (errors.length === 0 || removals.length === 0) return diagnostics;
  const remainingWithout = (some: readonly Removal[]): Set<string> =>
    new Set(without(new Set(some.map(({ path }) => path))).map(keyOf));
  const regardless = remainingWithout(removals);
  const trials = new Map<Removal, Set<string>>();
  const causes = (removal: Removal, error: Diagnostic): boolean => {
    if (!trials.has(removal) && trials.size < MOST_TRIALS) trials.set(removal, remainingWithout([removal]));
    return trials.get(removal)?.has(keyOf(error)) === false;
  };
  const causeOf = (error: Diagnostic): Removal | undefined => {
    const words = new Set(error.message.match(/\w+/g));
    const named = removals.filter(({ node }) => words.has(node.name));
    const suspects = named.length > 0 ? named : removals;
    return suspects.length === 1 ? suspects[0] : (suspects.find((each) => causes(each, error)) ?? named[0]);
  };

  const caused = new Map<Removal, Diagnostic[]>();
  const others = diagnostics.filter((each) => {
    const cause = each.severity === 'error' && !regardless.has(keyOf(each)) ? causeOf(each) : undefined;
    if (cause)
      caused
        .set(cause, caused.get(cause) ?? [])
        .get(cause)!
        .push(each);
    return !cause;
  });
  return [...[...caused].map(([removal, found]) => blame(removal, found)), ...others];
}
