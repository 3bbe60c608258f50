// Where a pack keeps a picture, a sound or a font that an author gives it, and which file that leaves unwanted.
import { baseOf, nodeIn } from '@turnwright/authoring/edit-pack/content';
import type { PackEdit } from '@turnwright/authoring/edit-pack/edit-pack';
import type { Path } from '@turnwright/authoring/yaml/edit';
import type { Node } from '@turnwright/engine/base/node';
import { roleOfPath } from '@turnwright/engine/base/pack-files';
import { pathInPack, type Media } from '@turnwright/engine/model/files';
import { basename, extname } from 'pathe';
import type { Changes } from '../../project/content';
import { placeKeyOf } from '../content-walk';
import type { Context } from '../context';
import { editPack } from './edit-pack';

export const FOLDERS: Record<Media, string> = { image: 'pictures/', sound: 'sounds/', font: 'fonts/', style: '' };

/** Changes that want the bytes of each new file besides, which only the page has. */
export interface FileChanges {
  changes: Changes;
  targets: string[];
}

/** The project's path of the file that a value names. */
export function fileNamedBy({ source }: Context, node: Node | undefined): string | undefined {
  const path = node?.string && pathInPack(node.string.trim());
  return path ? source.display(node.file.folder, path) : undefined;
}

/** Whether a style sheet may ask for a file. */
export function isInStyle({ paths, text, analysis }: Context, path: string): boolean {
  const sheets = paths.filter((each) => roleOfPath(each) === 'style').map((each) => text(each)!);
  sheets.push(nodeIn(analysis.content?.sections, ['theme', 'css'])?.text ?? '');
  return (
    roleOfPath(path) !== 'style' &&
    sheets.some((sheet) => [basename(path), encodeURI(basename(path))].some((name) => sheet.includes(name)))
  );
}

/** The project's own file that only this value names. While there are errors, that cannot be known. */
export function soleFileAt(context: Context, path: Path): string | undefined {
  const { content, pack, model } = context.analysis;
  const node = nodeIn(content?.sections, path);
  const file = fileNamedBy(context, node);
  if (!pack || !file || !context.isOwn(file) || isInStyle(context, file)) return undefined;
  const isShared = model.files.some(
    (other) => placeKeyOf(other.node) !== placeKeyOf(node!) && fileNamedBy(context, other.node) === file,
  );
  return isShared ? undefined : file;
}

/** The path itself, or else one with a number. Letter case does not tell files apart on every disk. */
export function freePath(taken: readonly string[], wanted: string): string {
  const known = new Set(taken.map((path) => path.toLowerCase()));
  const extension = extname(wanted);
  let path = wanted;
  for (let count = 2; known.has(path.toLowerCase()); count++)
    path = `${wanted.slice(0, -extension.length)}_${count}${extension}`;
  return path;
}

/** A patch that repeated the base pack's path would be left out as no change, though it means the mod's own file. */
export const pathInBase = ({ analysis }: Context, path: Path): string[] => [nodeIn(baseOf(analysis), path)?.text ?? ''];

/** Has the value at `path` name a new file, called `name` if it has none yet. Its old file goes, unless more need it. */
export function replacing(
  context: Context,
  path: Path,
  name: string,
  taken = context.paths,
): { edits: PackEdit[]; target: string; gone: Changes } {
  const old = soleFileAt(context, path);
  const extension = extname(name);
  if (old && extname(old).toLowerCase() === extension) return { edits: [], target: old, gone: {} };
  const target = freePath(
    [...taken, ...pathInBase(context, path)],
    old ? old.slice(0, -extname(old).length) + extension : FOLDERS[roleOfPath(name) as Media] + name,
  );
  return { edits: [{ op: 'set', path, value: target }], target, gone: old ? { [old]: null } : {} };
}

export function fileReplacement(context: Context, { path, name }: { path: Path; name: string }): FileChanges {
  const { edits, target, gone } = replacing(context, path, name);
  return { changes: { ...gone, ...editPack(context, edits) }, targets: [target] };
}

/** Takes out the value at `path`, and its file unless more need that. */
export function fileRemoval(context: Context, path: Path): Changes {
  const file = soleFileAt(context, path);
  return { ...(file && { [file]: null }), ...editPack(context, [{ op: 'remove', path }]) };
}
