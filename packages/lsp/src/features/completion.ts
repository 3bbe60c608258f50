import type { Schema } from '@turnwright/engine';
import { textOf } from '@turnwright/engine/load/decode';
import { Scope } from '@turnwright/engine/expression/scope';
import type { Definition, Names } from '@turnwright/engine/model/semantics';
import type { AnalysedPack } from '@turnwright/engine/pipeline';
import { CompletionItemKind, type CompletionItem, type Position } from 'vscode-languageserver';
import { mend } from '../mend';
import { nameOf } from '../occurrences';
import { bytesOf } from '@turnwright/authoring/overlay';
import { lineAround, offsetIn, touches } from '../positions';
import { keysAround, slotAt, type Slot } from '../tree';
import type { Located, OpenFile, Workspace } from '../workspace';
import { describeKey, descriptionOf, summaryOf } from './describe';
import { fileItems } from './files';
import { LOOKS } from './kinds';
import { inFormat } from './markup';

// The word at the cursor is replaced by a name that nothing has, and the pack is analysed with that. Whatever the name
// is looked for in is what can stand there.
const PROBE = 'zzcursorzz';
const ANSWER_KEYS = ['play', 'answer', 'refuse', 'offers', 'does_not_offer'];
const CLOSERS = ['', '"', "'", ']', ' }', '] }', '" }', ' } }'];

