import { fileURLToPath } from 'node:url';

/**
 * What the build and the tests both import in place of a package's usual entry. yaml's build for Node is the same code,
 * but it requires Node's modules, and `turnwright/engine` must run without them.
 */
export const alias = { yaml: fileURLToPath(new URL('../../node_modules/yaml/browser/index.js', import.meta.url)) };

/** For what is imported with `?raw`: the engine's own translations, and the starters' files. */
export const loader = { '.po': 'text', '.yaml': 'text', '.svg': 'text' };
