// Edits to the text of a YAML file that change nothing else: comments, order, quoting, indentation and line ends stay.
import { areIndependent, planAtOnce } from './at-once';
import { EditRefused, isList, isMapping, valueAt, type Path, type Value, type YamlEdit } from './edit';
import { excerptFor } from './excerpt';
import { commonEnds, isSame, Planner, type Rewrite } from './plan';
import { layoutOf, type Layout } from './render';
import { sourceOf } from './replace';
import { aliasesIn, contentOf, parseSyntax, readSyntax, slotsAlong, type Part } from './syntax';
import { addChange, applyChanges, inOwnLineEnds, withLineFeeds, type TextChange } from './text-changes';

export interface EditedYaml {
  readonly text: string;
  /** In order, with offsets in the text as it was given. */
  readonly changes: readonly TextChange[];
}

/** The lines of a file that a path needs, parsed. */
interface Opened {
  readonly start: number;
  /** As the file has them. */
  readonly lines: string;
  /** With line feeds. */
  readonly text: string;
  readonly roots: readonly Part[];
  readonly document: number;
  /** How many keys of the path lead to these lines. */
  readonly depth: number;
}

function open(file: string, path: Path, document?: number): Opened {
  const { start, end, depth } = excerptFor(file, path);
  const lines = file.slice(start, end);
  const text = withLineFeeds(lines);
  const roots = readSyntax(text);
  const reach = roots.map((root) => slotsAlong(root, path.slice(depth)).length - Number(root.kind !== 'map'));
  return { start, lines, text, roots, depth, document: document ?? reach.indexOf(Math.max(...reach)) };
}

function withValue(whole: Value, [name, ...below]: Path, value: Value): Value {
  if (name === undefined) return value;
  const inner = withValue(valueAt(whole, [name]) ?? null, below, value);
  return isList(whole) ? whole.with(name as number, inner) : { ...(isMapping(whole) && whole), [name]: inner };
}

const looseAliases = (roots: readonly Part[]): number =>
  roots.flatMap((root) => [...aliasesIn(root).values()]).filter((anchor) => !anchor).length;

/** The first way of writing after which the text says what was meant, and all else what it said before. */
function firstSoundWay({ text, roots, document }: Opened, { ways, path, content }: Rewrite): TextChange[] {
  const before = roots.map(contentOf);
  for (const changes of ways) {
    const after = parseSyntax(applyChanges(text, changes));
    if (!after) continue;
    if (content === undefined && looseAliases(after) > looseAliases(roots))
      throw new EditRefused('That would leave a `*name` with no `&name` above it.');
    const found = after.map(contentOf);
    const meant = content === undefined ? (valueAt(found, [document, ...path]) ?? null) : content;
    if (isSame(found, withValue(before, [document, ...path], meant))) return changes;
  }
  throw new EditRefused(
    content === undefined
      ? 'This is not YAML that can stand here. Check its indentation, its quotes and its brackets.'
      : 'This is written in a way that only the text can change. Make the change there.',
  );
}

/** A change without the lines at its ends that stay as they are. */
function trimmed(text: string, change: TextChange): TextChange {
  const old = text.slice(change.start, change.end).split(/(?=\n)/);
  const fresh = change.text.split(/(?=\n)/);
  const [first, last] = commonEnds(old, fresh);
  return {
    start: change.start + old.slice(0, first).join('').length,
    end: change.end - old.slice(old.length - last).join('').length,
    text: fresh.slice(first, fresh.length - last).join(''),
  };
}

/** The keys whose lines an edit must see. A place among the other keys needs them all. */
function reachOf(edit: YamlEdit): Path {
  const needsSiblings = edit.op === 'move' || edit.op === 'rename' || (edit.op === 'set' && edit.before?.length);
  // No key is a number, so an excerpt goes no deeper than the key before one.
  return needsSiblings ? [...edit.path.slice(0, -1), -1] : edit.op === 'remove' ? edit.path : [...edit.path, -1];
}

/** From this many edits on, reading the whole file once is quicker than reading a part for each. */
const MANY = 20;

class Editor {
  readonly changes: TextChange[] = [];
  private readonly layout: Layout;
  private readonly lineEnd: string;

  constructor(public text: string) {
    this.layout = layoutOf(text);
    this.lineEnd = /\r\n?|\n/.exec(text)?.[0] ?? '\n';
  }

  apply(edit: YamlEdit): void {
    let opened = open(this.text, reachOf(edit), edit.document);
    // The key that is left with nothing below it has to say so.
    if (edit.op === 'remove' && opened.depth > 0 && opened.roots[0]!.slots.length === 1)
      opened = open(this.text, [...edit.path.slice(0, opened.depth), -1]);
    const { start, lines, text, roots, depth } = opened;
    const document = edit.document ?? (roots.length > 1 ? open(this.text, edit.path).document : 0);
    const plan = new Planner(text, roots[document]!, this.layout).plan({ ...edit, path: edit.path.slice(depth) });
    if (Array.isArray(plan)) {
      for (const step of plan) this.apply({ ...step, document, path: [...edit.path.slice(0, depth), ...step.path] });
      return;
    }
    this.make(start, lines, text, firstSoundWay({ ...opened, document }, plan));
  }

  applyAll(edits: readonly YamlEdit[]): void {
    if (edits.length >= MANY && areIndependent(edits)) {
      // The first may have to make the mapping that the others go in.
      this.apply(edits[0]!);
      const text = withLineFeeds(this.text);
      const { changes, left } = planAtOnce(text, edits.slice(1), this.layout);
      this.make(0, this.text, text, changes);
      edits = left;
    }
    for (const edit of edits) this.apply(edit);
  }

  /** Makes changes to `text`, which is the file's `lines` from `start` with line feeds. */
  private make(start: number, lines: string, text: string, planned: readonly TextChange[]): void {
    const real = planned
      .map((change) => trimmed(text, change))
      .filter((change) => change.text || change.end > change.start);
    const changes = inOwnLineEnds(lines, real, this.lineEnd).map((change) => ({
      ...change,
      start: start + change.start,
      end: start + change.end,
    }));
    this.text = applyChanges(this.text, changes);
    for (const change of changes.toReversed()) addChange(this.changes, change);
  }
}

/**
 * Makes the edits in turn. Each is read back before it is kept; one that cannot be made soundly throws EditRefused.
 * A change inside an anchor shows in its aliases, as it would if it were typed.
 */
export function editYaml(text: string, edits: readonly YamlEdit[]): EditedYaml {
  const editor = new Editor(text);
  editor.applyAll(edits);
  return { text: editor.text, changes: editor.changes };
}

/** What a file has at a path, as far as that is written. */
export interface Written {
  /** How many keys of the path the file has. */
  readonly depth: number;
  /** What the last of them holds. */
  readonly kind: Part['kind'];
  /** How many keys or items that has. Of one that the path goes on from, only whether it has any can be told. */
  readonly size: number;
  readonly content: () => Value;
  /** As YAML, with its anchors and comments. */
  readonly source: () => string;
}

export function writtenAt(file: string, path: Path): Written {
  const { text, roots, document, depth } = open(file, [...path, -1]);
  const slots = slotsAlong(roots[document]!, path.slice(depth));
  const slot = slots.at(-1);
  const part = slot?.part ?? roots[document]!;
  return {
    depth: depth + slots.length,
    kind: part.kind,
    size: part.slots.length,
    content: () => contentOf(part),
    source: () => (slot ? sourceOf(text, slot) : text),
  };
}
