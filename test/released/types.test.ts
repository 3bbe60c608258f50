import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { folderWith, ROOT } from '../support/cli';

const RELEASE = join(ROOT, 'test/fixtures/release-1');
const OPTIONS = {
  strict: true,
  module: ts.ModuleKind.NodeNext,
  target: ts.ScriptTarget.ES2023,
  skipLibCheck: true,
  types: [],
};

/** By each exported name, the names of its members; an optional one ends in `?`. */
function surfaceOf(path: string): Record<string, string[]> {
  const program = ts.createProgram([path], { ...OPTIONS, lib: ['lib.es2023.d.ts'] });
  const checker = program.getTypeChecker();
  const exported = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(path)!)!);
  const isOwn = (member: ts.Symbol) =>
    member.declarations?.some(
      (node) =>
        !program.isSourceFileDefaultLibrary(node.getSourceFile()) &&
        !(ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Private),
    );
  const membersOf = (alias: ts.Symbol) => {
    const symbol = alias.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(alias) : alias;
    const types = [checker.getDeclaredTypeOfSymbol(symbol), checker.getTypeOfSymbol(symbol)];
    const members = types
      .flatMap((type) => (type.isUnion() ? type.types : [type]))
      .flatMap((type) => type.getProperties());
    const names = members.filter(isOwn).map(({ name, flags }) => name + (flags & ts.SymbolFlags.Optional ? '?' : ''));
    return [...new Set(names)].sort();
  };
  const sorted = exported.toSorted((a, b) => (a.name < b.name ? -1 : 1));
  return Object.fromEntries(sorted.map((symbol) => [symbol.name, membersOf(symbol)]));
}

const today = surfaceOf(join(ROOT, 'dist/index.d.ts'));

test('every released type is still there, with all of its members', () => {
  const released = Object.entries(surfaceOf(join(RELEASE, 'engine.d.ts')));
  expect(released.length).toBeGreaterThan(100);
  for (const surface of [today, surfaceOf(join(ROOT, 'dist/engine.d.ts'))]) {
    const missing = released.flatMap(([name, members]) =>
      surface[name]
        ? members.filter((member) => !surface[name].includes(member)).map((member) => `${name}.${member}`)
        : name,
    );
    // In the main entry, `source` is optional, as it was in the release.
    expect(missing).toEqual(surface === today ? ['LoadOptions.source'] : []);
  }
  expect(today.LoadOptions).toContain('source?');
});

test('nothing becomes public by accident', async () => {
  const lines = Object.entries(today).map(([name, members]) => `${[name, ...members].join(' ')}\n`);
  await expect(lines.join('')).toMatchFileSnapshot('public-types.txt');
});

test('a program written against the release compiles, and prints the same', () => {
  const folder = folderWith({
    'package.json': '{ "type": "module" }',
    'program.ts': readFileSync(join(RELEASE, 'program.ts')),
  });
  mkdirSync(join(folder, 'node_modules'));
  symlinkSync(ROOT, join(folder, 'node_modules/turnwright'), 'junction');
  const program = ts.createProgram([join(folder, 'program.ts')], OPTIONS);
  const errors = ts
    .getPreEmitDiagnostics(program)
    .map((error) => ts.flattenDiagnosticMessageText(error.messageText, '\n'));
  expect(errors).toEqual([]);
  program.emit();
  const env = { ...process.env, FORCE_COLOR: undefined };
  const { stdout, stderr } = spawnSync(process.execPath, ['program.js'], { cwd: folder, encoding: 'utf8', env });
  expect({ stdout, stderr }).toEqual({ stdout: readFileSync(join(RELEASE, 'program.txt'), 'utf8'), stderr: '' });
});
