import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runTests } from 'turnwright';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { testsSchema } from '../../packages/engine/src/test-section/schema';
import { buildProgram } from '../../packages/cli/src/program';
import { ROOT } from '../support/cli';
import { load } from '../support/packs';

const page = (name: string) => readFileSync(join(ROOT, 'docs', name), 'utf8');
const blocks = (name: string, language: string) =>
  [...page(name).matchAll(new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\``, 'gms'))].map(([, text]) => text);

test('the tests of testing.md pass', async () => {
  const game = page('examples/orchard/pack.yaml');
  const tests = blocks('testing.md', 'yaml');
  const { pack, diagnostics } = await load({ 'pack.yaml': game, 'tests.yaml': tests.join('---\n') });
  expect(diagnostics).toEqual([]);
  const results = [...runTests(pack!)];
  expect(results.map(({ status }) => status)).toEqual(Array(5).fill('passed'));
});

test('testing.md has every key of a test', () => {
  const { properties } = testsSchema.items!;
  const parts = [
    properties,
    properties!.play.items!.properties,
    properties!.solve.properties,
    properties!.simulate.properties,
  ];
  expect(
    parts.flatMap((keys) => Object.keys(keys!)).filter((key) => !page('testing.md').includes(`\`${key}\``)),
  ).toEqual([]);
});

test('the workflow of ci.md uses only commands and flags that there are', () => {
  const [workflow, more] = blocks('ci.md', 'yaml').map((text) => parse(text));
  const calls = [...workflow.jobs.check.steps, ...more].flatMap(({ run = '' }) =>
    run.startsWith('turnwright') ? run : [],
  );
  expect(calls).toHaveLength(4);
  for (const call of calls) {
    const [, name, ...words] = call.split(' ');
    const command = buildProgram().commands.find((each) => each.name() === name)!;
    expect(command.exitOverride().parseOptions(words).unknown).toEqual([]);
  }
});
