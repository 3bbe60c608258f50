import type { Problems } from '../base/problems';
import { quote } from '../base/words';
import type { Plugin } from '../model/plugin';
import type { PluginUse } from '../model/vocabulary';
import type { Chain } from './chain';

/**
 * Reports each of the engine's plugins that a pack fills a kind of without asking for it. It gives them, so that the
 * rest can be checked as it was meant, and one forgotten word is one error.
 */
export function forgottenPlugins(
  chain: Chain,
  optional: readonly Plugin[],
  uses: readonly PluginUse[],
  problems: Problems,
): PluginUse[] {
  const sections = chain.packs.flatMap((pack) => pack.sections);
  const declared = new Set([
    ...sections
      .flatMap((node) => (node.name === 'kinds' ? node : node.name === 'patch' ? node.get('kinds') : []))
      .flatMap(({ pairs }) => [...pairs.keys()]),
    ...uses.flatMap(({ plugin: { kinds = {}, sections: own = [] } }) => [
      ...Object.keys(kinds),
      ...own.map(({ key }) => key),
    ]),
  ]);
  return optional.flatMap((plugin) => {
    const kinds = Object.keys(plugin.kinds ?? {});
    const section = kinds.some((id) => declared.has(id))
      ? undefined
      : sections.find(({ name }) => kinds.includes(name));
    if (!section) return [];
    const help = `It comes with the ${plugin.id} plugin: add \`plugins: [${plugin.id}]\` to pack.yaml.`;
    problems.error('unknown-key', section.head, `${quote(section.name)} is not a section.`, help);
    return { plugin, at: section.head };
  });
}
