// What tsup builds into dist/, as its options. What package.json has under `dependencies` stays outside, and every other
// library is bundled: Node takes longer to find their hundreds of files than a game takes to load.
import { readdirSync } from 'node:fs';
import { parse, relative } from 'node:path';
import { alias, loader } from './aliases.mjs';
import { librariesIn, noticeOf } from './libraries.mjs';

/** Each file of the folder whose name ends so, by its bare name. */
function entriesIn(folder, ending) {
  const names = readdirSync(folder).filter((name) => name.endsWith(ending));
  return Object.fromEntries(names.map((name) => [parse(name).name, `${folder}/${name}`]));
}

const FOR_NODE = {
  loader,
  format: 'esm',
  target: 'node20',
  // Under `node`, libraries would give the engine their builds that need Node.
  platform: 'neutral',
  external: [/^node:/],
  removeNodeProtocol: false,
  esbuildOptions: (options) => Object.assign(options, { alias, mainFields: ['module', 'main'], lineLimit: 200 }),
};

const FOR_BROWSERS = {
  loader,
  format: 'iife',
  target: 'es2022',
  platform: 'browser',
  minify: true,
  noExternal: [/./],
  tsconfig: 'packages/web/tsconfig.json',
  outExtension: () => ({ js: '.js' }),
  esbuildOptions: (options) => Object.assign(options, { alias, charset: 'utf8', legalComments: 'none' }),
};

/** Puts the notice of its own libraries at the top of each script. */
const licenceNotice = {
  name: 'licence-notice',
  setup: (build) =>
    build.onEnd(({ outputFiles = [], metafile }) => {
      for (const file of outputFiles.filter(({ path }) => path.endsWith('.js'))) {
        const output = metafile.outputs[relative('.', file.path).replaceAll('\\', '/')];
        file.contents = Buffer.from(noticeOf(librariesIn([output])) + file.text);
      }
    }),
};

export const TARGETS = {
  command: {
    ...FOR_NODE,
    entry: { cli: 'packages/cli/src/cli.ts' },
    // Node reads less at each start. Names stay, for the stack of an internal error.
    minifyWhitespace: true,
    minifySyntax: true,
    // commander is CommonJS, and an ES module has no `require` for it.
    banner: { js: "const require = process.getBuiltinModule('node:module').createRequire(import.meta.url);" },
  },
  library: {
    ...FOR_NODE,
    entry: {
      index: 'packages/cli/src/index.ts',
      engine: 'packages/cli/src/engine.ts',
      'odds-worker': 'packages/cli/src/host/lsp/odds-worker.ts',
      'simulate-worker': 'packages/cli/src/host/simulation/worker.ts',
      'bundle-games': 'packages/cli/src/host/bundle-games.ts',
    },
  },
  page: {
    ...FOR_BROWSERS,
    entry: entriesIn('packages/web/src/entries', '.ts'),
    esbuildPlugins: [licenceNotice],
  },
  pageStyles: {
    ...FOR_BROWSERS,
    entry: { page: 'packages/web/src/styles/page.css', ...entriesIn('packages/web/src/parts', '.css') },
  },
  // `turnwright studio` makes one page of these.
  studio: {
    ...FOR_BROWSERS,
    tsconfig: 'packages/studio/tsconfig.json',
    entry: {
      'studio/studio': 'packages/studio/src/main.tsx',
      'studio/worker': 'packages/studio/src/worker/main.ts',
      'studio/frame': 'packages/studio/src/game/frame.ts',
    },
  },
};
