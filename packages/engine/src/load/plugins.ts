import { fromPlugin, type AnyCode } from '../base/codes';
import type { Severity } from '../base/diagnostic';
import type { Node } from '../base/node';
import { roleOfName } from '../base/pack-files';
import type { Problems } from '../base/problems';
import { SourceFile, type Span } from '../base/span';
import { cleanText, quote } from '../base/words';
import type { PackOutline } from '../model/outline';
import type { Plugin } from '../model/plugin';
import { reasonOf, type TracedUse } from '../model/plugin-code';
import type { Chain } from './chain';
import type { Flaw } from './plugin-shape';

/** A plugin file that a pack asks for. */
export interface PluginRequest {
  /** The pack's folder, and the file's path inside it. */
  folder: string;
  path: string;
  /**
   * What that pack declares, without its mods, for a check of types; undefined where errors in the pack hide it. Given
   * the plugin, it has the plugin's own kinds too.
   */
  outline(plugin?: unknown): PackOutline | undefined;
}

/** A stretch of a file of code: the file's name for people, its whole text, and two offsets. */
export interface CodePlace {
  file: string;
  /** Inside the pack. */
  path?: string;
  text: string;
  start: number;
  end: number;
}

export interface ImportedPlugin {
  /** What the file exports, which the engine checks. It is not looked at if one of the problems is an error. */
  plugin?: unknown;
  /** Where it is exported. */
  at?: CodePlace;
  /** One without a place is shown where the pack names the plugin. */
  problems?: { severity: Severity; code: AnyCode; message: string; help: string; at?: CodePlace }[];
  /** The code, for the hash of the content. */
  code?: string;
  /** Where in the plugin's files an error was thrown. */
  trace?(error: unknown): CodePlace | undefined;
}

export type PluginImporter = (request: PluginRequest) => Promise<ImportedPlugin>;

export interface FoundPlugins {
  uses: TracedUse[];
  code: string[];
  /** Without all of its plugins, a pack would seem full of unknown keys. */
  complete: boolean;
}

export interface PluginSupply {
  /** Those that can be asked for by id. */
  known: readonly Plugin[];
  importer: PluginImporter | undefined;
  /** Without it, the plugins are taken to be sound. */
  flawsIn?(plugin: unknown): Flaw[];
  outline?(folder: string, plugins: readonly Plugin[]): PackOutline | undefined;
}

/** `named` is where the pack names the plugin. */
function spanOf({ file, path, text, start, end }: CodePlace, named: Node): Span {
  return { file: new SourceFile(file, text, named.file.folder, path), start, end };
}

/** An object does not know where it was written, so this goes by the word as a quoted name, or else as a key. */
function placeOfWord(word: string, exported: CodePlace): CodePlace {
  if (!/^[\w -]+$/.test(word)) return exported;
  const find = (pattern: string, from: number): number | undefined =>
    Object.assign(new RegExp(pattern, 'g'), { lastIndex: from }).exec(exported.text)?.index;
  const asKey = `\\b${word}(?=\\s*[:,(}])`;
  const start = find(`(?<=(key|name):\\s*['"])${word}['"]`, 0) ?? find(asKey, exported.start) ?? find(asKey, 0);
  return start === undefined ? exported : { ...exported, start, end: start + word.length };
}

/** Reports what the importer found, and any flaw in the plugin. True if it can be used. */
function accept(
  { plugin, at, problems: found = [] }: ImportedPlugin,
  node: Node,
  supply: PluginSupply,
  problems: Problems,
): boolean {
  for (const { severity, code, message, help, at: place } of found)
    problems.add(
      { code: fromPlugin(code), message: cleanText(message), help, at: place ? spanOf(place, node) : node },
      severity,
    );
  if (found.some(({ severity }) => severity === 'error')) return false;
  const flaws = supply.flawsIn?.(plugin) ?? [];
  for (const { reason, help, word } of flaws) {
    const place = at ? spanOf(placeOfWord(word, at), node) : node;
    problems.error('plugin-error', place, `The plugin ${quote(node.text)} cannot be used: ${reason}.`, help);
  }
  return flaws.length === 0;
}

async function importFile(
  node: Node,
  request: PluginRequest,
  supply: PluginSupply,
  problems: Problems,
): Promise<ImportedPlugin | undefined> {
  const name = quote(node.text);
  if (/^\/|^[a-z]:|(^|\/)\.\.(\/|$)/i.test(request.path)) {
    const help = 'Move the plugin into the pack, and write its path from there, as in `./weather.ts`.';
    problems.error('unknown-plugin', node, `${name} is outside the pack's folder.`, help);
  } else if (!supply.importer) {
    const message = `${name} is code, which could do anything that you can on this computer, so it was not run.`;
    const help = 'If you trust this pack, run the command again with `--allow-plugins`.';
    problems.error('plugins-not-allowed', node, message, help);
  } else {
    try {
      const imported = await supply.importer(request);
      if (accept(imported, node, supply, problems)) return imported;
    } catch (error) {
      const message = `The plugin ${name} could not be loaded: ${cleanText(reasonOf(error))}`;
      problems.error('plugin-error', node, message, 'Mend the plugin, or take it out of `plugins`.');
    }
  }
  return undefined;
}

function findById(node: Node, known: readonly Plugin[], problems: Problems): ImportedPlugin | undefined {
  const plugin = known.find(({ id }) => id === node.text);
  if (plugin) return { plugin };
  if (node.usable) {
    const ids = known.map(({ id }) => id);
    const advice = "For a plugin of the pack's own, write the path of its .ts or .js file.";
    const message = `There is no plugin called ${quote(node.text)}.`;
    problems.error('unknown-plugin', node, message, problems.advise(node.text, ids, advice));
  }
  return undefined;
}

/** Finds the plugins that the packs list: those known by id, and files of their own. */
export async function findPlugins(chain: Chain, supply: PluginSupply, problems: Problems): Promise<FoundPlugins> {
  const found: FoundPlugins = { uses: [], code: [], complete: true };
  const seen = new Set<string>();
  for (const { header, info } of chain.packs) {
    const { folder } = info;
    const { items, kind } = header.get('plugins');
    found.complete &&= kind !== 'broken';
    const outline = (own?: unknown): PackOutline | undefined => {
      const named = supply.known.filter(({ id }) => items.some(({ text }) => text === id));
      const sound = own !== undefined && !supply.flawsIn?.(own).length ? [own as Plugin] : [];
      return supply.outline?.(folder, [...new Set([...found.uses.map(({ plugin }) => plugin), ...named, ...sound])]);
    };
    for (const node of items) {
      const isFile = roleOfName(node.text) === 'code';
      const path = node.text.replaceAll('\\', '/').replace(/^(\.\/+)+/, '');
      const key = isFile ? `${folder}/${path}` : node.text;
      if (seen.has(key)) continue;
      seen.add(key);
      const imported = isFile
        ? await importFile(node, { folder, path, outline }, supply, problems)
        : findById(node, supply.known, problems);
      found.complete &&= Boolean(imported);
      if (!imported) continue;
      const trace = (error: unknown): Span | undefined => {
        const place = imported.trace?.(error);
        return place && spanOf(place, node);
      };
      found.uses.push({ plugin: imported.plugin as Plugin, at: node, trace });
      found.code.push(imported.code ?? '');
    }
  }
  return found;
}
