import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { folderWith, ROOT, turnwright } from '../../support/cli';
import { inProcess } from '../../support/in-process';
import { game } from '../../playtest/solve/support';

const solve = (yaml: string, ...flags: string[]) =>
  turnwright(['solve', '.', ...flags], {
    cwd: folderWith({ 'pack.yaml': game(yaml) }),
    nodeArgs: ['--max-old-space-size=512'],
  });

const doing = (steps: string, variables = '{ n: 0 }') =>
  `variables: ${variables}\nscenes: { hall: { choices: { go: { label: Go, do: [${steps}], again: true }, out: { label: Out, end: won } } } }`;

it('prints a report to read, or JSON', () => {
  const yaml = doing('{ if: chance(0.0000001), then: [{ end: lost }] }');
  const { status, stdout } = solve(yaml);
  expect(status).toBe(0);
  expect(stdout).toMatch(/Best play +100%[^]*Random play +99\.99999%[^]*lost +1 in 10,000,001[^]*\* out +Out/);
  expect(JSON.parse(solve(yaml, '--format', 'json').stdout)).toMatchObject({
    states: 1,
    minTurns: 1,
    traps: 0,
    best: { win: 1 },
  });
});

it('lays out the whole report', async () => {
  const { stdout } = await inProcess(['solve', join(ROOT, 'docs/examples/bridge')]);
  expect(stdout).toBe(`The Bridge: exact odds over 5 states

Chance of a win
  Best play      100%  ████████████████████
  Random play  81.94%  ████████████████····

Endings in random play
  home     81.94%  ████████████████····  1 or more turns
  drowned  18.06%  ████················  1 or more turns

Turns
  Fewest                   1
  Most                     no limit
  Expected in random play  2.01

First moves in bridge (* is best)
                        then best  then random
  * pay   Pay the toll       100%       87.50%
    swim  Swim             80.00%       76.39%

No traps and no faults.
`);
});

it('shows a fault with a command that meets it again', async () => {
  const cwd = folderWith({ 'pack.yaml': game(doing('"n = (n + random(0, 3)) % 7", let x = 1 / (n - 6)')) });
  const { status, stderr } = await inProcess(['solve', '.'], { cwd });
  expect(status).toBe(1);
  expect(stderr).toMatch(/pack\.yaml:6:[^]*takes 2 turns[^]*hall: go \(Go\), 2 times/);
  const [, answers, words] = /printf '%s\\n' (.*) \| turnwright (.*)/.exec(stderr)!;
  const again = await inProcess(words!.split(' '), { cwd, answers: answers!.split(' ') });
  expect([again.status, again.stderr]).toEqual([1, expect.stringContaining('pack.yaml:6:')]);
});

it('fails for a trap, and for a wrong call', () => {
  const yaml =
    'variables: { n: 0 }\nscenes: { hall: { choices: { on: { label: On, do: [{ if: n > 0, then: [{ end: won }] }], again: true } } } }';
  expect(solve(yaml)).toMatchObject({ status: 1, stderr: expect.stringContaining('error[trap]') });
  expect(solve(yaml, '--set', 'n=1').status).toBe(0);
  expect(solve(yaml, '--start', 'nowhere').status).toBe(2);
  expect(solve(yaml, '--max-states', '0').status).toBe(2);
});

describe('refuses, with a pointer to simulate and no figures', () => {
  const asking = (keys: string, start = '0') =>
    `variables: { n: ${start} }\nscenes: { hall: { ask: { into: n, ${keys}, end: won } } }`;

  it.each([
    ['one state too many', doing('"n = min(n + 1, 10)"'), 'more than 10 states', '10'],
    ['a huge die', doing('"n = random(1, 1000000000)"'), 'too many ways'],
    ['too many dice at once', doing('"n = sum(random(1, 6) for i in 1..40)"'), 'too many ways'],
    [
      'a loop of chance that counts for ever',
      doing('{ while: n >= 0 and chance(0.5), do: [n += 1] }'),
      'too many ways',
    ],
    ['an open number', asking('min: 1, integer: true'), 'has no bound'],
    ['a fraction', asking('min: 1, max: 2'), 'need not be whole'],
    ['text', asking('max: 1', '""'), 'asks for text'],
    ['a huge range', asking('min: 1, max: 1000000000000, integer: true'), 'too many or too large'],
  ])('%s', (_, yaml, message, states = '1000000') => {
    const { status, stdout, stderr } = solve(yaml, '--format', 'json', '--max-states', states);
    expect(status).toBe(3);
    expect(stderr).toContain(message);
    expect(stderr).toContain('turnwright simulate .');
    expect(Object.keys(JSON.parse(stdout))).toEqual(['unsolved', 'faults']);
  });

  it('but not a game of exactly as many states as the limit', () => {
    expect(solve(doing('"n = min(n + 1, 10)"'), '--max-states', '11').status).toBe(0);
  });

  it.each(['zoo', 'honey'])('%s', (id) => {
    expect(turnwright(['solve', id], { nodeArgs: ['--max-old-space-size=512'] })).toMatchObject({
      status: 3,
      stdout: '',
    });
  });
});

it.each(['solve', 'simulate'])('%s says that what it missed may be for a later game', async (command) => {
  const { stdout } = await inProcess([command, 'boss']);
  expect(stdout).toMatch(/doors\/ledger_door[^]*A later game may differ.*ledger_wins/);
});
