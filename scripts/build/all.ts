import { execFile } from 'node:child_process';
import { chmodSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { promisify } from 'node:util';
import type { OutputChunk, Plugin } from 'rolldown';
import { buildCode } from './code';
import { librariesOf, licenceOf } from './licences';
import { buildPage } from './page';

/** As CommonJS, an import of a package's default export gives all of the package, which is wrong for an ES module. */
function defaultExportOf(name: string): Plugin {
  const pattern = new RegExp(`^import (\\w+) from '${name}';`, 'm');
  const handler = (code: string): string => code.replace(pattern, `const $1 = require('${name}').default;`);
  return { name: 'default-export', transform: { filter: { code: pattern }, handler } };
}

/** The commands, as CommonJS, since Node has no code cache for ES modules. */
function buildCommands(): Promise<OutputChunk[]> {
  const input = { main: 'packages/cli/src/main.ts', rehearse: 'scripts/build/rehearse.ts' };
  const transform = { define: { 'import.meta.url': "require('node:url').pathToFileURL(__filename).href" } };
  const name = '[name]-[hash].cjs';
  return buildCode(
    { input, transform, plugins: [defaultExportOf('string-width')] },
    { format: 'cjs', strict: true, dynamicImportInCjs: false, entryFileNames: name, chunkFileNames: name },
  );
}

/** What other programs import, the threads, and the file that starts the commands. */
async function buildModules(main: string): Promise<OutputChunk[]> {
  const input = {
    index: 'packages/cli/src/index.ts',
    engine: 'packages/cli/src/engine.ts',
    'odds-worker': 'packages/cli/src/host/lsp/odds-worker.ts',
    'simulate-worker': 'packages/cli/src/host/simulation/worker.ts',
  };
  const transform = { define: { MAIN_FILE: JSON.stringify(main) } };
  const alone = (input: string): Promise<OutputChunk[]> => buildCode({ input, transform }, { codeSplitting: false });
  const built = [buildCode({ input }), alone('packages/cli/src/cli.ts'), alone('scripts/build/write-caches.ts')];
  return (await Promise.all(built)).flat();
}

async function buildProgram(): Promise<string[]> {
  const commands = await buildCommands();
  const fileOf = (entry: string): string => commands.find(({ name, isEntry }) => isEntry && name === entry)!.fileName;
  const modules = await buildModules(fileOf('main'));
  chmodSync('dist/cli.js', 0o755);
  const env = { ...process.env, NODE_OPTIONS: undefined };
  const caching = promisify(execFile)(process.execPath, ['dist/write-caches.js', fileOf('rehearse')], { env });
  caching.child.stdin!.end();
  await caching;
  for (const name of ['write-caches.js', fileOf('rehearse')]) rmSync(`dist/${name}`);
  return librariesOf([...commands, ...modules].flatMap(({ moduleIds }) => moduleIds));
}

/** All of dist/ but the declarations. */
export default async function buildAll(): Promise<void> {
  rmSync('dist', { recursive: true, force: true });
  mkdirSync('dist');
  const libraries = new Set((await Promise.all([buildProgram(), buildPage()])).flat());
  writeFileSync('dist/LICENSES.txt', [...libraries].map(licenceOf).join('\n---\n\n'));
}
