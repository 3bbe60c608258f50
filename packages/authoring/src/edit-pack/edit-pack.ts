// Edits by place in the merged pack. Each goes to the file that wrote the value, or else to the mod's `patch`.
import type { Node } from '@turnwright/engine/base/node';
import { MANIFEST } from '@turnwright/engine/base/pack-files';
import { headerKeys } from '@turnwright/engine/model/sections';
import type { AnalysedPack } from '@turnwright/engine/pipeline';
import { modeOf } from '@turnwright/engine/schema/varying';
import { EditRefused, type Path, type YamlEdit } from '../yaml/edit';
import { editYaml, writtenAt } from '../yaml/edit-yaml';
import { baseOf, nodeAt, nodeIn } from './content';
import { PatchWriter } from './patch';
import { forShortForm, shortFormDepth } from './short-forms';

/** A path begins with a section and an id, as in `['animals', 'tiger', 'cost']`, or with a key of pack.yaml. */
export type PackEdit =
  | (YamlEdit & {
      /** The file for an id that is new, if not the one that has its section. */
      readonly file?: string;
    })
  /** Takes back what the mod's patch says here. */
  | { readonly op: 'revert'; readonly path: Path };

/** One document of one of the pack's own files. */
interface Home {
  readonly file: string;
  readonly document?: number;
  readonly root?: Node;
}

const MANIFEST_KEYS = Object.keys(headerKeys);

const linesOf = (pool: Node): number => {
  const lines = modeOf(pool)?.[1] ?? pool;
  return lines.kind === 'list' ? lines.items.length : 1;
};

const isNamedAfter = (file: string, id: unknown): boolean => file.endsWith(`/${id}.yaml`);

class PackEditor {
  private readonly texts = new Map<string, string | null>();
  /** By file, the edits that are made together when its text is next needed. */
  private readonly queued = new Map<string, YamlEdit[]>();
  private readonly homes: Home[];
  /** Where ids went that are new with these edits, by section and id. */
  private readonly added = new Map<string, Home>();

  constructor(
    private readonly analysis: AnalysedPack,
    private readonly read: (path: string) => string | undefined,
  ) {
    if (!analysis.chain) throw new EditRefused(`${MANIFEST} has a mistake in it. Mend that in the text first.`);
    this.homes = analysis.chain.main.files.flatMap(({ path, documents = [] }) =>
      documents.map((root, index) => ({ file: path, root, document: documents.length > 1 ? index : undefined })),
    );
  }

  apply(edit: PackEdit): void {
    const { path } = edit;
    if (edit.op === 'revert') return this.patch(path, (writer) => writer.reversion(path));
    if (MANIFEST_KEYS.includes(path[0] as string)) return this.inManifest(edit);
    const id = path.slice(0, 2);
    const own = this.added.get(id.join('.')) ?? this.homes.find(({ root }) => nodeAt(root, id));
    const isOfBase = nodeIn(baseOf(this.analysis), id) !== undefined;
    if (path[0] === 'messages' && (own || isOfBase)) return this.inPool(edit, isOfBase);
    if (own) return this.inOwn(own, edit);
    if (isOfBase || this.homes.some(({ root }) => nodeAt(root, ['patch', ...id])))
      return this.patch(path, (writer) => writer.editsFor(edit));
    if (edit.op !== 'remove') this.write(this.newHome(edit), [edit]);
  }

  finish(): Map<string, string | null> {
    for (const file of this.queued.keys()) this.textOf(file);
    return this.texts;
  }

  private textOf(file: string): string {
    const old = this.textBeforeQueue(file);
    const edits = this.queued.get(file) ?? [];
    this.queued.delete(file);
    const text = edits.length > 0 ? editYaml(old, edits).text : old;
    if (text !== old) this.texts.set(file, text);
    return text;
  }

  private textBeforeQueue(file: string): string {
    const text = this.texts.has(file) ? this.texts.get(file) : this.read(file);
    // A new file begins as pack.yaml does, with the line that names its schema, and so has its line ends too.
    const schemaLine = file.includes('/')
      ? undefined
      : /^# yaml-language-server:.*\r?\n/.exec(this.read(MANIFEST) ?? '');
    return text ?? schemaLine?.[0] ?? '';
  }

  private write({ file, document }: Home, edits: readonly YamlEdit[]): void {
    for (const edit of edits) {
      const placed = { ...edit, document };
      const plain =
        shortFormDepth(edit.path.slice(Number(edit.path[0] === 'patch'))) < 0
          ? [placed]
          : forShortForm(this.textOf(file), placed);
      if (!this.queued.has(file)) this.queued.set(file, []);
      this.queued.get(file)!.push(...plain);
    }
  }

