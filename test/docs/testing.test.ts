import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runTests } from 'turnwright';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { testsSchema } from '../../packages/engine/src/analysis/tests/schema';
import { buildProgram } from '../../packages/cli/src/program';
import { ROOT, folderWith, turnwright } from '../support/cli';
import { load } from '../support/packs';

const page = (name: string) => readFileSync(join(ROOT, 'docs', name), 'utf8');
const blocks = (name: string, language: string) =>
  [...page(name).matchAll(new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\``, 'gms'))].map(([, text]) => text);

test('the tests of testing.md pass, but for the last, which fails as shown', async () => {
  const [game, ...tests] = blocks('testing.md', 'yaml');
  const { pack, diagnostics } = await load({ 'pack.yaml': game, 'tests.yaml': tests.join('---\n') });
  expect(diagnostics).toEqual([]);
  const results = [...runTests(pack!)];
  expect(results.map(({ status }) => status)).toEqual(['passed', 'passed', 'passed', 'passed', 'passed', 'failed']);
  expect(blocks('testing.md', 'text')[0]).toContain(results[5].failures[0].message);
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

test('each command of balancing.md prints the lines shown, as the boss is tuned', () => {
  const [draft, run, aim, tests] = blocks('balancing.md', 'yaml');
  const sessions = blocks('balancing.md', 'console');
  const cwd = folderWith({ 'heron/pack.yaml': draft });
  const spaced = (text: string) => text.replace(/ +/g, ' ').trim();
  const follow = (session: string) => {
    const [command, ...lines] = session.trimEnd().split('\n');
    const { status, stdout } = turnwright(command.split(' ').slice(2), { cwd });
    expect(status, command).toBe(session.includes('FAIL') ? 1 : 0);
    for (const line of lines) expect(spaced(stdout)).toContain(spaced(line));
  };

  sessions.slice(0, 3).forEach(follow);
  const tuned = draft.replace(/ {6}run:\n.*\n.*\n/, run.replace(/^(?=.)/gm, '      ')).replace('aim: 0.5\n', aim);
  writeFileSync(join(cwd, 'heron/pack.yaml'), tuned);
  writeFileSync(join(cwd, 'heron/tests.yaml'), tests);
  sessions.slice(3).forEach(follow);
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
