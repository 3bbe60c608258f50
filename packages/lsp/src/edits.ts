import type { Texts } from '@turnwright/authoring/overlay';
import type { Path, Value, YamlEdit } from '@turnwright/authoring/yaml/edit';
import { editYaml } from '@turnwright/authoring/yaml/edit-yaml';
import { addChange, applyChanges, type TextChange } from '@turnwright/authoring/yaml/text-changes';
import type { Span } from '@turnwright/engine';
import type { SourceFile } from '@turnwright/engine/base/span';
import type { ParsedFile } from '@turnwright/engine/load/reader';
import type { WorkspaceEdit } from 'vscode-languageserver';
import { outdated } from './failures';
import { groupBy } from './occurrences';
import { pathOf } from './paths';
import { rangeOf } from './positions';
import type { Workspace } from './workspace';

/** Other text for a stretch of a file, such as a name inside an expression. */
export interface Replacement {
  readonly at: Span;
  readonly text: string;
}

/** An edit to the YAML of a file is made after the replacements in it, so its path has the names that they give. */
export type Edit = Replacement | { readonly file: SourceFile; readonly yaml: YamlEdit };

export interface FileChanges {
  readonly file: SourceFile;
  readonly changes: readonly TextChange[];
}

const CARRIAGE_RETURN = 13;

const fileOf = (edit: Edit): SourceFile => ('at' in edit ? edit.at.file : edit.file);

/** Throws EditRefused where the YAML cannot be edited soundly. */
export function changesOf(edits: readonly Edit[]): FileChanges[] {
  return [...groupBy(edits, (edit) => fileOf(edit).path).values()].map((some) => {
    const file = fileOf(some[0]!);
    const changes = some
      .flatMap((edit) => ('at' in edit ? { start: edit.at.start, end: edit.at.end, text: edit.text } : []))
      .sort((a, b) => a.start - b.start);
    const inYaml = some.flatMap((edit) => ('yaml' in edit ? edit.yaml : []));
    const later = inYaml.length > 0 ? editYaml(applyChanges(file.text, changes), inYaml).changes : [];
    for (const change of later.toReversed()) addChange(changes, change);
    return { file, changes };
  });
}

/** Sets a value where a file has its section, in the first of `files` by choice, or else starts the section in the first. */
export function setInSection(files: readonly ParsedFile[], path: Path, value: Value): Edit {
  const found = files.find(({ documents }) => documents?.some((each) => each.has(String(path[0]))));
  return { file: (found ?? files[0]!).file, yaml: { op: 'set', path, value } };
}

/** The files as the changes leave them. */
export function textsAfter(changed: readonly FileChanges[]): Texts {
  return new Map(changed.map(({ file, changes }) => [pathOf(file), applyChanges(file.text, changes)]));
}

/** Throws if a file no longer has the text that its changes were made for. */
export function workspaceEdit(changed: readonly FileChanges[], workspace: Workspace): WorkspaceEdit {
  const documentChanges = changed.map(({ file, changes }) => {
    if (!workspace.isCurrent(file)) throw outdated();
    const lineBreak = workspace.bytesNow(file)!.includes(CARRIAGE_RETURN) ? '\r\n' : '\n';
    const uri = workspace.uriOf(pathOf(file));
    return {
      textDocument: { uri, version: workspace.open.get(uri)?.version ?? null },
      edits: changes.map(({ start, end, text }) => ({
        range: rangeOf({ file, start, end }),
        newText: text.replaceAll('\n', lineBreak),
      })),
    };
  });
  // With a version, an editor refuses an edit to a text that has been typed in since.
  if (workspace.client.workspace?.workspaceEdit?.documentChanges) return { documentChanges };
  return { changes: Object.fromEntries(documentChanges.map((each) => [each.textDocument.uri, each.edits])) };
}
