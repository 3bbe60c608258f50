// Reads single values of the merged pack as cells: what they say, where they come from, and what is wrong with them.
import { baseOf, nodeIn, valueOf } from '@turnwright/authoring/edit-pack/content';
import { bareKeyAt } from '@turnwright/authoring/edit-pack/short-forms';
import { EditRefused, type Path } from '@turnwright/authoring/yaml/edit';
import { writtenAt } from '@turnwright/authoring/yaml/edit-yaml';
import { render } from '@turnwright/authoring/yaml/render';
import { lineStart } from '@turnwright/authoring/yaml/text-changes';
import type { Diagnostic, Span } from '@turnwright/engine';
import type { Node } from '@turnwright/engine/base/node';
import { readBoolean } from '@turnwright/engine/schema/coerce';
import type { Location } from '../../subject';
import { adviceInForms } from '../../forms/advice';
import type { Context } from '../context';
import { Controls } from './controls';
import type { Cell, Control, Part, Trouble } from './parts';

/** What every part has that is known before its node is looked at. */
export type Place = Pick<Part, 'path' | 'title' | 'name' | 'hint' | 'before' | 'isFolded' | 'isRequired'>;

/** Whether a value is an alias, which has the place of its anchor and so stands above its own key. */
export const isAlias = ({ key, file, start }: Node): boolean => key?.file === file && start < key.start;

/** Whether a key was copied into this mapping by `<<`. */
export const isMerged = ({ key }: Node, holder: Node): boolean =>
  key?.file === holder.file &&
  key.start < holder.start &&
  /<<\s*:/.test(holder.file.text.slice(holder.start, holder.end));

export const hasAliasedItem = ({ items, file, start }: Node): boolean =>
  items.some((item, index) => {
    const before = items[index - 1];
    return item.file === file && (item.start < start || (before?.file === file && item.start <= before.start));
  });

/** Whether a value is one that the control can show. */
export function fits(node: Node, { is, isCounted }: Control): boolean {
  if (is === 'yaml' || is === 'summary' || node.kind === 'scalar') return true;
  if (is !== 'items' || !node.usable) return false;
  return node.kind === 'list'
    ? node.items.every(({ kind, text }) => kind === 'scalar' && !/[,\n]/.test(text))
    : isCounted === true;
}

/** The items of a list as they are typed. */
export function itemsOf(node: Node): string[] {
  if (node.kind === 'map') return node.values().map(({ name, text }) => (text === '1' ? name : `${name} x${text}`));
  return node.kind === 'list' ? node.items.map(({ text }) => text) : node.isEmpty ? [] : [node.text];
}

/** A value as it is typed. */
export function textOf(node: Node, { is }: Control): string {
  if (is === 'items') return itemsOf(node).join(', ');
  const boolean = is === 'boolean' || is === 'pick' ? readBoolean(node) : undefined;
  return is === 'boolean' && boolean !== undefined ? String(boolean) : node.text.replace(/\n+$/, '');
}

