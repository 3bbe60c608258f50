// A sheet sets thousands of values. One by one, each would cost a pass over the file, so they share one reading.
import { valueAt, type Value, type YamlEdit } from './edit';
import { isSame, Planner, readBack } from './plan';
import type { Layout } from './render';
import { contentOf, parseSyntax, readSyntax, slotsAlong } from './syntax';
import { applyChanges, type TextChange } from './text-changes';

/** Whether each edit sets a value that no other is in, so that they can be made in any order. */
export function areIndependent(edits: readonly YamlEdit[]): boolean {
  const paths = new Set(edits.map(({ path }) => JSON.stringify(path)));
  const isInAnother = ({ path }: YamlEdit): boolean =>
    path.some((_, depth) => paths.has(JSON.stringify(path.slice(0, depth))));
  const isPlain = (edit: YamlEdit): boolean =>
    edit.op === 'set' && !edit.before?.length && edit.document === edits[0]!.document;
  return paths.size === edits.length && edits.every((edit) => isPlain(edit) && !isInAnother(edit));
}

/** Changes that touch, such as new keys at one place, as one. */
function joined(changes: readonly TextChange[]): TextChange[] {
  const all: TextChange[] = [];
  for (const change of changes) {
    const last = all.at(-1)?.end === change.start ? all.pop() : undefined;
    all.push(last ? { start: last.start, end: change.end, text: last.text + change.text } : change);
  }
  return all;
}

/**
 * The changes for those of some independent edits whose mappings are there, and the edits that are left. All are left if
 * the result would not read back as it was meant.
 */
export function planAtOnce(
  text: string,
  edits: readonly YamlEdit[],
  layout: Layout,
): { changes: TextChange[]; left: readonly YamlEdit[] } {
  const roots = readSyntax(text);
  const document = edits[0]!.document ?? (roots.length === 1 ? 0 : -1);
  const root = roots[document];
  if (!root) return { changes: [], left: edits };
  const planner = new Planner(text, root, layout);
  const meant = roots.map(contentOf);
  const [changes, left]: [TextChange[], YamlEdit[]] = [[], []];
  const waiting = new Set<string>();
  for (const edit of edits) {
    const above = edit.path.slice(0, -1);
    const slots = slotsAlong(root, above);
    const parent = slots.length === above.length ? (slots.at(-1)?.part ?? root) : undefined;
    // Once a key of a mapping is left, so are the later ones, which keeps their order.
    const isReady =
      parent?.kind === 'map' &&
      parent.slots.length > 0 &&
      typeof edit.path.at(-1) === 'string' &&
      !waiting.has(JSON.stringify(above));
    const plan = isReady ? planner.plan(edit) : undefined;
    const [way] = plan && !Array.isArray(plan) ? plan.ways : [];
    if (way && edit.op === 'set') {
      changes.push(...way);
      const holder = valueAt(meant, [document, ...above]) as Record<string, Value>;
      Object.defineProperty(holder, edit.path.at(-1)!, { value: readBack(edit.value), enumerable: true });
    } else if (!Array.isArray(plan) || plan.length > 0) {
      left.push(edit);
      if (!parent) waiting.add(JSON.stringify(edit.path.slice(0, slots.length)));
    }
  }
  changes.sort((a, b) => a.start - b.start);
  const isApart = changes.every(({ start }, index) => start >= (changes[index - 1]?.end ?? 0));
  const isSound = isApart && isSame(parseSyntax(applyChanges(text, changes))?.map(contentOf), meant);
  return isSound ? { changes: joined(changes), left } : { changes: [], left: edits };
}