/** Ways to finish a half-written line, the likeliest first. */
function* finishes(before: string, after: string): Generator<string> {
  const isLast = /^\s*(#.*)?$/.test(after);
  if (isLast && /^\s*$/.test(before)) yield `${PROBE}: x`;
  if (isLast && /^\s*(- +)+[\w.]*$/.test(before)) yield `${PROBE} = 0`;
  const quote = /\w\((?:\s*(['"])[\w.]*\1\s*,)?\s*(['"])[\w.]*$/.exec(before)?.[2];
  const isOpenLink = /\]\($/.test(before) && !/^[\w.]*\)/.test(after);
  const literal = quote && !after.startsWith(quote) ? `${quote})` : isOpenLink ? ')' : '';
  const brace = /\$\{[^}]*$/.test(before) && !/^[^{]*\}/.test(after) ? '}' : '';
  for (const closer of CLOSERS) yield PROBE + literal + brace + after + closer;
}

function itemOf(label: string, definition: Definition | undefined): CompletionItem {
  if (!definition) return { label, kind: CompletionItemKind.Field };
  const { is } = definition;
  const rank = is === 'local' ? 0 : is === 'function' ? 3 : label.includes('.') ? 2 : 1;
  const documentation = descriptionOf(definition);
  return { label, kind: LOOKS[is].item, detail: summaryOf(definition), documentation, sortText: `${rank}${label}` };
}

/** `prefix` is what stands before the cursor's word in a full id. */
function itemsIn(names: Names, prefix: string, { snapshot }: Located): CompletionItem[] {
  return [...names.keys()].flatMap((name) => {
    if (!name.startsWith(prefix) || name.includes(PROBE)) return [];
    const found = names.get(name);
    return itemOf(
      name.slice(prefix.length),
      snapshot.analysis.model.definitionOf(found && (names.unwrap?.(found) ?? found)),
    );
  });
}

function namesAt(located: Located, offset: number, isStep: boolean): CompletionItem[] {
  const { uses, code } = located.snapshot.analysis.model;
  const use = uses.find(({ name }) => name.includes(PROBE));
  const prefix = /[\w./]*$/.exec(
    use ? use.name.split(PROBE)[0]! : located.file.text.slice(Math.max(0, offset - 200), offset),
  )![0];
  if (use && !(use.names instanceof Scope)) return itemsIn(use.names, prefix, located);
  const scope = use?.names ?? code.find(({ node, start, end }) => node.text.slice(start, end).includes(PROBE))?.scope;
  if (!(scope instanceof Scope)) return [];
  // After the id of a scene come its variables.
  if (!use) return prefix ? itemsIn(scope, prefix, located) : [];
  const isRoutine = ({ detail }: CompletionItem): boolean => detail === 'routine';
  const callable = itemsIn(scope.globals.functions, '', located).filter((item) => isRoutine(item) === isStep);
  const words = isStep
    ? []
    : ['true', 'false', 'not'].map((label) => ({ label, kind: CompletionItemKind.Keyword, sortText: `4${label}` }));
  return [...itemsIn(scope, '', located), ...callable, ...words];
}

function keyItem(key: string, schema: Schema, hasColon: boolean): CompletionItem {
  const documentation = { kind: 'markdown', value: describeKey(key, schema) } as const;
  return { label: key, kind: CompletionItemKind.Property, documentation, insertText: hasColon ? key : `${key}: ` };
}

/** The entries whose ids are steps, as those of the cast are. */
function entrySteps({ model, vocabulary }: AnalysedPack, hasColon: boolean): CompletionItem[] {
  return [...model.definitions].flatMap((each) => {
    const { is, id, owner, type } = each;
    const isStep =
      is === 'entry' &&
      type?.is === 'entry' &&
      type.kind.byId.has(id) &&
      vocabulary?.kinds.get(owner!.id)?.definition.stepOf;
    return isStep ? { ...itemOf(id, each), insertText: hasColon ? id : `${id}: ` } : [];
  });
}

function keysAt({ node, schema, key }: Slot, { snapshot }: Located, hasColon: boolean): CompletionItem[] {
  if (schema.role === 'step') {
    const steps = [...(snapshot.analysis.vocabulary?.steps ?? [])];
    const items = steps.map(([id, { definition }]) => keyItem(id, definition.schema.properties?.[id] ?? {}, hasColon));
    items.push(...entrySteps(snapshot.analysis, hasColon));
    return key === undefined ? [...items, { label: 'let', kind: CompletionItemKind.Keyword }] : items;
  }
  const known = Object.entries(schema.properties ?? {}).filter(([each]) => !node.has(each));
  return known.map(([each, inner]) => keyItem(each, inner, hasColon));
}

/** What a patch can change at this depth, and in a test the ids of choices. */
function idsAt(located: Located, offset: number, hasColon: boolean): CompletionItem[] {
  const { content, model } = located.snapshot.analysis;
  const [top, section, ...inner] = keysAround(located, offset).map(({ name }) => name);
  if (top === 'tests' && ANSWER_KEYS.includes(inner.at(-1) ?? section ?? ''))
    return [...model.definitions].flatMap((each) => (each.is === 'choice' ? itemOf(nameOf(each), each) : []));
  if (top !== 'patch' || inner.pop() !== PROBE) return [];
  const patched = inner.reduce((node, key) => node?.get(key), content?.sections.get(section!));
  return [...(patched?.pairs.keys() ?? [])].flatMap((key) => (key === PROBE ? [] : keyItem(key, {}, hasColon)));
}

function itemsAt(located: Located, offset: number, before: string, after: string): CompletionItem[] {
  const slot = slotAt(located, offset);
  const hasColon = /^\s*:/.test(after);
  const startsItem =
    /(^\s*(- +)+|[[,]\s*)$/.test(before) &&
    slot !== undefined &&
    slot.node.start === offset &&
    touches(slot.node, offset);
  const values =
    slot?.key === undefined ? (slot?.schema.enum ?? (slot?.schema.type === 'boolean' ? [true, false] : [])) : [];
  return [
    ...(slot && (slot.key !== undefined || startsItem) ? keysAt(slot, located, hasColon) : []),
    ...namesAt(located, offset, startsItem && slot.schema.role === 'step'),
    ...values.map((value) => ({ label: String(value), kind: CompletionItemKind.Value })),
    ...idsAt(located, offset, hasColon),
  ];
}

export async function complete(open: OpenFile, position: Position, workspace: Workspace): Promise<CompletionItem[]> {
  const text = textOf(bytesOf(open.text));
  const cursor = offsetIn(text, position);
  const line = lineAround(text, cursor);
  const before = text.slice(line.start, cursor).replace(/\w+$/, '');
  const after = text.slice(cursor, line.end).replace(/^\w+/, '');
  const offset = line.start + before.length;
  for (const rest of finishes(before, after)) {
    const probed = mend(text.slice(0, offset) + rest + text.slice(line.end), offset);
    const located = probed && (await workspace.viewWith(open, probed));
    if (!located) continue;
    const range = {
      start: { line: position.line, character: before.length },
      end: { line: position.line, character: cursor - line.start },
    };
    const slot = slotAt(located, offset);
    if (slot?.key === undefined && slot?.schema.media) {
      const start = Math.max(0, slot.node.start + Number(slot.node.style === 'quoted') - line.start);
      const end = range.end.character + /^[\w./-]*/.exec(text.slice(cursor, line.end))![0].length;
      const path = { start: { ...range.start, character: start }, end: { ...range.end, character: end } };
      return fileItems(located, slot.schema.media, path, workspace);
    }
    const distinct = new Map(
      itemsAt(located, offset, before, after)
        .toReversed()
        .map((item) => [item.label, item]),
    );
    const formats = workspace.client.textDocument?.completion?.completionItem?.documentationFormat;
    return [...distinct.values()].reverse().map(({ insertText, documentation, ...item }) => ({
      ...item,
      documentation: typeof documentation === 'object' ? inFormat(documentation, formats) : documentation,
      textEdit: { range, newText: insertText ?? item.label },
    }));
  }
  return [];
}