function anchorOn({ file, start, kind }: Node): string | undefined {
  const before = file.text.slice(Math.max(0, start - 200), start);
  // The dash of a list's first item stands at its start.
  return kind === 'absent' ? undefined : /(?:[:\-[,] +|\n *)&([^\s,[\]{}]+)\s*(?:#.*\s*)*$/.exec(before)?.[1];
}

/** The lines of comment right above a key or an item. One that holds YAML which is put aside is no help in a form. */
function commentAbove(node: Node, isItem: boolean): string | undefined {
  const { file, start } = isItem ? node : (node.key ?? node);
  let from = lineStart(file.text, start);
  if (!(isItem ? /^ *- +$/ : /^ *$/).test(file.text.slice(from, start))) return undefined;
  const lines: string[] = [];
  while (from > 0) {
    const words = /^ *#+ ?(.*)/.exec(file.text.slice(lineStart(file.text, from - 1), from))?.[1];
    if (words === undefined) break;
    if (/^ *(- |[a-z_-]+:( |$))/.test(words)) return undefined;
    lines.unshift(words);
    from = lineStart(file.text, from - 1);
  }
  return lines.join(' ').trim() || undefined;
}

export class Reader {
  readonly controls: Controls;
  /** The path of the smallest part that holds the place that was asked for. */
  target: Path | undefined;
  private readonly unclaimed = new Map<string, Set<Diagnostic>>();

  constructor(
    readonly context: Context,
    private readonly at?: Location,
  ) {
    this.controls = new Controls(context);
    for (const each of context.snapshot.diagnostics)
      (this.unclaimed.get(each.file) ?? this.unclaimed.set(each.file, new Set()).get(each.file)!).add(each);
  }

  nodeAt(path: Path): Node | undefined {
    return nodeIn(this.context.analysis.content?.sections, path);
  }

  isOwn({ file }: Span): boolean {
    return this.context.isOwn(file.path);
  }

  /** The id of the pack that wrote something, unless that is the project. */
  baseOf(span: Span): string | undefined {
    return this.isOwn(span)
      ? undefined
      : this.context.analysis.chain?.packs.find(({ info }) => info.folder === span.file.folder)?.info.id;
  }

  /** Whether a place is in a value or in its key. */
  holds(node: Node, { file, line, column }: Location): boolean {
    const spans = isAlias(node)
      ? [{ ...node.key!, file: node.file, end: node.file.text.indexOf('\n', node.key!.end) >>> 0 }]
      : [node, node.key ?? node];
    return spans.some((span) => {
      if (span.file.path !== file) return false;
      const [from, to] = [span.file.position(span.start), span.file.position(span.end)];
      // A block ends at the start of the line after it.
      return (
        (line - from.line || column - from.column) >= 0 &&
        (line - to.line || column - to.column) < Number(to.column > 1)
      );
    });
  }

  /** What a part has from its node. Call it after the parts inside, so that each problem goes to the smallest that holds it. */
  describe(
    node: Node | undefined,
    place: Place,
  ): Place & Pick<Part, 'isWritten' | 'base' | 'anchor' | 'comment' | 'troubles'> {
    if (!node) return { ...place, isWritten: false };
    const troubles: Trouble[] = [];
    const open = this.unclaimed.get(node.file.path) ?? new Set();
    for (const each of open) {
      if (this.holds(node, each) && open.delete(each))
        troubles.push({ severity: each.severity, message: each.message, help: adviceInForms(each) });
    }
    if (this.at && this.holds(node, this.at)) this.target ??= place.path;
    const anchor = this.isOwn(node) && !isAlias(node) ? anchorOn(node) : undefined;
    const comment = this.isOwn(node) ? commentAbove(node, typeof place.path.at(-1) === 'number') : undefined;
    return {
      ...place,
      isWritten: true,
      base: this.baseOf(node),
      anchor,
      comment,
      troubles: troubles.length > 0 ? troubles : undefined,
    };
  }

  cell(node: Node | undefined, control: Control, place: Place): Cell {
    if (!node) return { is: 'cell', control, text: '', style: 'new', ...this.describe(node, place) };
    const isShared = this.isOwn(node) && (isAlias(node) || hasAliasedItem(node));
    if (isShared || control.is === 'yaml' || !fits(node, control)) return this.asText(node, place);
    const isOwn = this.isOwn(node);
    const old = isOwn ? this.inBase(place.path) : undefined;
    return {
      is: 'cell',
      control,
      text: textOf(node, control),
      items: control.is === 'items' ? itemsOf(node) : undefined,
      isAlone: control.is === 'items' && node.kind === 'scalar',
      was: old && (fits(old, control) ? textOf(old, control) : '…'),
      style:
        !isOwn || node.text === ''
          ? 'new'
          : node.style === 'plain' || node.style === 'literal' || node.style === 'quoted'
            ? node.style
            : undefined,
      ending: /\n*$/.exec(node.text)![0] || undefined,
      ...this.describe(node, place),
    };
  }

  /** A value that is not written at this place, but holds there. */
  inherited(text: string, from: string, control: Control, place: Place): Cell {
    return { ...this.cell(undefined, control, place), text, inherited: from };
  }

  asText(node: Node, place: Place): Cell {
    return {
      is: 'cell',
      control: { is: 'yaml' },
      text: this.sourceOf(node, place.path),
      ...this.describe(node, place),
    };
  }

  /** What the base pack has at a path that no list is in. */
  private inBase(path: Path): Node | undefined {
    const base = baseOf(this.context.analysis);
    if (base.size === 0 || path.some((key) => typeof key === 'number')) return undefined;
    const holder = nodeIn(base, path.slice(0, -1));
    return holder?.kind !== 'map' && bareKeyAt(path.slice(0, -1)) === path.at(-1) ? holder : nodeIn(base, path);
  }

  private sourceOf(node: Node, path: Path): string {
    try {
      for (const whole of this.isOwn(node) ? [path, ['patch', ...path]] : []) {
        const written = writtenAt(node.file.text, whole);
        if (written.depth === whole.length) return written.source();
      }
    } catch (error) {
      if (!(error instanceof EditRefused)) throw error;
    }
    if (!node.usable || (isAlias(node) && this.isOwn(node)))
      return node.file.text.slice(node.key?.end ?? node.start).match(/^:? *(.*)/)![1]!;
    const { head, rest } = render(valueOf(node), { step: 2, listStep: 2 }, 'key');
    return (head ? [head, ...rest] : rest.map((line) => line.slice(2))).join('\n');
  }
}
