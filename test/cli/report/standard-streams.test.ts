import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { safeInJobLog } from '../../../packages/cli/src/report/standard-streams';
import { CLI, folderWith, turnwright } from '../../support/cli';
import { DONE, HEADER } from '../../support/packs';

const STARTS_COMMAND = /^\s*::|##\[/m;
const TEXT = '::error::a ##[error]b';
const LOUD = `${HEADER.replace('Case', `"${TEXT}"`)}${DONE}scenes: { hall: { text: "${TEXT}", end: done } }\n`;
const FAULTY = `${HEADER}${DONE}variables: { n: 0 }\nscenes: { hall: { do: n = 1 / n, end: done } }\n`;

test.each([':::x', 'a\r \t::x', '\u0085\u00a0::x', '###[x]'])('%j starts no command', (text) => {
  expect(safeInJobLog(text).replaceAll('\u0085', '')).not.toMatch(STARTS_COMMAND);
});

test.each([
  ['simulate . --runs 1', undefined],
  ['solve .', undefined],
  ['new', undefined],
  ['play .', 'true'],
  ['show .', 'true'],
])('`%s` starts no workflow command', (call, GITHUB_ACTIONS) => {
  const cwd = folderWith({ 'pack.yaml': `${LOUD}kinds: { pets: { fields: {} } }\n` });
  const { stdout, stderr } = turnwright(call.split(' '), { cwd, env: { GITHUB_ACTIONS } });
  expect(stdout + stderr).toContain('error::a');
  expect(`${stdout}\n${stderr}`).not.toMatch(STARTS_COMMAND);
});

test('a story is as written outside a job, and its JSON reads back the same in one', () => {
  const cwd = folderWith({ 'pack.yaml': LOUD });
  expect(turnwright(['play', '.'], { cwd, env: { GITHUB_ACTIONS: undefined } }).stdout).toContain(TEXT);
  const { stdout } = turnwright(['play', '.', '--json'], { cwd, env: { GITHUB_ACTIONS: 'true' } });
  expect(stdout).not.toMatch(STARTS_COMMAND);
  expect(JSON.parse(stdout).text[0]).toBe(TEXT);
});

function inShell(line: string, pack: string) {
  return spawnSync('bash', ['--norc', '-o', 'pipefail', '-c', `"$NODE" "$CLI" ${line}`], {
    cwd: folderWith({ 'pack.yaml': pack }),
    env: { NODE: process.execPath, CLI, PATH: process.env.PATH },
    encoding: 'utf8',
  });
}

test.each([
  ['simulate . --runs 1 | true', 1, FAULTY],
  ['solve . 2>&1 | true', 1, FAULTY],
  ['simulate . --runs 1 | true', 0, LOUD],
])('`%s` keeps the exit status %i', (line, status, pack) => {
  expect(inShell(line, pack)).toMatchObject({ status, stderr: '' });
});

test.skipIf(!existsSync('/dev/full'))('a full disk is named as the cause', () => {
  expect(inShell('solve . > /dev/full', LOUD)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^error: Standard output cannot be written: the disk is full\.\nhelp: .*\n$/),
  });
});

test.each([
  ['false', false],
  ['0', false],
  ['1', true],
])('FORCE_COLOR=%s', (FORCE_COLOR, isColored) => {
  const { stderr } = turnwright(['solve', 'nowhere'], { env: { FORCE_COLOR, NO_COLOR: undefined } });
  expect(stderr.includes('\x1b[')).toBe(isColored);
});
