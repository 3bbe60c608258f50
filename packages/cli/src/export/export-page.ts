import {
  checkTranslations,
  quote,
  languageOf,
  languagesOf,
  UsageError,
  type Diagnostic,
  type Language,
  type Pack,
  type PluginImporter,
} from '@turnwright/engine';
import { bundlePack } from '@turnwright/engine/load-pack';
import type { PlayBundle } from '@turnwright/engine/load/bundle';
import { createHash } from 'node:crypto';
import { diskSource } from '../host/disk-source';
import { contentFolder } from '../host/installation';
import { requireTag } from '../host/language';
import { loadNoting, type LoadOptions } from '../host/load';
import { Reads } from '../host/reads';
import { dataOfPage, pageHtml } from './html';

export interface ExportOptions extends Pick<LoadOptions, 'with' | 'allowPlugins' | 'source'> {
  /** The language that the page opens in, in place of the player's own. */
  lang?: string;
  /** What players' saves are kept under. */
  key?: string;
  /** The text of the page that this one takes over from, and whose key it keeps. */
  replaces?: string;
}

export interface ExportResult {
  /** There unless one of the diagnostics is an error. */
  page?: { html: string; key: string; title: string };
  diagnostics: Diagnostic[];
}

/**
 * A key must outlast edits, so content has no part in it. Many people's first game is `my-game`, so a pack that names no
 * author is told from others by where it is kept.
 */
function keyOf({ id, title, authors, folder }: Pack, bundle: PlayBundle, replaces = ''): string {
  const earlier = dataOfPage(replaces);
  if (earlier?.bundle?.main === bundle.main) return earlier.key;
  const owner = authors.length > 0 || folder.startsWith(contentFolder) ? authors : folder;
  const identity = JSON.stringify([id, title, owner]);
  return `${id}-${createHash('sha256').update(identity).digest('hex').slice(0, 12)}`;
}

function openingLanguage(pack: Pack, lang: string | undefined): Language {
  if (lang === undefined) return languageOf(pack);
  const tag = requireTag(lang);
  const language = languageOf(pack, [tag]);
  if (language.tag.split('-')[0] === tag.split('-')[0]) return language;
  const tags = languagesOf(pack).map((each) => each.tag);
  throw new UsageError(`This game has no translation into ${quote(tag)}.`, `It has ${tags.join(', ')}.`);
}

/** `exportPage`, which notes in `reads` what it reads from the disk. */
export async function exportNoting(reference: string, options: ExportOptions, reads: Reads): Promise<ExportResult> {
  if (options.key !== undefined && !/^[\w.-]{1,100}$/.test(options.key))
    throw new UsageError(
      'That cannot be a key.',
      'Use up to 100 digits, letters from a to z, and the signs _ . and -.',
    );
  const source = options.source ?? reads.through(diskSource);
  const plugins: string[] = [];
  const importPlugin: PluginImporter = async (request) =>
    (await import('./page-plugin')).importForPage(source, request, (code) => plugins.push(code));
  const loading = {
    with: options.with,
    source,
    importPlugin: options.allowPlugins === true ? importPlugin : undefined,
  };
  const { pack, diagnostics } = await loadNoting(reference, loading, reads);
  if (pack) diagnostics.push(...checkTranslations(pack));
  if (!pack || diagnostics.some(({ severity }) => severity === 'error')) return { diagnostics };

  const language = openingLanguage(pack, options.lang);
  const bundle = bundlePack(pack, reference, loading);
  const key = options.key ?? keyOf(pack, bundle, options.replaces);
  const html = pageHtml({ pack, language, plugins, data: { key, lang: options.lang && language.tag, bundle } });
  return { page: { html, key, title: pack.title }, diagnostics };
}

/** A game as one web page. Problems in content are diagnostics; a pack that is not there is a UsageError. */
export function exportPage(reference: string, options: ExportOptions = {}): Promise<ExportResult> {
  return exportNoting(reference, options, new Reads());
}
