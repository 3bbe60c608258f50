import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, expect, test } from 'vitest';
import { annotation } from '../../../packages/cli/src/report/github';
import { folderWith, turnwright } from '../../support/cli';
import { inProcess } from '../../support/in-process';
import { DONE, HEADER } from '../../support/packs';

const SOUND = `${HEADER}${DONE}scenes:\n  hall: { end: done }\n`;
const ODD = 'a: b,100% #1 [é]?\n::error::x.yaml';
const oddPack = () => folderWith({ 'game/pack.yaml': SOUND, [`game/${ODD}`]: 'scenes:\n  hall: { text: "##[x]" }\n' });
const validate = (cwd: string, path: string, format: string, env = {}) =>
  inProcess(['validate', path, '--format', format], { cwd, env: { GITHUB_WORKSPACE: undefined, ...env } });

describe('github', () => {
  const place = { file: 'a:b,c%\r\n.yaml', line: 2, column: 3, endLine: 2, endColumn: 7, excerpt: '' };
  const diagnostic = { ...place, severity: 'warning', code: 'c', message: '5%0A\r\n::x::a,b', help: '\x1b' } as const;

  test('escapes the message, and more in a property', () => {
    expect(annotation(diagnostic)).toBe(
      '::warning file=a%3Ab%2Cc%25%0D%0A.yaml,line=2,col=3,endColumn=7,title=c::a:b,c%25%0D%0A.yaml:2:3: 5%250A%0D%0A::x::a,b%0Ahelp: \ufffd\n',
    );
  });

  test('gives no columns for several lines', () => {
    expect(annotation({ ...diagnostic, endLine: 4 })).toContain(',line=2,endLine=4,title=');
  });

  test('writes one line for a problem, whatever its file is called', async () => {
    const { status, stdout } = await validate(oddPack(), 'game', 'github');
    expect(status).toBe(1);
    expect(stdout.trimEnd().split('\n')).toEqual([
      expect.stringMatching(/^::error file=game\/a%3A b%2C100%25 .*line=2,col=3,.*first defined here%0Ahelp: /),
      'Checked 1 pack: 1 error.',
    ]);
  });

  test('gives paths from the top of the checkout', async () => {
    const checkout = oddPack();
    const { stdout } = await validate(join(checkout, 'game'), '.', 'github', { GITHUB_WORKSPACE: checkout });
    expect(stdout).toMatch(/^::error file=game\/a/);
  });

  test.each(['pretty', 'json', 'sarif'])('%s starts no command in the log of a job', (format) => {
    const env = { GITHUB_WORKSPACE: undefined, GITHUB_ACTIONS: 'true' };
    const { status, stdout } = turnwright(['validate', 'game', '--format', format], { cwd: oddPack(), env });
    expect(status).toBe(1);
    expect(stdout).not.toMatch(/^\s*::|##\[/m);
  });
});

test('json has text as it was written', async () => {
  const [diagnostic] = JSON.parse((await validate(oddPack(), 'game', 'json')).stdout).diagnostics;
  expect(diagnostic).toMatchObject({ file: `game/${ODD}`, line: 2, column: 3, code: 'duplicate-id' });
  expect(diagnostic.excerpt).toContain('##[x]');
});

describe('sarif', () => {
  const URI = /^(file:\/\/)?([\w.~!*'()/-]|%[0-9A-F]{2})+$/;

  test('has the rule, the region, related places, and a URI that leads to the file', async () => {
    const cwd = oddPack();
    const [run] = JSON.parse((await validate(cwd, 'game', 'sarif')).stdout).runs;
    const [result] = run.results;
    const { artifactLocation, region } = result.locations[0].physicalLocation;
    expect(run.tool.driver.rules[result.ruleIndex].id).toBe('duplicate-id');
    expect(result).toMatchObject({ level: 'error', relatedLocations: [{ message: { text: 'first defined here' } }] });
    expect(region).toEqual({ startLine: 2, startColumn: 3, endLine: 2, endColumn: 7 });
    expect(artifactLocation.uri).toMatch(URI);
    const base = run.originalUriBaseIds[artifactLocation.uriBaseId].uri;
    expect(fileURLToPath(new URL(artifactLocation.uri, base))).toBe(join(cwd, 'game', ODD));
  });

  test('starts paths at the root of the repository, explains each rule, and doubles braces', async () => {
    const root = folderWith({ '.git/HEAD': '', 'games/a/pack.yaml': `${SOUND}variables: { "{0}[a](1)": 1 }\n` });
    const [run] = JSON.parse((await validate(join(root, 'games/a'), '.', 'sarif')).stdout).runs;
    expect(run.results[0].locations[0].physicalLocation.artifactLocation.uri).toBe('games/a/pack.yaml');
    expect(fileURLToPath(run.originalUriBaseIds['%SRCROOT%'].uri)).toBe(`${root}/`);
    expect(run.results[0].message.text).toContain('`{{0}}[a] (1)`');
    expect(run.tool.driver.rules).toMatchObject([
      {
        fullDescription: { text: expect.stringMatching(/^Error\. /) },
        help: { text: expect.stringContaining('bad-id') },
      },
    ]);
  });

  test('gives a file outside the working directory in full', async () => {
    const game = join(oddPack(), 'game');
    const [run] = JSON.parse((await validate(folderWith(), game, 'sarif')).stdout).runs;
    const { uri } = run.results[0].locations[0].physicalLocation.artifactLocation;
    expect(uri).toMatch(URI);
    expect(fileURLToPath(uri)).toBe(join(game, ODD));
  });

  test('has an empty list of results for a sound pack', async () => {
    const { status, stdout } = await validate(folderWith({ 'pack.yaml': SOUND }), '.', 'sarif');
    expect(status).toBe(0);
    expect(JSON.parse(stdout)).toMatchObject({ version: '2.1.0', runs: [{ results: [] }] });
  });
});
