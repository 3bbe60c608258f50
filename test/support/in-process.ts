import { Readable } from 'node:stream';
import { expect, vi } from 'vitest';
import { diskCache } from '../../packages/cli/src/host/plugins/cache-policy';
import { runCommand } from '../../packages/cli/src/main';
import { ROOT, type RunOptions } from './cli';

/** As `turnwright`, but in this process, which saves starting one. No two may run at once. */
export async function inProcess(args: string[], { answers = [], cwd = ROOT, env }: Omit<RunOptions, 'nodeArgs'> = {}) {
  const printed = { stdout: '', stderr: '' };
  const stdin = Readable.from(
    answers.map((answer) => `${answer}\n`),
    { objectMode: false },
  );
  const spies = [
    vi.spyOn(process, 'stdin', 'get').mockReturnValue(stdin as any),
    ...(['stdout', 'stderr'] as const).map((name) =>
      vi.spyOn(process[name], 'write').mockImplementation((text) => {
        printed[name] += text;
        return true;
      }),
    ),
  ];
  const variables = Object.entries({ FORCE_COLOR: undefined, ...env }).map(([name, value]) => ({
    name,
    value,
    was: process.env[name],
  }));
  for (const { name, value } of variables) vi.stubEnv(name, value);
  const home = process.cwd();
  try {
    process.chdir(cwd);
    await runCommand(args);
    expect(printed.stderr).not.toMatch(/^\s+at .*:\d+:\d+\)?$|Something went wrong/m);
    return { status: process.exitCode, ...printed };
  } finally {
    process.chdir(home);
    process.exitCode = diskCache.folder = undefined;
    for (const { name, was } of variables) vi.stubEnv(name, was);
    for (const spy of spies) spy.mockRestore();
  }
}

export const command = (args: string[], cwd: string, answers?: string[]) => inProcess(args, { cwd, answers });
