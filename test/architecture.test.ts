import { Linter } from 'eslint';
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { expect, test } from 'vitest';
import { components } from '../packages/engine/src/base/graphs';
import { layers } from '../scripts/lint/layers.mjs';
import { ROOT } from './support/cli';

const sources = new Set(
  readdirSync(join(ROOT, 'packages')).flatMap((name) =>
    readdirSync(join(ROOT, 'packages', name), { withFileTypes: true })
      .filter((item) => item.name === 'src')
      .flatMap(() => readdirSync(join(ROOT, 'packages', name, 'src'), { recursive: true, encoding: 'utf8' }))
      .filter((path) => /\.tsx?$/.test(path))
      .map((path) => `${name}/src/${path.replaceAll('\\', '/')}`),
  ),
);

const IMPORT = /^(?:import|export)( type)? [^;]*?from '([^']*)'|^import '([^']*)'|\bimport\(\s*'([^']*)'/gm;

/** The files of the packages that a file imports, by `import()` too. */
function importsOf(file: string, text = readFileSync(join(ROOT, 'packages', file), 'utf8')) {
  return [...text.matchAll(IMPORT)].flatMap(([, isType, ...specifiers]) => {
    const specifier = specifiers.find(Boolean)!;
    const stem = specifier.startsWith('.')
      ? posix.join(posix.dirname(file), specifier)
      : specifier.replace(/^@turnwright\/([^/]+)/, '$1/src');
    const path = [`${stem}.ts`, `${stem}.tsx`, `${stem}/index.ts`].find((each) => sources.has(each));
    return path ? { path, isType: Boolean(isType) } : [];
  });
}

test('every way to import a file is seen', () => {
  const text = `import './flags';
import type { A } from '@turnwright/engine';
export * from '@turnwright/lsp/server';
const b = () => import('./host/load');`;
  expect(importsOf('cli/src/main.ts', text).map(({ path }) => path)).toEqual([
    'cli/src/flags.ts',
    'engine/src/index.ts',
    'lsp/src/server.ts',
    'cli/src/host/load.ts',
  ]);
});

test('no imports form a cycle', () => {
  // Within a folder of the engine, types may be recursive: a scene has steps, and a step leaves for a scene.
  const isRecursiveType = (file: string, { path, isType }: { path: string; isType: boolean }) =>
    isType && file.startsWith('engine/') && dirname(file) === dirname(path);
  const imports = new Map([...sources].map((file) => [file, importsOf(file)]));
  const next = (file: string) => imports.get(file)!.flatMap((each) => (isRecursiveType(file, each) ? [] : each.path));
  const cycles = new Map<number, string[]>();
  for (const [file, component] of components(sources, next))
    cycles.set(component, [...(cycles.get(component) ?? []), file]);
  expect([...sources].flatMap(next).length).toBeGreaterThan(sources.size);
  expect([...cycles.values()].filter((files) => files.length > 1)).toEqual([]);
});

function breaches(file: string, code: string): number {
  const config = { plugins: { own: { rules: { layers } } }, rules: { 'own/layers': 'error' as const } };
  const found = new Linter({ cwd: ROOT }).verify(code, config, join(ROOT, 'packages', file));
  return found.filter(({ ruleId }) => ruleId === 'own/layers').length;
}

test.each([
  ['engine/src/test-section/a/b/c/d.js', '../../../../link/link', 1],
  ['engine/src/test-section/a/b/c/d.js', '../../../../runtime/game', 0],
  ['engine/src/test-section/a/b/c/d.js', 'node:fs', 1],
  ['engine/src/grid/a.js', '../model/machine', 1],
  ['engine/src/unheard-of/a.js', '../base/node', 1],
  ['player/src/a.js', 'fs', 1],
  ['player/src/a.js', '@turnwright/cli', 1],
  ['cli/src/a.js', '../../engine/src/link/link', 1],
  ['cli/src/a.js', '@turnwright/engine/base/words', 0],
  ['cli/src/host/a.js', '../report/notice', 1],
  ['cli/src/host/plugins/a.js', '../../index', 1],
  ['cli/src/report/a.js', '../host/load', 0],
  ['lsp/src/a.js', 'node:path', 1],
  ['terminal/src/a.js', '@turnwright/engine', 1],
])('the layers: %s importing %s', (file, specifier, count) => {
  expect(breaches(file, `import '${specifier}';`)).toBe(count);
  expect(breaches(file, `import('${specifier}');`)).toBe(count);
});

test.each([
  ['authoring', 'Buffer.from(process.env.A)', 2],
  ['studio', 'setImmediate(document.close)', 1],
  ['lsp', 'window.localStorage ?? localStorage', 2],
  ['cli', 'process.exit(document)', 1],
  ['player', 'const document = new TextEncoder(); setTimeout(document)', 0],
])('the globals: in %s, %s', (name, code, count) => {
  expect(breaches(`${name}/src/a.js`, code)).toBe(count);
});
