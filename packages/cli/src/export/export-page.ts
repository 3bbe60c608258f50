import { pageOf, type ExportResult } from '@turnwright/authoring/export/page';
import type { PluginImporter } from '@turnwright/engine';
import { diskSource } from '../host/disk-source';
import { builtFile } from '../host/installation';
import { requireTag } from '../host/language';
import { loadNoting, type LoadOptions } from '../host/load';
import { Reads } from '../host/reads';

export type { ExportResult };

export interface ExportOptions extends Pick<LoadOptions, 'with' | 'allowPlugins' | 'source'> {
  /** The language that the page opens in, in place of the player's own. */
  lang?: string;
  /** What players' saves are kept under. */
  key?: string;
  /** The text of the page that this one takes over from. */
  replaces?: string;
  /** The full id of the scene that its games begin at. */
  start?: string;
  /** Whether pictures, sounds and fonts are given as `page.files`, to stand beside the page, and are not inside it. */
  filesBeside?: boolean;
}

/** `exportPage`, which notes in `reads` what it reads from the disk. */
export async function exportNoting(reference: string, options: ExportOptions, reads: Reads): Promise<ExportResult> {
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
  if (!pack) return { diagnostics };
  const lang = options.lang === undefined ? undefined : requireTag(options.lang);
  const result = await pageOf(pack, { ...options, source, reference, lang, plugins, built: builtFile });
  return { ...result, diagnostics: [...diagnostics, ...result.diagnostics] };
}

/** A game as one web page. Problems in content are diagnostics; a pack that is not there is a UsageError. */
export function exportPage(reference: string, options: ExportOptions = {}): Promise<ExportResult> {
  return exportNoting(reference, options, new Reads());
}
