import type { Loader } from '@turnwright/lsp';
import type { PackFlags } from '../../flags';
import { diskSource } from '../disk-source';

const importPlugin: Loader['importPlugin'] = async (source, request) =>
  (await import('../plugins/import-plugin')).importPlugin(source, request);

export function loaderFor(flags: PackFlags): Loader {
  return { source: diskSource, with: flags.with, importPlugin: flags.allowPlugins === true ? importPlugin : undefined };
}
