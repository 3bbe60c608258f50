import { fallbacksOf } from '../base/language-tags';
import type { Node } from '../base/node';
import { Problems } from '../base/problems';
import type { LocaleFile } from '../model/language';
import { ENGINE_MARK, ENGINE_WORDS, type WordId } from '../model/words';
import { TERMINAL_WORDS } from '../model/words/terminal';
import type { BundledFile, BundledLocale, BundledWords, PlayBundle } from './bundle';
import { readChain } from './chain';
import { isHeader, isUsable } from './po';
import type { PackReader, ParsedFile } from './reader';
import { toTreeData } from './tree-data';

/** Takes sections out of a file's documents, with their patches, and gives them. */
function dropSections(documents: readonly Node[], sections: readonly string[]): Node[] {
  return [...documents, ...documents.map((each) => each.get('patch'))].flatMap(({ pairs }) => {
    const found = sections.flatMap((name) => pairs.get(name) ?? []);
    for (const { name } of found) (pairs as Map<string, Node>).delete(name);
    return found;
  });
}

/** The file with spaces in place of all but its values and the signs between them, so that every place stays true. */
function blanked({ file, documents }: ParsedFile, dropped: readonly Node[]): string {
  const isValue = new Uint8Array(file.text.length);
  const mark = (node: Node): void => {
    // The line that opens a block of text may end in a comment.
    const isBlock = node.style === 'literal' || node.style === 'folded';
    if (node.kind === 'scalar') isValue.fill(1, isBlock ? file.text.indexOf('\n', node.start) : node.start, node.end);
    for (const each of [...(node.key ? [node.key] : []), ...node.items, ...node.pairs.values()]) mark(each);
  };
  documents!.forEach(mark);
  let isComment = false;
  return file.text.replace(/[^]/g, (sign, at: number) => {
    isComment = sign !== '\n' && !isValue[at] && (isComment || sign === '#');
    const isDropped = dropped.some(({ head, end }) => at >= head.start && at < end);
    return isValue[at] || sign === '\n' || !(isComment || isDropped) ? sign : ' ';
  });
}

/** Takes out the comments, and the sections that serve the author. A pack's tests would give its endings away. */
function forPlayers(parsed: ParsedFile, unplayed: readonly string[]): BundledFile[] {
  const documents = parsed.documents!;
  const dropped = dropSections(documents, unplayed);
  if (documents.every(({ pairs }) => pairs.size === 0)) return [];
  return [{ path: parsed.path, text: blanked(parsed, dropped), tree: toTreeData(documents) }];
}

/** Only what play reads of a .po file: no comments, no obsolete entries, and no fuzzy translations. */
function compacted({ path, tag, entries }: LocaleFile): BundledLocale[] {
  if (!tag) return [];
  const live = entries().filter((entry) => !entry.isObsolete && !isHeader(entry));
  return [
    {
      path,
      tag,
      entries: live.map((entry) => [entry.context, entry.source, isUsable(entry) ? entry.translation : '']),
    },
  ];
}

function wordsOf(locale: LocaleFile, isForTerminal: boolean): BundledWords {
  const words: BundledWords = {};
  for (const entry of locale.entries()) {
    const id = entry.context.slice(ENGINE_MARK.length) as WordId;
    const isCurrent = !entry.isObsolete && entry.source === ENGINE_WORDS[id] && isUsable(entry);
    if (isCurrent && (isForTerminal || !(id in TERMINAL_WORDS))) words[id] = entry.translation;
  }
  return words;
}

/** The files of a pack that has loaded without errors, less the `unplayed` sections. */
export function makeBundle(
  reader: PackReader,
  reference: string,
  mods: readonly string[],
  unplayed: readonly string[],
  languages: readonly string[],
  isForTerminal: boolean,
): Omit<PlayBundle, 'hash' | 'plugins'> {
  const chain = readChain(reader, reference, mods, new Problems())!;
  const names = new Map<string, string>();
  for (const [index, { info }] of chain.packs.entries())
    names.set(info.folder, [...names.values()].includes(info.id) ? `${info.id}.${index}` : info.id);
  const nameOf = (name: string, from?: string): string => names.get(reader.find(name, from)!)!;
  const packs = chain.packs.map(({ info: { folder }, bases, files }) => ({
    folder: names.get(folder)!,
    bases: Object.fromEntries(bases.map(({ string }) => [string!, nameOf(string!, folder)])),
    files: files.flatMap((file) => forPlayers(file, unplayed)),
    locales: reader.locales(folder).flatMap(compacted),
  }));
  const tags = languages.flatMap(fallbacksOf);
  const wanted = reader.engineLocales.filter(({ tag }) => tags.includes(tag!));
  const engineWords = Object.fromEntries(wanted.map((locale) => [locale.tag!, wordsOf(locale, isForTerminal)]));
  return { main: nameOf(reference), with: mods.map((mod) => nameOf(mod)), packs, engineWords };
}
