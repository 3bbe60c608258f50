import fc from 'fast-check';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Fault, Game } from 'turnwright';
import { expect, test } from 'vitest';
import { ROOT } from '../support/cli';
import { load, someAnswer } from '../support/packs';
import { runs, TIMEOUT } from './arbitraries';

const CONTENT = join(ROOT, 'content');
const paths = readdirSync(CONTENT, { recursive: true, encoding: 'utf8' })
  .filter((path) => path.endsWith('.yaml'))
  .sort();
const originals = Object.fromEntries(paths.map((path) => [path, readFileSync(join(CONTENT, path), 'utf8')]));

const VALUES = [
  '',
  'null',
  '[]',
  '{}',
  '[[]]',
  '[a, b]',
  '{ a: b }',
  '0',
  '-1',
  '1e999',
  '0.5',
  'true',
  'constructor',
  '__proto__',
  '*x',
  '&x y',
  '!x',
  '"',
  '|',
  '${',
  '${x}',
  'a: b',
  '\u0002',
  '😀',
];

/** Each changes the lines of a file at one place, with the help of a second place and a value. */
const mutations: ((lines: string[], at: number, other: number, value: string) => unknown)[] = [
  (lines, at) => lines.splice(at, 1),
  (lines, at) => lines.splice(at),
  (lines, at, other) => lines.splice(at, 0, lines[other]!),
  (lines, at, other) => lines.splice(at, 1 + (other % 8)),
  (lines, at) => (lines[at] = `  ${lines[at]}`),
  (lines, at) => (lines[at] = lines[at]!.slice(2)),
  (lines, at, other) => (lines[at] = lines[at]!.slice(0, other % 40) + lines[at]!.slice((other % 40) + 1)),
  (lines, at, other, value) => (lines[at] = lines[at]!.slice(0, other % 40) + value + lines[at]!.slice(other % 40)),
  (lines, at, _, value) => (lines[at] = lines[at]!.replace(/(: |- ).*/, (_all, mark) => mark + value)),
  (lines, at, _, value) => (lines[at] = lines[at]!.replace(/\w+:/, () => `${value}:`)),
  (lines, at, other) => (lines[at] = lines[at]!.replace(/\w+:/, /\w+:/.exec(lines[other]!)?.[0] ?? 'x:')),
  (lines, at, other) => (lines[at] = lines[at]!.replace(/: .*/, () => /: .*/.exec(lines[other]!)?.[0] ?? ':')),
  (lines, at, _, value) => {
    const indent = lines[at]!.search(/\S/);
    while (lines[at + 1] !== undefined && lines[at + 1]!.search(/\S/) > indent) lines.splice(at + 1, 1);
    lines[at] = lines[at]!.replace(/:.*/, () => `: ${value}`);
  },
];

const place = fc.noBias(fc.nat(100_000));
const edits = fc.array(
  fc.tuple(fc.noBias(fc.constantFrom(...mutations)), place, place, fc.noBias(fc.constantFrom(...VALUES))),
  { minLength: 1, maxLength: 2 },
);

test('a mutated bundled pack gives a pack or located diagnostics, and never throws', { timeout: TIMEOUT }, async () => {
  const property = fc.asyncProperty(fc.noBias(fc.constantFrom(...paths)), edits, async (path, changes) => {
    const lines = originals[path]!.split('\n');
    for (const [mutate, at, other, value] of changes)
      if (lines.length > 0) mutate(lines, at % lines.length, other % lines.length, value);
    const files = { ...originals, [path]: lines.join('\n') };
    const { pack, diagnostics } = await load(files, {}, path.split('/')[0]);

    expect(pack === undefined).toBe(diagnostics.some(({ severity }) => severity === 'error'));
    for (const { code, file, line, column, message, help } of diagnostics) {
      expect(code, message).not.toBe('plugin-error');
      expect(column >= 1 && column <= files[file]!.split('\n')[line - 1]!.length + 1, message).toBe(true);
      expect(help).toMatch(/\w/);
      expect(`${message} ${help}`).not.toMatch(/\bundefined\b|\[object |NaN/);
    }
    try {
      const game = pack && Game.start(pack, { seed: 1 });
      for (let turn = 0; turn < 15 && game?.view().prompt; turn++)
        game.answer(someAnswer(game.view(), changes[0]![1] >> turn));
    } catch (error) {
      if (!(error instanceof Fault) || error.diagnostic.code === 'plugin-error') throw error;
    }
  });
  await fc.assert(property, runs(120));
});
