import type { Span } from '@turnwright/engine';
import { fileAndLine } from '@turnwright/engine/base/span';
import { quote } from '@turnwright/engine/base/words';
import type { Definition, Use } from '@turnwright/engine/model/semantics';
import type { Replacement } from '../edits';
import { refusal } from '../failures';
import { groupBy } from '../occurrences';
import type { Snapshot } from '../snapshot';

const spanOf = ({ node, start, end }: Use): Span => node.spanOf(start, end);

/** Gives the offset that a place has after the edits. */
function shifter(edits: readonly Replacement[]): (span: Span) => number {
  const byFile = groupBy(
    edits.toSorted((a, b) => a.at.start - b.at.start),
    ({ at }) => at.file.path,
  );
  return ({ file, start }) => {
    const some = byFile.get(file.path) ?? [];
    let [low, high] = [0, some.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (some[middle]!.at.start < start) low = middle + 1;
      else high = middle;
    }
    // Each edit puts the same name for the same word.
    return low === 0 ? start : start + low * (some[0]!.text.length - (some[0]!.at.end - some[0]!.at.start));
  };
}

/** What each use stands for, in a form that two analyses can be compared by. */
function meanings({ analysis }: Snapshot, offsetOf: (span: Span) => number): Map<string, Use> {
  const key = (span: Span): string => `${offsetOf(span)} ${span.file.path}`;
  const meaning = (definition: Definition | undefined): string | undefined =>
    definition?.at ? key(definition.at) : definition?.id;
  const uses = analysis.model.uses.filter(({ definition }) => definition);
  return new Map(uses.map((use) => [`${key(spanOf(use))} ${meaning(use.definition)}`, use]));
}

/** Hooks and triggers run in order of id. */
function runningOrder({ analysis }: Snapshot): string {
  const runs = [...analysis.model.definitions].filter(({ is }) => is === 'hook' || is === 'trigger');
  const rank = (each: Definition): number => each.node?.get('order').number ?? 0;
  const sorted = runs.toSorted((a, b) => a.is.localeCompare(b.is) || rank(a) - rank(b) || (a.id < b.id ? -1 : 1));
  const moment = ({ node }: Definition): string[] => node?.get('before').items.map(({ text }) => text) ?? [];
  const pairs = sorted.flatMap((each) =>
    (each.is === 'hook' ? moment(each) : ['']).map((before) => ({ before, each })),
  );
  return [...groupBy(pairs, ({ before }) => before).values()]
    .map((same) => same.map(({ each }) => runs.indexOf(each)).join())
    .sort()
    .join(';');
}

/** Refuses edits after which a pack has a new problem, or some name stands for another thing. */
export function verify(before: Snapshot, after: Snapshot, edits: readonly Replacement[], name: string): void {
  const known = new Set(before.diagnostics.map(({ file, line, code }) => `${file}:${line}:${code}`));
  const problem = after.diagnostics.find(({ file, line, code }) => !known.has(`${file}:${line}:${code}`));
  const isTaken = problem?.code.startsWith('duplicate');
  if (isTaken) throw refusal(`The name ${quote(name)} is taken. ${problem!.message}`);

  if (after.analysis.pack) after.recordRest();
  const old = meanings(before, shifter(edits));
  for (const [meaning, use] of meanings(after, ({ start }) => start)) {
    if (old.has(meaning)) continue;
    const { is, at } = use.definition!;
    throw refusal(
      `One name would hide another: at ${fileAndLine(spanOf(use))}, ${quote(use.name)} would then mean the ${is}${at ? ` at ${fileAndLine(at)}` : ''}.`,
    );
  }
  if (problem)
    throw refusal(
      `With the name ${quote(name)}, ${problem.file}:${problem.line} would have a problem. ${problem.message}`,
    );
  if (runningOrder(before) !== runningOrder(after))
    throw refusal(
      `Hooks run in order of id, which the name ${quote(name)} would change. Give this hook an \`order\` first.`,
    );
}
