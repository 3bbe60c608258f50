import { checkTranslations, languageOf, languagesOf, quote, UsageError } from '@turnwright/engine';
import type { Diagnostic, Language, Pack, Source } from '@turnwright/engine';
import { bundlePack } from '@turnwright/engine/load-pack';
import { prepare } from '@turnwright/engine/runtime/setup';
import { gatherFiles } from '../files/gather';
import { pageHtml, type BuiltFiles } from './html';
import { checkKey, derivedKey } from './key';
import { placeFiles } from './page-files';
import { replacedPage, type ReplacedPage } from './replaced';

export interface PageOptions {
  /** What the pack was loaded from, and with. The reference is the pack's folder if it is not given. */
  source: Source;
  reference?: string;
  with?: readonly string[];
  built: BuiltFiles;
  /** The code of each of the pack's plugin files, built for a browser. */
  plugins?: readonly string[];
  /** The tag of the language that the page opens in, in place of the player's own. */
  lang?: string;
  /** What players' saves are kept under, in place of the pack's own `key`. */
  key?: string;
  /** The text of the page that this one takes over from. */
  replaces?: string;
  /** The full id of the scene that its games begin at. Their saves and scores are kept apart from the whole game's. */
  start?: string;
  /** Whether pictures, sounds and fonts stand beside the page, as in a zip, and not inside it. */
  filesBeside?: boolean;
}

export interface ExportResult {
  /** There unless one of the diagnostics is an error. */
  page?: {
    html: string;
    key: string;
    title: string;
    /** With `filesBeside`, the files by their paths from the page. */
    files: ReadonlyMap<string, Uint8Array>;
  };
  diagnostics: Diagnostic[];
  /** What becomes of the players of the page in `replaces`, if that is an exported page. */
  replaced?: ReplacedPage;
}

function openingLanguage(pack: Pack, tag: string | undefined): Language {
  if (tag === undefined) return languageOf(pack);
  const language = languageOf(pack, [tag]);
  if (language.tag.split('-')[0] === tag.split('-')[0]) return language;
  const tags = languagesOf(pack).map((each) => each.tag);
  throw new UsageError(`This game has no translation into ${quote(tag)}.`, `It has ${tags.join(', ')}.`);
}

/** A loaded pack as one web page. The diagnostics are those of its translations and its files. A bad option is a UsageError. */
export async function pageOf(pack: Pack, options: PageOptions): Promise<ExportResult> {
  const { source, reference = pack.folder, built, plugins = [], start } = options;
  if (options.key !== undefined) checkKey(options.key);
  prepare(pack.program, { start });
  const gathered = gatherFiles(pack, source);
  const diagnostics = [...checkTranslations(pack), ...gathered.diagnostics];
  if (diagnostics.some(({ severity }) => severity === 'error')) return { diagnostics };

  const language = openingLanguage(pack, options.lang);
  const bundle = bundlePack(pack, reference, options);
  const chosen = options.key ?? pack.key;
  const replaced = await replacedPage(options.replaces ?? '', pack, chosen);
  const key = chosen ?? (replaced?.isSameGame ? replaced.key : derivedKey(pack, source));
  const files = placeFiles(pack, gathered, options.filesBeside ?? false);
  const data = { key, start, lang: options.lang && language.tag, bundle, files: files.addresses };
  const html = pageHtml({ pack, language, built, plugins, files, data });
  return { page: { html, key, title: pack.title, files: files.beside }, diagnostics, ...(replaced && { replaced }) };
}
