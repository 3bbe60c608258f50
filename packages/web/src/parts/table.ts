import type { Pack, Plugin } from '@turnwright/engine/play-api';
import { PSEUDO_TAG } from '@turnwright/engine/translation/pseudo';

/**
 * The optional parts of a page, and the plugins that call for each. A part is `<name>.ts` and `<name>.css` in this
 * folder. ../entries has a script for each set of parts, named in this order.
 */
const PARTS: Record<string, (plugin: Plugin) => boolean> = {
  // A pack's own plugin may draw a picture or ask for a walk, as the grid does.
  map: ({ picture, prompts = [] }) => picture !== undefined || prompts.length > 0,
  stage: ({ staging }) => staging !== undefined,
};

/** The names of the built files that this pack's page carries, if it opens in this language. */
export function pageFilesOf({ vocabulary, packs }: Pack, tag?: string): { script: string; styles: string[] } {
  const asked = vocabulary.plugins.flatMap(({ plugin, at }) => (at ? plugin : []));
  const parts = Object.keys(PARTS).filter((name) => asked.some(PARTS[name]!));
  // Most games have no part and no mod, and are spared the code for patches too.
  const isPlain = parts.length === 0 && packs.length === 1 && tag !== PSEUDO_TAG;
  return {
    script: `${['page', ...(isPlain ? ['plain'] : parts)].join('-')}.js`,
    styles: ['page', ...parts].map((name) => `${name}.css`),
  };
}
