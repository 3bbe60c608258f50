import type { Loader } from '@turnwright/lsp';
import type { PackFlags } from '../../flags';
import { diskSource } from '../disk-source';
import { pluginImporter } from '../load';

export function loaderFor(flags: PackFlags): Loader {
  return { source: diskSource, with: flags.with, pluginImporter: (source) => pluginImporter(source, flags) };
}
