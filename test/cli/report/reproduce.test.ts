import { execFileSync } from 'node:child_process';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { commandToReproduce, shellWord } from '../../../packages/cli/src/report/reproduce';

test('a POSIX shell passes every word on as it is', () => {
  const words = ['', 'a b', "it's", '$HOME `x` !', '*', 'a\\b', '~', '#', 'été', '"'];
  const printed = execFileSync('sh', ['-c', `printf '%s\\n' ${words.map(shellWord).join(' ')}`], { encoding: 'utf8' });
  expect(printed).toBe(`${words.join('\n')}\n`);
});

describe('on Windows', () => {
  const game = { reference: 'D:\\my games\\inn', seed: -3, set: { bag: ['lamp', 'key'] }, answers: ['1', "it's"] };
  const onWindows = (shell = '') => {
    vi.spyOn(process, 'platform', 'get').mockReturnValue('win32');
    vi.stubEnv('MSYSTEM', shell);
  };
  afterEach(() => void vi.restoreAllMocks().unstubAllEnvs());

  test('a command is written for PowerShell', () => {
    onWindows();
    expect(commandToReproduce(game)).toBe(
      "'1', 'it''s' | turnwright play 'D:\\my games\\inn' --plain --seed -3 --set 'bag=lamp,key'",
    );
    expect(commandToReproduce({ ...game, answers: ['l’été'] })).toMatch(/^\$OutputEncoding = .*; 'l’’été' \| /);
  });

  test('Git Bash gets the POSIX form', () => {
    onWindows('MINGW64');
    expect(commandToReproduce(game)).toMatch(/^printf /);
  });
});
