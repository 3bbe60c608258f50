// `gold: 5` is short for `gold: { start: 5 }`, and a formula's expression for its `value`. An edit may name the long form.
import { isMapping, type Path, type Value, type YamlEdit } from '../yaml/edit';
import { writtenAt } from '../yaml/edit-yaml';
import { indented } from '../yaml/render';

/** The key that a bare value at this path stands for, if it can. */
export function bareKeyAt(path: Path): string | undefined {
  const [section, owner] = [path[0], path.at(-2)];
  if (path.length === 2 && section === 'formulas') return 'value';
  const isInScene =
    path.length % 2 === 0 && (path.length === 2 || ['scenes', 'events', 'hooks'].includes(section as string));
  if (owner === 'variables' && isInScene) return 'start';
  return owner === 'state' && path.length === 4 && (section === 'kinds' || section === 'groups') ? 'start' : undefined;
}

/** How many keys of a path lead to something that has a short form, where the path goes on inside it. */
export const shortFormDepth = (path: Path): number =>
  path.findIndex((key, depth) => typeof key === 'string' && bareKeyAt(path.slice(0, depth)) !== undefined);

export const inLongForm = (path: Path, value: Value): Value =>
  isMapping(value) ? value : { [bareKeyAt(path)!]: value };

/** An edit as it must be made to a text, in which what it names may be in its short form. */
export function forShortForm(text: string, edit: YamlEdit): YamlEdit[] {
  const offset = Number(edit.path[0] === 'patch');
  const depth = shortFormDepth(edit.path.slice(offset));
  if (depth < 0) return [edit];
  const path = edit.path.slice(0, offset + depth);
  const written = writtenAt(text, path);
  const isThere = written.depth === path.length;
  if (isThere && written.kind === 'map') return [edit];
  const key = bareKeyAt(path.slice(offset))!;
  if (edit.path[path.length] === key) return [{ ...edit, path: edit.path.toSpliced(path.length, 1) }];
  if (!isThere || edit.op === 'remove') return [edit];
  const [first = '', ...rest] = written.source().split('\n');
  const lines = first.startsWith('- ') ? [`${key}:`, ...indented([first, ...rest], 2)] : [`${key}: ${first}`, ...rest];
  return [{ op: 'write', path, yaml: lines.join('\n'), document: edit.document }, edit];
}
