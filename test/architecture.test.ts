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

function importsOf(file: string): { path: string; isType: boolean }[] {
  const text = readFileSync(join(ROOT, 'packages', file), 'utf8');
  return [...text.matchAll(/^(?:import|export)( type)? [^;]*?from '(\.[^']*)'/gm)].flatMap(([, isType, specifier]) => {
    const stem = posix.join(posix.dirname(file), specifier!);
    const path = [`${stem}.ts`, `${stem}.tsx`, `${stem}/index.ts`].find((each) => sources.has(each));
    return path ? { path, isType: Boolean(isType) } : [];
  });
}

test('no imports form a cycle', () => {
  // Within a folder of the engine, types may be recursive: a scene has steps, and a step leaves for a scene.
  const isRecursiveType = (file: string, { path, isType }: { path: string; isType: boolean }) =>
    isType && file.startsWith('engine/') && dirname(file) === dirname(path);
  const next = (file: string) => importsOf(file).flatMap((each) => (isRecursiveType(file, each) ? [] : each.path));
  const cycles = new Map<number, string[]>();
  for (const [file, component] of components(sources, next))
    cycles.set(component, [...(cycles.get(component) ?? []), file]);
  expect([...sources].flatMap(next).length).toBeGreaterThan(sources.size);
  expect([...cycles.values()].filter((files) => files.length > 1)).toEqual([]);
});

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
])('the layers: %s importing %s', (file, specifier, count) => {
  const config = { plugins: { own: { rules: { layers } } }, rules: { 'own/layers': 'error' as const } };
  const found = new Linter({ cwd: ROOT }).verify(`import '${specifier}';`, config, join(ROOT, 'packages', file));
  expect(found.map(({ ruleId }) => ruleId)).toEqual(Array(count).fill('own/layers'));
});
