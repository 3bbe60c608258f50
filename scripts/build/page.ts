import { build, type Plugin } from 'esbuild';
import { readFileSync, writeFileSync } from 'node:fs';
import { librariesIn, licenceOf } from './licences';

/** Puts a few words in the place of a module. */
function without(module: RegExp, contents: string): Plugin {
  const namespace = `without ${module.source}`;
  return {
    name: namespace,
    setup({ onResolve, onLoad }) {
      onResolve({ filter: module }, ({ path }) => ({ path, namespace }));
      onLoad({ filter: /./, namespace }, () => ({ contents }));
    },
  };
}

/** The page's policy forbids making code from text, so ajv could do nothing there but throw this. */
const withoutAjv = without(/^ajv$/, 'export class Ajv { compile() { throw new EvalError(); } }');
/** Most games have no map, and the grid is an eighth of the script. */
const withoutGrid = without(/^\.\/grid$/, "export const grid = { id: 'grid' };");

const SHARED = { bundle: true, minify: true, charset: 'utf8', legalComments: 'none', target: 'es2022' } as const;

/** The notice that every copy of the script must carry: each holder's line, and the terms that they share. */
function noticeOf(libraries: string[]): string {
  const licences = [readFileSync('LICENSE', 'utf8'), ...libraries.map(licenceOf)];
  const termsOf = (text: string): string => text.slice(text.indexOf('Permission is')).replace(/\s+/g, ' ').trim();
  const names = ['Turnwright', ...libraries.map((folder) => folder.split('node_modules/').at(-1))];
  const holders = licences.map((text, index) => `${names[index]}: ${/^Copyright.*/m.exec(text)![0]}`);
  return `/* This script, but not the game that it plays, is under the MIT License.\n${[...holders, ...new Set(licences.map(termsOf))].join('\n')} */\n`;
}

async function buildScript(outfile: string, plugins: Plugin[]): Promise<string[]> {
  const entryPoints = ['packages/web/src/main.tsx'];
  const { metafile, outputFiles } = await build({ ...SHARED, entryPoints, plugins, metafile: true, write: false });
  const libraries = librariesIn(metafile);
  writeFileSync(outfile, noticeOf(libraries) + outputFiles[0]!.text);
  return libraries;
}

/** Builds the scripts and the style that `export` puts into pages. Gives the libraries that they hold. */
export async function buildPage(): Promise<string[]> {
  const [libraries] = await Promise.all([
    buildScript('dist/page-with-grid.js', [withoutAjv]),
    buildScript('dist/page.js', [withoutAjv, withoutGrid]),
    build({ ...SHARED, entryPoints: ['packages/web/src/styles/page.css'], outfile: 'dist/page.css' }),
  ]);
  return libraries;
}
