import type { Pack, Plugin } from '@turnwright/engine/play-api';

/**
 * The optional parts of a page, and the plugins that call for each. A part is `<name>.ts` and `<name>.css` in this
 * folder. ../entries has a script for each set of parts, named in this order.
 */
const PARTS: Record<string, (plugin: Plugin) => boolean> = {
  // A pack's own plugin may draw a picture or ask for a walk, as the grid does.
  map: ({ picture, prompts = [] }) => picture !== undefined || prompts.length > 0,
  stage: ({ staging }) => staging !== undefined,
};

/** The names of the built files that this pack's page carries. */
export function pageFilesOf({ vocabulary }: Pack): { script: string; styles: string[] } {
  const asked = vocabulary.plugins.flatMap(({ plugin, at }) => (at ? plugin : []));
  const parts = Object.keys(PARTS).filter((name) => asked.some(PARTS[name]!));
  return { script: `${['page', ...parts].join('-')}.js`, styles: ['page', ...parts].map((name) => `${name}.css`) };
}
