import type { Diagnostic } from '../base/diagnostic';
import { isEnglish } from '../base/language-tags';
import { Problems } from '../base/problems';
import { LOCALES } from '../base/pack-files';
import { isHeader, keyOfEntry, readPo, type PoEntry } from '../load/po';
import type { TranslatedPack } from '../model/language';
import type { Pack } from '../model/pack';
import type { WordId } from '../model/words';
import { ENGINE_MARK, isEngineWord } from './catalogue';
import { engineMessages, gatherMessages, type Message } from './gather';
import { builtInWord } from './language';
import { mergeEntries } from './merge';
import { headingFor, Notes } from './notes';

export interface CatalogueUpdate {
  /** Inside the pack. */
  path: string;
  /** Each begins with the header. `before` is absent if there is no file yet. */
  before?: PoEntry[];
  after: PoEntry[];
  /** What keeps the file from being read whole. With any, it must not be written. */
  diagnostics: Diagnostic[];
}

export const wordIdOf = ({ context }: Message): WordId => context.slice(ENGINE_MARK.length) as WordId;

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
  return { context: '', source: '', translation, flags: [], remarks: headingFor(tag ?? 'en'), notes: [], files: [] };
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
  const isLacking = (word: Message): boolean => !tag || !(isEnglish(tag) || builtInWord(tag, wordIdOf(word)));
  return [...lines, ...engineMessages().filter((word) => contexts.has(word.context) || (isWhole && isLacking(word)))];
}

/** Today's entries for the .po file of the pack that was asked for. Without a tag, those of a template. */
export function updateCatalogue(pack: Pack, tag: string | undefined, all = false): CatalogueUpdate {
  const { packs } = pack.translations;
  const own = packs.find(({ info }) => info.folder === pack.folder)!;
  const locale = tag === undefined ? undefined : own.locales().find((each) => each.tag === tag);
  const problems = new Problems();
  const file = locale?.read(problems);
  const before = file && readPo(file, problems);
  const old = before?.filter((entry) => !isHeader(entry)) ?? [];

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
  return {
    path: locale?.path ?? `${LOCALES}/${tag === undefined ? `${pack.id}.pot` : `${tag}.po`}`,
    before,
    after: [before?.find(isHeader) ?? newHeader(pack, tag), ...mergeEntries(fresh, old)],
    diagnostics: problems.list(),
  };
}
