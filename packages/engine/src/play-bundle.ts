import type { Node } from './base/node';
import { SourceFile } from './base/span';
import { grid } from './grid';
import { authorsSections, dropSections, linkForPlay } from './link-checked';
import { bundlePack, bundleReader, type PackBundle } from './load/bundle';
import type { PluginImporter } from './load/plugins';
import type { PackReader, ParsedFile } from './load/reader';
import type { Pack } from './model/pack';

/** A game with only what play needs, as plain data. */
export interface PlayBundle extends PackBundle {
  /** That of the whole pack, so that saves and recordings from both agree. */
  hash: string;
  /** The ids of the plugins that it uses. */
  plugins: string[];
}

/** The file with spaces in place of all but its values and the signs between them, so that every place stays true. */
function blanked({ file, documents }: ParsedFile, dropped: readonly Node[]): SourceFile {
  const isValue = new Uint8Array(file.text.length);
  const mark = (node: Node): void => {
    // The line that opens a block of text may end in a comment.
    const isBlock = node.style === 'literal' || node.style === 'folded';
    if (node.kind === 'scalar') isValue.fill(1, isBlock ? file.text.indexOf('\n', node.start) : node.start, node.end);
    for (const each of [...(node.key ? [node.key] : []), ...node.items, ...node.pairs.values()]) mark(each);
  };
  documents!.forEach(mark);
  let isComment = false;
  const text = file.text.replace(/[^]/g, (sign, at: number) => {
    isComment = sign !== '\n' && !isValue[at] && (isComment || sign === '#');
    const isDropped = dropped.some(({ head, end }) => at >= head.start && at < end);
    return isValue[at] || sign === '\n' || !(isComment || isDropped) ? sign : ' ';
  });
  return new SourceFile(file.path, text, file.folder);
}

/** Takes out the comments, and the sections that serve the author. A pack's tests would give its endings away. */
function forPlayers(parsed: ParsedFile, sections: readonly string[]): ParsedFile[] {
  const documents = parsed.documents!;
  const dropped = dropSections(documents, sections);
  return documents.some(({ pairs }) => pairs.size > 0) ? [{ ...parsed, file: blanked(parsed, dropped) }] : [];
}

/** Bundles the pack that was loaded from this reader, reference and mods. */
export function bundleForPlay(pack: Pack, reader: PackReader, reference: string, mods?: readonly string[]): PlayBundle {
  const sections = authorsSections(pack);
  const files: PackReader['files'] = (...args) => reader.files(...args).flatMap((file) => forPlayers(file, sections));
  const plugins = pack.vocabulary.plugins.map(({ plugin }) => plugin.id);
  return { ...bundlePack({ ...reader, files }, reference, mods), hash: pack.hash, plugins };
}

/** Links a bundle. It was checked as it was made, so only a plugin that behaves otherwise here can make this throw. */
export async function openBundle(bundle: PlayBundle, importPlugin?: PluginImporter): Promise<Pack> {
  const options = { with: bundle.with, plugins: [grid], importPlugin, hash: bundle.hash };
  const { pack, diagnostics } = await linkForPlay(bundleReader(bundle), bundle.main, options);
  if (pack) return pack;
  const { file, line, message } = diagnostics.find(({ severity }) => severity === 'error')!;
  throw new Error(`${file}:${line}: ${message}`);
}
