import type { NamedFile } from '@turnwright/engine/model/files';
import { FileFinder } from '@turnwright/authoring/files/file-finder';
import { pathIn } from '@turnwright/authoring/overlay';
import { CompletionItemKind, type CompletionItem, type DocumentLink, type Range } from 'vscode-languageserver';
import { rangeOf } from '../positions';
import type { Located, Workspace } from '../workspace';

/** The pack's files of a sort, each to take the place of the path in `range`. */
export function fileItems(
  { file }: Located,
  media: NamedFile['media'],
  range: Range,
  workspace: Workspace,
): CompletionItem[] {
  return new FileFinder(workspace.source)
    .pathsOf(file.folder, media)
    .map((label) => ({ label, kind: CompletionItemKind.File, textEdit: { range, newText: label } }));
}

/** Lets the editor open each picture, sound, font or style sheet that a file names. */
export function fileLinks({ snapshot, file }: Located, workspace: Workspace): DocumentLink[] {
  const here = snapshot.analysis.model.files.filter(({ node }) => node.file.path === file.path);
  // Entries that inherit a file name it at one place.
  return [...new Map(here.map((each) => [each.node.start, each])).values()].map(({ node, folder, path }) => ({
    range: rangeOf(node),
    target: workspace.uriOf(pathIn(folder, path)),
  }));
}
