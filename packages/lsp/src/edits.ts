import type { Span } from '@turnwright/engine';
import type { Node } from '@turnwright/engine/base/node';
import type { ParsedFile } from '@turnwright/engine/load/reader';
import type { WorkspaceEdit } from 'vscode-languageserver';
import { outdated } from './failures';
import { groupBy } from './occurrences';
import type { Texts } from '@turnwright/authoring/overlay';
import { lineAround, rangeOf } from './positions';
import type { Workspace } from './workspace';

export interface Edit {
  readonly at: Span;
  readonly text: string;
}

/** Content to be written. A text is YAML already. */
export interface Content {
  readonly [key: string]: Content | string;
}

const CARRIAGE_RETURN = 13;

const inOrder = (edits: readonly Edit[]): Edit[] => edits.toSorted((a, b) => a.at.start - b.at.start);

/** The files as the edits leave them. */
export function applyEdits(edits: readonly Edit[], workspace: Workspace): Texts {
  const texts = new Map<string, string>();
  for (const [shown, some] of groupBy(inOrder(edits), ({ at }) => at.file.path)) {
    const { text } = some[0]!.at.file;
    const parts = some.map((edit, index) => text.slice(some[index - 1]?.at.end ?? 0, edit.at.start) + edit.text);
    texts.set(workspace.pathOf(shown), parts.join('') + text.slice(some.at(-1)!.at.end));
  }
  return texts;
}

/** Throws if a file no longer has the text that its edits were made for. */
export function workspaceEdit(edits: readonly Edit[], workspace: Workspace): WorkspaceEdit {
  const documentChanges = [...groupBy(inOrder(edits), ({ at }) => at.file.path).values()].map((some) => {
    const { file } = some[0]!.at;
    if (!workspace.isCurrent(file)) throw outdated();
    const lineBreak = workspace.bytesNow(file)!.includes(CARRIAGE_RETURN) ? '\r\n' : '\n';
    const uri = workspace.uriOf(workspace.pathOf(file.path));
    return {
      textDocument: { uri, version: workspace.open.get(uri)?.version ?? null },
      edits: some.map(({ at, text }) => ({ range: rangeOf(at), newText: text.replaceAll('\n', lineBreak) })),
    };
  });
  // With a version, an editor refuses an edit to a text that has been typed in since.
  if (workspace.client.workspace?.workspaceEdit?.documentChanges) return { documentChanges };
  return { changes: Object.fromEntries(documentChanges.map((each) => [each.textDocument.uri, each.edits])) };
}

const block = (content: Content, indent: string): string =>
  Object.entries(content)
    .map(([key, value]) => `\n${indent}${key}:${typeof value === 'string' ? ` ${value}` : block(value, `${indent}  `)}`)
    .join('');

const flow = (content: Content): string =>
  Object.entries(content)
    .map(([key, value]) => `${key}: ${typeof value === 'string' ? value : `{ ${flow(value)} }`}`)
    .join(', ');

/** The offset after the last character of a node that is not blank. */
function endOf({ file, end }: Span): number {
  while (/\s/.test(file.text[end - 1] ?? '')) end--;
  return end;
}

function lastIn(node: Node): Span {
  const last = node.style === 'flow' ? undefined : (node.values().at(-1) ?? node.items.at(-1));
  if (!last) return node.isEmpty ? node.head : node;
  // An alias has the place of its anchor.
  return last.start < last.head.start ? last.head : lastIn(last);
}

/** Adds keys at the end of a mapping, in its style. Those that it has already are added to. */
export function addTo(node: Node, content: Content): Edit[] {
  const { file } = node;
  const entries = Object.entries(content);
  const inner = entries.flatMap(([key, value]) =>
    node.has(key) && typeof value !== 'string' ? addTo(node.get(key), value) : [],
  );
  const fresh = Object.fromEntries(entries.filter(([key]) => !node.has(key)));
  if (Object.keys(fresh).length === 0) return inner;
  const insert = (start: number, text: string): Edit[] => [...inner, { at: { file, start, end: start }, text }];
  if (node.style === 'flow') {
    const last = node.values().at(-1);
    return last ? insert(endOf(last), `, ${flow(fresh)}`) : insert(node.start + 1, ` ${flow(fresh)} `);
  }
  const first = node.values().find(({ head }) => head.start >= node.start)?.head;
  const indent = file.position((first ?? node.head).start).column - 1 + (first || !node.key ? 0 : 2);
  const { end } = lineAround(file.text, endOf(lastIn(node)));
  return insert(end, (indent === 0 && first ? '\n' : '') + block(fresh, ' '.repeat(indent)));
}

/** Adds to a section where a file has it, the first of `files` by choice, or else starts it in the first. */
export function addToSection(files: readonly ParsedFile[], section: string, content: Content): Edit[] {
  const documents = files.flatMap((each) => each.documents ?? []).filter(({ kind }) => kind === 'map');
  const document = documents.find((each) => each.has(section)) ?? documents[0];
  return document ? addTo(document, { [section]: content }) : [];
}
