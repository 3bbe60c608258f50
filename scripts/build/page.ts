import { build, transform, type Plugin } from 'esbuild';
import { readFileSync, writeFileSync } from 'node:fs';
import { hollow, withoutAuthorsWords } from './for-players';
import { librariesIn, licenceOf } from './licences';

/** With the first goes ajv, which makes code from text, as the page's policy forbids. */
const CHECKS = ['schema/validator', 'schema/explain-value', 'load/plugin-shape'];

const SHARED = { charset: 'utf8', legalComments: 'none', target: 'es2022' } as const;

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
  const whole = await build({
    ...SHARED,
    entryPoints,
    plugins,
    bundle: true,
    format: 'esm',
    metafile: true,
    write: false,
  });
  const { code } = await transform(withoutAuthorsWords(whole.outputFiles[0]!.text), {
    ...SHARED,
    minify: true,
    format: 'iife',
  });
  const libraries = librariesIn(whole.metafile);
  writeFileSync(outfile, `${noticeOf(libraries)}"use strict";${code}`);
  return libraries;
}

/** Builds the scripts and the style that `export` puts into pages. Gives the libraries that they hold. */
export async function buildPage(): Promise<string[]> {
  const [libraries] = await Promise.all([
    buildScript('dist/page-with-grid.js', [hollow(...CHECKS)]),
    // Most games have no map, and the grid is an eighth of the script.
    buildScript('dist/page.js', [hollow(...CHECKS, 'grid/index')]),
    build({
      ...SHARED,
      entryPoints: ['packages/web/src/styles/page.css'],
      outfile: 'dist/page.css',
      bundle: true,
      minify: true,
    }),
  ]);
  return libraries;
}
