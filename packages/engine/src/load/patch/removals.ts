import { fromPlugin } from '../../base/codes';
import { diagnose, spanOf, type Diagnostic } from '../../base/diagnostic';
import type { Node } from '../../base/node';
import { keyOfSpan } from '../../base/span';
import { quote } from '../../base/words';
import type { Use } from '../../model/semantics';

/** A `null` in a mod's patch that took something away. */
export interface Removal {
  path: string;
  mod: string;
  node: Node;
}

/** The diagnostics that there would be if the removals at these paths were not made. */
export type Trial = (spared: ReadonlySet<string>) => Diagnostic[];

/** Each trial links the game again. */
const MOST_TRIALS = 24;
const MOST_RELATED = 10;

const keyOf = (diagnostic: Diagnostic): string => `${keyOfSpan(spanOf(diagnostic))} ${diagnostic.code}`;

function blame({ path, mod, node }: Removal, errors: Diagnostic[]): Diagnostic {
  const { code, message, file, line } = errors[0]!;
  const where = errors.length > 1 ? `the ${errors.length} places that need it, from` : 'what needs it, at';
  return diagnose({
    code: fromPlugin(code),
    at: node.head,
    message: `The mod ${quote(mod)} removes ${quote(path)}, which is still needed. ${message}`,
    help: `Take this removal out, or also patch ${where} ${file}:${line}.`,
    related: errors.slice(0, MOST_RELATED).map((error) => ({ at: spanOf(error), message: 'needed here' })),
  });
}

/** Gives the name that linking looked for in vain at an error's place, if it did. */
function missingNames(uses: readonly Use[]): (error: Diagnostic) => string | undefined {
  const names = new Map<string, string>();
  for (const { node, name, start, end, definition } of uses) {
    if (definition) continue;
    names.set(keyOfSpan(node.spanOf(start, end)), name);
    // The error for a whole value starts at its quote.
    if (name === node.string) names.set(keyOfSpan(node), name);
  }
  return (error) => names.get(keyOfSpan(spanOf(error)));
}

/** Finds which removal brings an error, by halving the number of those that are made. */
class Bisection {
  /** By how many of the removals are made, the keys of the diagnostics. */
  private readonly trials = new Map<number, Set<string>>();

  constructor(
    private readonly removals: readonly Removal[],
    private readonly without: Trial,
  ) {}

  /** Undefined once the trials have run out. */
  arises(error: Diagnostic, made: number): boolean | undefined {
    if (!this.trials.has(made) && this.trials.size < MOST_TRIALS) {
      const spared = new Set(this.removals.slice(made).map(({ path }) => path));
      this.trials.set(made, new Set(this.without(spared).map(keyOf)));
    }
    return this.trials.get(made)?.has(keyOf(error));
  }

  /** For an error that does not arise without any removal. */
  causeOf(error: Diagnostic): Removal | undefined {
    let [sound, faulty] = [0, this.removals.length];
    while (faulty - sound > 1) {
      const middle = (sound + faulty) >> 1;
      const arises = this.arises(error, middle);
      if (arises === undefined) return undefined;
      if (arises) faulty = middle;
      else sound = middle;
    }
    return this.removals[sound];
  }
}

/** Moves each error that a removal causes to that removal, since the content that it shows in was right by itself. */
export function blameRemovals(
  diagnostics: Diagnostic[],
  removals: readonly Removal[],
  uses: readonly Use[],
  without: Trial,
): Diagnostic[] {
  if (removals.length === 0 || diagnostics.every(({ severity }) => severity !== 'error')) return diagnostics;
  const bisection = new Bisection(removals, without);
  const missingAt = missingNames(uses);
  const byName = new Map<string | undefined, Removal | undefined>();
  // A name that two removals share tells nothing.
  for (const removal of removals) byName.set(removal.node.name, byName.has(removal.node.name) ? undefined : removal);

  const caused = new Map<Removal, Diagnostic[]>();
  const others = diagnostics.filter((each) => {
    if (each.severity !== 'error' || bisection.arises(each, 0)) return true;
    const cause = byName.get(missingAt(each)) ?? bisection.causeOf(each);
    if (cause) (caused.get(cause) ?? caused.set(cause, []).get(cause)!).push(each);
    return !cause;
  });
  return [...[...caused].map(([removal, found]) => blame(removal, found)), ...others];
}
