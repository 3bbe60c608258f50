// The entries of the stage's pictures and sounds: what they are, where they are used, and the edits to them.
import { pathIn } from '@turnwright/authoring';
import { nodeIn, valueOf } from '@turnwright/authoring/edit-pack/content';
import type { PackEdit } from '@turnwright/authoring/edit-pack/edit-pack';
import { itemsOf, type Path, type Value } from '@turnwright/authoring/yaml/edit';
import { UsageError } from '@turnwright/engine';
import type { Node } from '@turnwright/engine/base/node';
import { MANIFEST, roleOfPath } from '@turnwright/engine/base/pack-files';
import { extname } from 'pathe';
import type { Changes } from '../../project/content';
import type { Location } from '../../subject';
import { placeKeyOf, scalarsOf } from '../content-walk';
import type { Context } from '../context';
import { definitionsOf, pathOfScene } from '../forms/controls';
import { Entries } from '../forms/entries';
import { BLOCK_ORDER } from '../forms/form-builder';
import type { Cell, Lists, Trouble } from '../forms/parts';
import { Reader } from '../forms/reader';
import { editPack } from './edit-pack';
import { fileNamedBy, FOLDERS, freePath, isInStyle, replacing, soleFileAt, type FileChanges } from './media-files';
import { locationOf } from './subjects';

export type AssetKind = 'images' | 'sounds';

export interface AssetName {
  kind: AssetKind;
  id: string;
}

export interface AssetUse {
  /** The scene or the entry that has it. */
  title: string;
  at: Location;
  /** The step or the key that is nothing but this use, if one is. */
  whole?: Path;
}

export interface Asset extends AssetName {
  /** Its file, as the project has it. */
  path?: string;
  /** The id of the pack that it comes with, unless that is the project. */
  base?: string;
  description: Cell;
  /** Those of its file. */
  troubles: Trouble[];
  uses: AssetUse[];
}

export interface Assets {
  all: Asset[];
  /** Pictures and sounds in the project that nothing names. */
  loose: string[];
  lists: Lists;
}

const KINDS: AssetKind[] = ['images', 'sounds'];
/** The steps that hold until they are changed, so that a scene needs only one of each. */
const LASTING = ['backdrop', 'music'];

const hasStage = ({ analysis }: Context): boolean => analysis.vocabulary?.kinds.has('images') ?? false;

function useAt(context: Context, node: Node, path: Path, { kind, id }: AssetName): AssetUse {
  const inner = path.findLastIndex((key, index) => key === 'scenes' && typeof path[index + 1] === 'string');
  const holder = nodeIn(context.analysis.content!.sections, path.slice(0, -1))!;
  const isItem = typeof path.at(-2) === 'number' || path.at(-2) === 'do';
  const isStep =
    isItem &&
    [...LASTING, 'image', 'sound'].includes(node.name) &&
    holder.values().every(({ name }) => name === node.name || name === 'when');
  const isAlone = node.text === id || node.text === `${kind}.${id}`;
  const isKey = node.name === 'portrait' || (path.length === 3 && context.analysis.model.kinds.has(path[0] as string));
  const whole = !isAlone ? undefined : isStep ? path.slice(0, -1) : isKey ? path : undefined;
  return { title: String(path[Math.max(inner, 0) + 1] ?? path[0]), at: locationOf(node), whole };
}

/** By `kind.id`, in the order written. */
function usesOf(context: Context): Map<string, AssetUse[]> {
  const named = new Map<string, Map<string, AssetName>>();
  for (const { node, definition } of context.analysis.model.uses) {
    const kind = definition?.is === 'entry' && KINDS.find((each) => each === definition.owner?.id);
    if (kind)
      named.set(
        placeKeyOf(node),
        (named.get(placeKeyOf(node)) ?? new Map()).set(`${kind}.${definition.id}`, { kind, id: definition.id }),
      );
  }
  const uses = new Map<string, AssetUse[]>();
  for (const [node, path] of named.size > 0 ? scalarsOf(context) : [])
    for (const [key, name] of named.get(placeKeyOf(node)) ?? [])
      (uses.get(key) ?? uses.set(key, []).get(key)!).push(useAt(context, node, path, name));
  return uses;
}

/** Null while the pack cannot be read. */
export function assets(context: Context): Assets | null {
  const { content, model, pack } = context.analysis;
  if (!content) return null;
  const [reader, uses] = [new Reader(context), usesOf(context)];
  const all = KINDS.flatMap((kind) => {
    const entries =
      hasStage(context) && model.kinds.has(kind) ? new Entries(reader, model.kinds.get(kind)!) : undefined;
    return (entries?.section?.values() ?? []).map((entry): Asset => {
      const description = entries!.cell(entry, 'description', { is: 'prose' });
      const path = fileNamedBy(context, entries!.holding(entry, 'file').node);
      const { troubles = [] } = reader.describe(entry, { path: [kind, entry.name], title: '', name: '' });
      const { troubles: ofFile = [] } = entries!.cell(entry, 'file', { is: 'file' });
      return {
        kind,
        id: entry.name,
        path,
        base: reader.baseOf(entry.head),
        description,
        troubles: [...ofFile, ...troubles],
        uses: uses.get(`${kind}.${entry.name}`) ?? [],
      };
    });
  });
  const named = new Set(model.files.map(({ node }) => fileNamedBy(context, node)));
  const isLoose = (path: string): boolean =>
    ['image', 'sound'].includes(roleOfPath(path) ?? '') && !named.has(path) && !isInStyle(context, path);
  return { all, loose: pack ? context.paths.filter(isLoose) : [], lists: reader.controls.lists };
}

