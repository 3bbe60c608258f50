import type { ImportedPlugin, PluginRequest, Source } from '@turnwright/engine';
import * as pluginApi from '@turnwright/engine/plugin-api';
import { posix } from 'node:path';
import { bundle, needsNode } from '../host/plugins/bundle';
import { importPlugin } from '../host/plugins/import-plugin';
import { PackFiles } from '../host/plugins/pack-files';
import { problemOf } from '../host/plugins/problems';
import { Script } from '../host/plugins/script';

/** A plugin that first asks whether one of Node's names is there can do without it. */
function checkGlobals(script: Script): void {
  const { code } = script.bundle;
  for (const { 1: name, index } of code.matchAll(/\$host\.node\.(\w+)/g)) {
    if (!code.includes(`typeof $host.node.${name}`))
      throw needsNode(name === 'meta' ? 'import.meta' : name!, script.placeOf(index));
  }
  if (code.includes('Dynamic require of')) throw needsNode('require');
}

/** Loads a plugin as every command does, and then builds it for a browser. */
export async function importForPage(
  source: Source,
  request: PluginRequest,
  keep: (code: string) => void,
): Promise<ImportedPlugin> {
  const imported = await importPlugin(source, request);
  if (imported.plugin === undefined) return imported;
  const [path, files] = [posix.normalize(request.path), new PackFiles(source, request.folder)];
  try {
    const script = new Script(
      await bundle(path, files, { platform: 'browser', engine: Object.keys(pluginApi) }),
      files,
    );
    checkGlobals(script);
    keep(script.bundle.code);
    return imported;
  } catch (error) {
    return { problems: [problemOf(error as Error, `\`./${path}\``)] };
  }
}
