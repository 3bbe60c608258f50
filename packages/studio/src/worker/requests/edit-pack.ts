import { nodeIn, valueOf } from '@turnwright/authoring/edit-pack/content';
import { editPack as editedFiles, type PackEdit } from '@turnwright/authoring/edit-pack/edit-pack';
import { itemsOf, type Path } from '@turnwright/authoring/yaml/edit';
import { writtenAt } from '@turnwright/authoring/yaml/edit-yaml';
import { indented } from '@turnwright/authoring/yaml/render';
import { modeOf } from '@turnwright/engine/schema/varying';
import type { Changes } from '../../project/content';
import type { Location } from '../../subject';
import type { Context } from '../context';
import { placeRemoval } from './story/edits';
import { locationOf } from './subjects';

/** Says how a text or a pool of messages varies. With no mode it is a plain pool again, or one text of all its lines. */
interface Vary {
  readonly op: 'vary';
  readonly path: Path;
  readonly mode: string;
}

export type FormEdit = PackEdit | Vary;

function varying({ analysis, isOwn }: Context, { path, mode }: Vary): PackEdit {
  const node = nodeIn(analysis.content?.sections, path);
  const [old, lines = node] = (node && modeOf(node)) ?? [];
  const items = itemsOf(lines ? valueOf(lines) : '');
  if (!mode && path[0] !== 'messages')
    return {
      op: 'set',
      path,
      value: (lines?.kind === 'list' ? lines.items : [lines]).map((line) => line?.text.trimEnd()).join('\n\n'),
    };
  // Where the list stands whole in one of the project's files, it keeps its comments and its quoting.
  const place = old ? [...path, old] : path;
  const written = lines?.kind === 'list' && isOwn(lines.file.path) ? writtenAt(lines.file.text, place) : undefined;
  if (written?.depth !== place.length || written.size !== items.length)
    return { op: 'set', path, value: mode ? { [mode]: items } : items };
  if (old && mode) return { op: 'rename', path: place, to: mode };
  return {
    op: 'write',
    path,
    yaml: mode ? [`${mode}:`, ...indented(written.source().split('\n'), 2)].join('\n') : written.source(),
  };
}

/** A table takes its rows with it, and a scene or an ending the exits that led there. */
function removal(context: Context, path: Path): PackEdit[] {
  const rows = path.length === 2 && path[0] === 'kinds' ? path.slice(1) : undefined;
  const paths = rows && nodeIn(context.analysis.content?.sections, rows) ? [rows, path] : [path];
  return placeRemoval(context, path) ?? paths.map((each) => ({ op: 'remove', path: each }));
}

/** The changes that make these edits, each by its place in the merged pack. Give them to `studio.edit`. */
export function editPack(context: Context, edits: readonly FormEdit[]): Changes {
  const plain = edits.flatMap((edit) =>
    edit.op === 'vary' ? varying(context, edit) : edit.op === 'remove' ? removal(context, edit.path) : edit,
  );
  return Object.fromEntries(editedFiles(context.analysis, context.text, plain));
}

/** Where the last key of a path is written. */
export function keyAt({ analysis }: Context, path: Path): Location | undefined {
  const node = nodeIn(analysis.content?.sections, path);
  return node && locationOf(node.key?.spanOf(0, 1) ?? node);
}
