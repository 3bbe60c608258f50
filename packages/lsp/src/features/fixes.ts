import { EditRefused, type Value } from '@turnwright/authoring/yaml/edit';
import type { Diagnostic } from '@turnwright/engine';
import { quote } from '@turnwright/engine/base/words';
import { fixOf, spanOf } from '@turnwright/engine/base/diagnostic';
import { ID_PATTERN, KEYWORDS } from '@turnwright/engine/schema/schema';
import { CodeActionKind, type CodeAction, type Range } from 'vscode-languageserver';
import { changesOf, setInSection, textsAfter, workspaceEdit, type FileChanges } from '../edits';
import { outdated } from '../failures';
import { pathOf } from '../paths';
import type { Snapshot } from '../snapshot';
import type { OpenFile, Workspace } from '../workspace';
import { shownDiagnostic } from './diagnostics';

/** By the code for an unknown name: what it is, its section, and what a new one may look like. */
const CREATABLE = new Map<string, [noun: string, section: string, bodies: Value[]]>([
  ['unknown-scene', ['scene', 'scenes', [{ text: 'To be written.' }]]],
  ['unknown-ending', ['ending', 'endings', [{ result: 'neutral', text: 'To be written.' }]]],
  ['unknown-message', ['pool of messages', 'messages', [['To be written.']]]],
  ['unknown-name', ['variable', 'variables', [0, false, '', { list: 'text' }, { list: 'number' }]]],
]);

/** Each fix is tried out, which takes an analysis. */
const MOST_DIAGNOSTICS = 5;
const errorsIn = ({ diagnostics }: Snapshot['analysis']): number =>
  diagnostics.filter(({ severity }) => severity === 'error').length;

interface Offer {
  title: string;
  edits: FileChanges[];
  isPreferred?: boolean;
}

/** Analyses a pack as some edits would leave it. A keystroke that has come meanwhile goes first, and ends the request. */
async function tryOut(edits: FileChanges[], snapshot: Snapshot, workspace: Workspace): Promise<Snapshot> {
  await new Promise((resolve) => setTimeout(resolve, 2));
  if (!workspace.isLatest(snapshot)) throw outdated();
  return workspace.analyse(snapshot.folder, textsAfter(edits));
}

async function creation(
  diagnostic: Diagnostic,
  snapshot: Snapshot,
  open: OpenFile,
  workspace: Workspace,
): Promise<Offer[]> {
  const [noun, section, bodies] = CREATABLE.get(diagnostic.code) ?? [];
  const here = snapshot.fileAt(open.path);
  if (!bodies || !here) return [];
  const { start } = spanOf(diagnostic);
  const name = snapshot.analysis.model.uses.find(
    (use) =>
      !use.definition &&
      use.node.file === here.file &&
      [0, 1].includes(use.node.spanOf(use.start, use.end).start - start),
  )?.name;
  if (!name || !new RegExp(ID_PATTERN).test(name) || KEYWORDS.has(name)) return [];
  const files = [here, ...snapshot.files.filter(({ file }) => file.folder === open.folder)];
  let best: { edits: FileChanges[]; errors: number } | undefined;
  // A variable gets the type that its uses need.
  for (const body of bodies) {
    const edits = changesOf([setInSection(files, [section!, name], body)]);
    const errors = bodies.length > 1 ? errorsIn((await tryOut(edits, snapshot, workspace)).analysis) : 0;
    if (!best || errors < best.errors) best = { edits, errors };
    if (errors === 0) break;
  }
  return [{ title: `Create the ${noun} ${quote(name)}`, edits: best!.edits }];
}

/** What the help says to write, where that does mend it. Inside quotes it is written as they need. */
async function correction(diagnostic: Diagnostic, snapshot: Snapshot, workspace: Workspace): Promise<Offer[]> {
  const fix = fixOf(diagnostic);
  if (!fix) return [];
  const { file, start, end } = fix.at;
  const around = snapshot.analysis.model.code.find(
    ({ node }) => node.file === file && node.start < start && end < node.end,
  )?.node;
  const mark = around?.style === 'quoted' ? file.text[around.start] : undefined;
  const text = mark === "'" ? fix.text.replaceAll("'", "''") : mark ? fix.text.replace(/["\\]/g, '\\$&') : fix.text;
  const edits = changesOf([{ at: fix.at, text }]);
  const { diagnostics } = await tryOut(edits, snapshot, workspace);
  const isLeft = ({ file, line, column, code }: Diagnostic): boolean =>
    file === diagnostic.file &&
    line === diagnostic.line &&
    (code === 'yaml-syntax' || (code === diagnostic.code && column === diagnostic.column));
  if (diagnostics.some(isLeft)) return [];
  const title = fix.text ? `Write ${quote(fix.text)}` : `Take out ${quote(file.text.slice(start, end))}`;
  return [{ title, edits, isPreferred: true }];
}

function noneIfRefused(error: unknown): Offer[] {
  if (error instanceof EditRefused) return [];
  throw error;
}

async function diagnosticsOn(open: OpenFile, range: Range, workspace: Workspace): Promise<Diagnostic[]> {
  return (await workspace.snapshot(open.folder)).diagnostics.filter(
    (each) =>
      pathOf(spanOf(each).file) === open.path &&
      each.line - 1 <= range.end.line &&
      each.endLine - 1 >= range.start.line,
  );
}

/** The quick fixes for the diagnostics on some lines of a file. `reread` is called if the disk has changed unannounced. */
export async function quickFixes(
  open: OpenFile,
  range: Range,
  workspace: Workspace,
  reread: () => void,
): Promise<CodeAction[]> {
  // An editor asks at every move of the cursor, so the disk is looked at only where there is something to fix.
  if ((await diagnosticsOn(open, range, workspace)).length === 0) return [];
  if (!(await workspace.snapshot(open.folder)).files.every(({ file }) => workspace.isCurrent(file))) reread();
  const [snapshot, near] = await Promise.all([workspace.snapshot(open.folder), diagnosticsOn(open, range, workspace)]);
  const actions: CodeAction[] = [];
  for (const diagnostic of near.slice(0, MOST_DIAGNOSTICS)) {
    const offers = [
      ...(await correction(diagnostic, snapshot, workspace)),
      ...(await creation(diagnostic, snapshot, open, workspace).catch(noneIfRefused)),
    ];
    const diagnostics = [shownDiagnostic(diagnostic, workspace)];
    for (const { edits, ...offer } of offers)
      actions.push({ ...offer, kind: CodeActionKind.QuickFix, diagnostics, edit: workspaceEdit(edits, workspace) });
  }
  return actions;
}