export interface NewAsset extends AssetName {
  description: string;
  /** The name of the file that was given, or else the path of one that the project has. */
  file: string;
  isInProject: boolean;
  /** Whether it takes the place of the entry of its id. */
  replaces: boolean;
}

function askingForStage({ analysis: { chain } }: Context): PackEdit {
  const written = chain?.main.files.find(({ path }) => path === MANIFEST)?.documents?.[0]?.pairs.get('plugins');
  return {
    op: 'set',
    path: ['plugins'],
    value: [...(written && !written.isEmpty ? itemsOf(valueOf(written)) : []), 'stage'],
  };
}

/** The stage takes names that a game may have used for something else. */
async function refuseHarm({ analysis, workspace, folder }: Context, changes: Changes): Promise<void> {
  if (!analysis.pack) return;
  const texts = Object.entries(changes).flatMap(([path, text]) =>
    typeof text === 'string' ? [[pathIn(folder, path), text] as const] : [],
  );
  const tried = await workspace.analyse(folder, new Map(texts));
  const error = tried.diagnostics.find(({ severity, code }) => severity === 'error' && code !== 'missing-file');
  if (!tried.analysis.pack)
    throw new UsageError(`This would break the game, so nothing was added. ${error?.message ?? ''}`, error?.help ?? '');
}

export async function assetAddition(context: Context, added: NewAsset[]): Promise<FileChanges> {
  const edits = hasStage(context) ? [] : [askingForStage(context)];
  const [targets, gone] = [[] as string[], {} as Changes];
  for (const { kind, id, description, file, isInProject, replaces } of added) {
    const [name, taken] = [id + extname(file).toLowerCase(), [...context.paths, ...targets]];
    if (replaces) {
      const replaced = replacing(context, [kind, id, 'file'], name, taken);
      edits.push(...replaced.edits);
      if (description) edits.push({ op: 'set', path: [kind, id, 'description'], value: description });
      Object.assign(gone, replaced.gone);
      targets.push(replaced.target);
      continue;
    }
    if (nodeIn(context.analysis.content?.sections, [kind, id]))
      throw new UsageError(`The name \`${id}\` is taken.`, 'Give it another.');
    targets.push(isInProject ? file : freePath(taken, FOLDERS[kind === 'images' ? 'image' : 'sound'] + name));
    edits.push({ op: 'set', path: [kind, id], value: { file: targets.at(-1)!, description } });
  }
  const changes = editPack(context, edits);
  await refuseHarm(context, changes);
  return { changes: { ...gone, ...changes }, targets };
}

/** Takes out an entry, its file, and the steps that do nothing but show or play it. */
export function assetRemoval(context: Context, { kind, id }: AssetName): Changes {
  const file = soleFileAt(context, [kind, id, 'file']);
  // The last first, so that the indexes of the others hold.
  const paths = (usesOf(context).get(`${kind}.${id}`) ?? []).flatMap(({ whole }) => (whole ? [whole] : [])).reverse();
  return {
    ...(file && { [file]: null }),
    ...editPack(
      context,
      [...paths, [kind, id]].map((path) => ({ op: 'remove', path })),
    ),
  };
}

/** A key of a kind that holds one picture or sound, such as the `portrait` of the cast, and the entries that have it. */
export interface Holder {
  kind: string;
  key: string;
  ids: string[];
}

export function assetHolders({ analysis: { model }, isOwn }: Context, held: AssetKind): Holder[] {
  return [...model.kinds.values()].flatMap(({ id: kind, schema, entries }) => {
    const rank = ({ node }: (typeof entries)[number]): number => Number(!isOwn(node!.head.file.path));
    const ids = entries.toSorted((a, b) => rank(a) - rank(b)).map(({ id }) => id);
    const keys = Object.entries(schema.properties ?? {}).filter(([, { entryOf }]) => entryOf === held);
    return ids.length > 0 ? keys.map(([key]) => ({ kind, key, ids })) : [];
  });
}

/** Has a scene begin with a step that shows or plays an entry. */
export function assetStep(
  context: Context,
  { kind, id, scene, step }: AssetName & { scene: string; step: string },
): Changes {
  const found = (['scene', 'event'] as const)
    .flatMap((is) => definitionsOf(context, is))
    .find((each) => each.id === scene);
  const path = [...pathOfScene(found), 'do'];
  if (!found || !nodeIn(context.analysis.content?.sections, path.slice(0, -1)))
    throw new UsageError(`There is no scene called \`${scene}\`.`, 'Choose one from the list.');
  const steps = nodeIn(context.analysis.content!.sections, path);
  const value: Value = { [step]: `${kind}.${id}` };
  const index = LASTING.includes(step)
    ? (steps?.kind === 'list' ? steps.items : [steps]).findIndex((each) => each?.has(step))
    : -1;
  if (index >= 0) return editPack(context, [{ op: 'set', path: [...path, index], value }]);
  const before = BLOCK_ORDER.slice(BLOCK_ORDER.indexOf('do') + 1);
  return editPack(context, [
    steps ? { op: 'insert', path, value, index: 0 } : { op: 'set', path, value: [value], before },
  ]);
}
