import type { Diagnostic } from '../base/diagnostic';
import type { Node } from '../base/node';
import type { Problems } from '../base/problems';
import { quote } from '../base/words';
import type { Plugin } from '../model/plugin';
import type { PluginUse } from '../model/vocabulary';
import type { Chain } from './chain';

/** A plugin file that a pack asks for. */
export interface PluginRequest {
  /** The pack's folder, and the file's path inside it. */
  folder: string;
  path: string;
}

export interface ImportedPlugin {
  /** Absent if the file could not be loaded; `diagnostics` then says why. */
  plugin?: Plugin;
  diagnostics?: Diagnostic[];
  /** The code, for the hash of the content. */
  code?: string;
}

export type PluginImporter = (request: PluginRequest) => Promise<ImportedPlugin>;

export interface FoundPlugins {
  uses: PluginUse[];
  code: string[];
  diagnostics: Diagnostic[];
  /** Without all of its plugins, a pack would seem full of unknown keys. */
  complete: boolean;
}

async function importFile(
  node: Node,
  folder: string,
  importer: PluginImporter | undefined,
  problems: Problems,
): Promise<ImportedPlugin> {
  const path = node.text.replaceAll('\\', '/').replace(/^(\.\/)+/, '');
  if (/^\/|^[a-z]:|(^|\/)\.\.(\/|$)/i.test(path)) {
    problems.error(
      'unknown-plugin',
      node,
      `${quote(node.text)} is outside the pack's folder.`,
      'Move the plugin into the pack, and write its path from there, as in `./weather.ts`.',
    );
  } else if (!importer) {
    const message = `${quote(node.text)} is code, which could do anything that you can on this computer, so it was not run.`;
    problems.error(
      'plugins-not-allowed',
      node,
      message,
      'If you trust this pack, run the command again with `--allow-plugins`.',
    );
  } else {
    try {
      return await importer({ folder, path });
    } catch (error) {
      const reason = error instanceof Error ? error.message : String(error);
      problems.error(
        'plugin-error',
        node,
        `The plugin ${quote(node.text)} could not be loaded: ${reason}`,
        'Mend the plugin, or take it out of `plugins`.',
      );
    }
  }
  return {};
}

/** Finds the plugins that the packs list: those known by id, and files of their own. */
export async function findPlugins(
  chain: Chain,
  known: readonly Plugin[],
  importer: PluginImporter | undefined,
  problems: Problems,
): Promise<FoundPlugins> {
  const found: FoundPlugins = { uses: [], code: [], diagnostics: [], complete: true };
  const seen = new Set<string>();
  for (const { header, info } of chain.packs) {
    found.complete &&= header.get('plugins').kind !== 'broken';
    for (const node of header.get('plugins').items) {
      const isFile = /\.[cm]?[jt]s$/.test(node.text);
      const key = isFile ? `${info.folder}/${node.text}` : node.text;
      if (seen.has(key)) continue;
      seen.add(key);
      const imported = isFile
        ? await importFile(node, info.folder, importer, problems)
        : { plugin: known.find(({ id }) => id === node.text) };
      if (!isFile && !imported.plugin && node.usable) {
        const help = problems.suggest(
          node.text,
          known.map(({ id }) => id),
          "For a plugin of the pack's own, write the path of its .ts or .js file.",
        );
        problems.error('unknown-plugin', node, `There is no plugin called ${quote(node.text)}.`, help);
      }
      if (imported.plugin) found.uses.push({ plugin: imported.plugin, at: node });
      else found.complete = false;
      found.code.push(imported.code ?? '');
      found.diagnostics.push(...(imported.diagnostics ?? []));
    }
  }
  return found;
}
