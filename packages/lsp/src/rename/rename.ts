import { EditRefused } from '@turnwright/authoring/yaml/edit';
import { fileAndLine } from '@turnwright/engine/base/span';
import { quote } from '@turnwright/engine/base/words';
import { ID_PATTERN, KEYWORDS } from '@turnwright/engine/schema/schema';
import type { DefinitionKind } from '@turnwright/engine/model/semantics';
import type { Range, WorkspaceEdit } from 'vscode-languageserver';
import { changesOf, textsAfter, workspaceEdit, type Edit, type FileChanges, type Replacement } from '../edits';
import { refusal } from '../failures';
import { snapshotsWith } from '../features/navigation';
import { nameOf, type Occurrence } from '../occurrences';
import { rangeOf } from '../positions';
import type { Snapshot } from '../snapshot';
import type { Located, Workspace } from '../workspace';
import { gather, type Renaming } from './gather';
import { unfollowedId } from './id-texts';
import { deckPlaces, renamedEntries } from './saves';
import { verify } from './verify';

/** Saves hold the ids of the others, and `renamed` has no way to follow them. */
const RENAMABLE: readonly DefinitionKind[] = [
  'scene',
  'event',
  'hook',
  'choice',
  'ending',
  'variable',
  'local',
  'formula',
  'routine',
  'entry',
  'group',
  'deck',
];

/** Where the name at the cursor is first written. */
function subjectAt(
  { snapshot, file }: Located,
  offset: number,
  { source }: Workspace,
): { here: Occurrence; first: Occurrence } {
  const [here] = snapshot.occurrences.at(file, offset);
  if (!here) throw refusal('There is no name here that can be renamed.');
  const { is } = here.definition;
  const name = quote(nameOf(here.definition));
  const [first] = snapshot.occurrences.of(here.definition);
  if (!first?.defines) throw refusal(`${name} is given by the engine or a plugin, so it cannot be renamed.`);
  if (!RENAMABLE.includes(is))
    throw refusal(
      `The ${is} ${name} cannot be renamed here. Scenes, choices, endings, variables, entries, groups, decks, formulas and routines can.`,
    );
  const { folder } = first.file;
  const bundled = folder !== snapshot.folder && source.bundled().find((id) => source.find(id) === folder);
  if (bundled) throw refusal(`${name} belongs to the bundled pack ${quote(bundled)}, which a mod cannot change.`);
  return { here, first };
}

export function prepareRename(
  located: Located,
  offset: number,
  workspace: Workspace,
): { range: Range; placeholder: string } {
  const { here } = subjectAt(located, offset, workspace);
  return { range: rangeOf(here), placeholder: nameOf(here.definition) };
}

function requireSound({ analysis, diagnostics }: Snapshot): void {
  const error = analysis.pack ? undefined : diagnostics.find(({ severity }) => severity === 'error');
  if (error)
    throw refusal(
      `An error may hide a use of this name, so first mend ${error.file}:${error.line}. ${error.message} ${error.help}`,
    );
}

function requireEveryUseKnown({ definitions }: Renaming): void {
  for (const [definition, { analysis }] of definitions) {
    const { is, id, type } = definition;
    if (analysis.model.usedByPlugins.has(definition))
      throw refusal(`A plugin's code asks for ${quote(id)} by name, and a rename changes no code.`);
    const entry = is === 'entry' && type?.is === 'entry' ? type.kind.byId.get(id) : undefined;
    const at = entry && unfollowedId(entry, analysis.model);
    if (at)
      throw refusal(
        `At ${fileAndLine(at)}, ${quote(at.file.text.slice(at.start, at.end))} can turn the id ${quote(id)} into text, which a rename cannot follow through the game or into saves. Keep and compare the entry itself, as in ${quote(`${entry.kind.id}.${id}`)}.`,
      );
  }
}

function changesForSaves(edits: readonly Edit[]): FileChanges[] {
  try {
    return changesOf(edits);
  } catch (error) {
    if (!(error instanceof EditRefused)) throw error;
    throw refusal(`The \`renamed\` or \`sorts_as\` that older saves need cannot be added. ${error.message}`);
  }
}

/** The templates for `new` are text with blanks in it, which analysis does not read. */
function templateNotice(snapshots: readonly Snapshot[], old: string): string | undefined {
  const word = new RegExp(`\\b${old}\\b`);
  const templates = snapshots.flatMap(({ analysis }) => analysis.content!.sections.get('templates')?.values() ?? []);
  const found = templates.find((each) => each.get('files').items.some((file) => word.test(file.get('content').text)));
  return (
    found &&
    `The template ${quote(found.name)} has the word ${quote(old)}, which was left as it is. Check whether it must change too.`
  );
}

/** Renames something in its pack and in the mods of the workspace. Throws a refusal rather than change a game. */
export async function rename(
  located: Located,
  offset: number,
  name: string,
  workspace: Workspace,
): Promise<{ edit: WorkspaceEdit; notice?: string }> {
  const { first } = subjectAt(located, offset, workspace);
  const old = nameOf(first.definition);
  if (name === old) return { edit: {} };
  if (!new RegExp(ID_PATTERN).test(name))
    throw refusal(`${quote(name)} cannot be an id. It starts with a letter, and has only a to z, digits and \`_\`.`);
  if (KEYWORDS.has(name)) throw refusal(`${quote(name)} is a reserved word.`);

  const snapshots = await snapshotsWith(first.file, workspace, (pack) => workspace.analyse(pack, new Map(), []));
  snapshots.forEach(requireSound);
  const renaming = gather(first, snapshots);
  requireEveryUseKnown(renaming);

  const words: Replacement[] = [...renaming.words.values()].map((at) => ({ at, text: name }));
  const odd = words.find(({ at }) => at.file.text.slice(at.start, at.end) !== old)?.at;
  if (odd) throw refusal(`At ${fileAndLine(odd)} the name is split or escaped. Write it plainly first.`);
  const edits = [...words, ...renamedEntries(renaming, name), ...deckPlaces(renaming, name)];
  const texts = textsAfter(changesOf(words));
  for (const before of snapshots) verify(before, await workspace.analyse(before.folder, texts, []), words, name);
  return { edit: workspaceEdit(changesForSaves(edits), workspace), notice: templateNotice(snapshots, old) };
}
