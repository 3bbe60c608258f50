import type { Diagnostic } from '@turnwright/engine/base/diagnostic';
import { isEnglish } from '@turnwright/engine/base/language-tags';
import { Problems } from '@turnwright/engine/base/problems';
import { UsageError } from '@turnwright/engine/base/usage-error';
import { LOCALES } from '@turnwright/engine/base/pack-files';
import { listLocales } from '@turnwright/engine/load/locales';
import { isHeader, keyOfEntry, readPo, type PoEntry } from '@turnwright/engine/load/po';
import type { Source } from '@turnwright/engine/load/source';
import type { TranslatedPack } from '@turnwright/engine/model/language';
import type { Pack } from '@turnwright/engine/model/pack';
import { isEngineWord, wordIdOf } from '@turnwright/engine/translation/catalogue';
import { engineMessages, gatherMessages, type Message } from '@turnwright/engine/translation/gather';
import { engineCatalogues } from '@turnwright/engine/translation/languages';
import { mergeEntries } from './merge';
import { headingFor, Notes } from './notes';
import { poText } from './po-text';

export interface CatalogueRequest {
  /** Where the pack was loaded from. */
  source: Source;
  /** Without one, the template is made. */
  tag?: string;
  /** For a mod: whether to list the text of the packs that it extends as well. */
  all?: boolean;
}

export interface CatalogueUpdate {
  /** Inside the pack. */
  path: string;
  isNew: boolean;
  /** Absent if the file is up to date, or if there are `diagnostics`. */
  text?: string;
  /** Without the header. */
  entries: PoEntry[];
  /** What keeps the file from being read whole. */
  diagnostics: Diagnostic[];
}

function newHeader(pack: Pack, tag: string | undefined): PoEntry {
  const fields = {
    'Project-Id-Version': pack.id,
    'PO-Revision-Date': '',
    'Last-Translator': '',
    'Language-Team': '',
    Language: tag?.replaceAll('-', '_') ?? '',
    'MIME-Version': '1.0',
    'Content-Type': 'text/plain; charset=UTF-8',
    'Content-Transfer-Encoding': '8bit',
  };
  const translation = Object.entries(fields)
    .map(([name, value]) => `${name}: ${value}\n`)
    .join('');
  return { context: '', source: '', translation, flags: [], remarks: headingFor(tag), notes: [], files: [] };
}

/** A file that was begun from the template learns its language. */
function updatedHeader(old: PoEntry, tag: string | undefined): PoEntry {
  const named = old.translation.replace(/^Language: *$/m, `Language: ${tag?.replaceAll('-', '_') ?? ''}`);
  const lacking = /charset=/i.test(named) ? '' : 'Content-Type: text/plain; charset=UTF-8\n';
  return { ...old, translation: named.replace(/[^\n]$/, '$&\n') + lacking, remarks: headingFor(tag, old.remarks) };
}

function refuseIfFilledIn(path: string, entries: readonly PoEntry[]): void {
  if (entries.every(({ translation }) => translation.trim() === '')) return;
  const help = `Rename it after its language, as in ${LOCALES}/de.po, and run this again.`;
  throw new UsageError(`${path} has translations in it, which a new template would lose.`, help);
}

/** A mod with content lists only its own text, unless its file has begun on that of the packs before it. */
function messagesFor(
  pack: Pack,
  own: TranslatedPack,
  tag: string | undefined,
  old: readonly PoEntry[],
  all: boolean,
): Message[] {
  const { packs, original } = pack.translations;
  const held = new Set(old.filter(({ isObsolete }) => !isObsolete).map(keyOfEntry));
  const isOwn = ({ file }: Message): boolean => file?.folder === own.info.folder;
  const gathered = gatherMessages(packs, pack.program);
  const isWhole =
    all || own.isBare || own === packs[0] || gathered.some((each) => !isOwn(each) && held.has(keyOfEntry(each)));
  const lines = gathered.filter(
    (each) =>
      (isWhole || isOwn(each)) &&
      (tag !== (each.phrases[0]?.dialect.language ?? original) || held.has(keyOfEntry(each))),
  );
  const contexts = new Set(old.filter(isEngineWord).map(({ context }) => context));
  const given = tag ? engineCatalogues(pack.translations, tag) : [];
  const isLacking = (word: Message): boolean =>
    !tag || !(isEnglish(tag) || given.some((catalogue) => catalogue.word(wordIdOf(word))));
  return [...lines, ...engineMessages().filter((word) => contexts.has(word.context) || (isWhole && isLacking(word)))];
}

/** Brings a .po file of the pack that was asked for up to date, losing nothing of a translator's. Throws a UsageError. */
export function updateCatalogue(pack: Pack, { source, tag, all = false }: CatalogueRequest): CatalogueUpdate {
  const { packs } = pack.translations;
  const own = packs.find(({ info }) => info.folder === pack.folder)!;
  const fallback = `${LOCALES}/${tag === undefined ? `${pack.id}.pot` : `${tag}.po`}`;
  const locale = tag
    ? own.locales().find((each) => each.tag === tag)
    : listLocales(source, pack.folder, (each) => each === fallback)[0];
  const path = locale?.path ?? fallback;
  const problems = new Problems();
  const file = locale?.read(problems);
  const before = file && readPo(file, problems);
  const header = before?.entries.find((entry) => isHeader(entry) && !entry.isObsolete);
  const old = before?.entries.filter((entry) => entry !== header) ?? [];
  if (!tag) refuseIfFilledIn(path, old);

  const notes = new Notes(pack.program.model);
  const paths = new Map(
    packs.flatMap((each) =>
      each.files.map(({ path, file }) => [file.path, each === own ? path : `${each.info.id}/${path}`] as const),
    ),
  );
  const fresh = messagesFor(pack, own, tag, old, all).map((message): PoEntry => {
    const { context, source, file } = message;
    const files = file && paths.has(file.path) ? [paths.get(file.path)!] : [];
    return { context, source, translation: '', flags: [], remarks: [], notes: notes.of(message), files };
  });
  const entries = mergeEntries(fresh, old);
  const text = poText([header ? updatedHeader(header, tag) : newHeader(pack, tag), ...entries], before?.leftovers);
  const diagnostics = problems.list();
  // What an editor has wrapped or ended its lines with is no change.
  const isLeft = diagnostics.length > 0 || (before && poText(before.entries, before.leftovers) === text);
  return { path, isNew: !locale, text: isLeft ? undefined : text, entries, diagnostics };
}
