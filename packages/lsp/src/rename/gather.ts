import type { Span } from '@turnwright/engine';
import { keyOfSpan } from '@turnwright/engine/base/span';
import type { Definition } from '@turnwright/engine/model/semantics';
import type { Snapshot } from '../snapshot';

/** All that changes with one name. */
export interface Renaming {
  readonly words: Map<string, Span>;
  /** Each with the analysis that it is of. */
  readonly definitions: Map<Definition, Snapshot>;
}

/**
 * Everything that must be renamed together with the word at `start`. One word can stand for several things, in an
 * anchor or in a message that two scenes show, and then all of them are renamed.
 */
export function gather(start: Span, snapshots: readonly Snapshot[]): Renaming {
  const renaming: Renaming = { words: new Map(), definitions: new Map() };
  const { words, definitions } = renaming;
  const add = (at: Span): unknown => words.set(keyOfSpan(at), at);
  add(start);
  for (const at of words.values()) {
    for (const snapshot of snapshots) {
      const occurrences = snapshot.everyOccurrence;
      // What a mod removes is no longer in its analysis, but its patch still names it.
      occurrences.twinsOf(at).forEach(add);
      for (const { definition } of occurrences.startingAt(at)) {
        if (definitions.has(definition)) continue;
        definitions.set(definition, snapshot);
        occurrences.of(definition).forEach(add);
      }
    }
  }
  return renaming;
}