  /** A new key goes with the others, ahead of the sections. */
  private inManifest(edit: YamlEdit): void {
    const home =
      this.homes.find(({ root, file }) => file === MANIFEST && root!.has(edit.path[0] as string)) ?? this.homes[0]!;
    const keys = [...home.root!.pairs.keys()];
    const rank = MANIFEST_KEYS.indexOf(edit.path[0] as string);
    const before = keys.slice(keys.findLastIndex((key) => MANIFEST_KEYS.slice(0, rank).includes(key)) + 1);
    this.write(home, [edit.op === 'set' ? { ...edit, before } : edit]);
  }

  /** A section goes with its last id, and so does a file that was named after that. */
  private inOwn(home: Home, edit: YamlEdit): void {
    const { path } = edit;
    this.write(home, [edit]);
    if (edit.op === 'rename' && path.length === 2) this.added.set(`${path[0]}.${edit.to}`, home);
    if (edit.op !== 'remove' || path.length !== 2 || home.document !== undefined) return;
    if (writtenAt(this.textOf(home.file), path).size > 0) return;
    this.write(home, [{ op: 'remove', path: path.slice(0, 1) }]);
    if (isNamedAfter(home.file, path[1]) && writtenAt(this.textOf(home.file), []).size === 0)
      this.texts.set(home.file, null);
  }

  private newHome({ path, file }: YamlEdit & { file?: string }): Home {
    const section = path[0] as string;
    const shared = this.homes.filter(
      (home) => home.root!.has(section) && !isNamedAfter(home.file, home.root!.get(section).pairs.keys().next().value),
    );
    const home = file === undefined ? shared.at(-1) : shared.find((each) => each.file === file);
    const found = home ?? { file: file ?? `${section}.yaml` };
    this.added.set(path.slice(0, 2).join('.'), found);
    return found;
  }

  /** In the file whose patch comes nearest to the path. */
  private patch(path: Path, editsOf: (writer: PatchWriter) => YamlEdit[]): void {
    const whole = ['patch', ...path];
    let home = this.homes[0]!;
    for (let depth = 1; depth <= whole.length; depth++)
      home = this.homes.findLast(({ root }) => nodeAt(root, whole.slice(0, depth))) ?? home;
    this.write(home, editsOf(new PatchWriter(this.textOf(home.file), baseOf(this.analysis))));
  }

  /** Pools of messages with one id are joined: the base's lines come first, and then those of each file. */
  private inPool(edit: YamlEdit, isOfBase: boolean): void {
    const id = edit.path.slice(0, 2);
    const added = this.added.get(id.join('.'));
    const homes = this.homes.filter(({ root }) => nodeAt(root, id));
    const inBase = (part: YamlEdit): void => this.patch(id, (writer) => writer.editsFor(part));
    const index = edit.path.findLast((key) => typeof key === 'number');
    if (edit.op === 'insert') {
      const home = added ?? homes.at(-1) ?? this.newHome(edit);
      const mode = home.root && nodeAt(home.root, id) && modeOf(nodeAt(home.root, id)!)?.[0];
      const isAlone = !isOfBase && homes.length === 1;
      return this.write(home, [{ ...edit, path: mode ? [...id, mode] : id, index: isAlone ? edit.index : undefined }]);
    }
    if (index === undefined) {
      const [first, ...others] = added ? [...homes, added] : homes;
      if (isOfBase) inBase(edit);
      else this.inOwn(first!, edit);
      // The whole pool has been given or removed, so the other files keep no lines.
      if (edit.op !== 'rename')
        for (const home of isOfBase && first ? [first, ...others] : others)
          this.inOwn(home, { op: 'remove', path: id });
      return;
    }
    let from = linesOf(nodeIn(this.analysis.content!.sections, id)!);
    for (const home of homes.toReversed()) {
      const pool = nodeAt(home.root, id)!;
      from -= linesOf(pool);
      if (index < from) continue;
      const path = [...id, ...((modeOf(pool)?.slice(0, 1) as string[] | undefined) ?? []), index - from];
      if (edit.op === 'remove' && linesOf(pool) === 1) return this.inOwn(home, { op: 'remove', path: id });
      return this.write(home, [
        edit.op === 'move' ? { ...edit, path, to: (edit.to as number) - from } : { ...edit, path },
      ]);
    }
    const base = this.homes.map(({ root }) => nodeAt(root, ['patch', ...id])).findLast((pool) => pool && modeOf(pool));
    const mode = modeOf(base ?? nodeIn(baseOf(this.analysis), id)!)?.[0];
    inBase({ ...edit, path: mode ? [...id, mode, index] : [...id, index] });
  }
}

/**
 * Gives the new text of each file that changes, or null for one that is to go. `read` gives one of the pack's own files
 * by its path inside the pack, as it was analysed but with its own line ends. Throws EditRefused.
 */
export function editPack(
  analysis: AnalysedPack,
  read: (path: string) => string | undefined,
  edits: readonly PackEdit[],
): Map<string, string | null> {
  const editor = new PackEditor(analysis, read);
  for (const edit of edits) editor.apply(edit);
  return editor.finish();
}
