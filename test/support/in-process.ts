import { Readable } from 'node:stream';
import { expect, vi } from 'vitest';
import { buildProgram } from '../../packages/cli/src/program';
import { reportFailure } from '../../packages/cli/src/report/failure';

/** Runs a command in this process, which saves starting one. */
export async function command(args: string[], cwd: string, answers: string[] = []) {
  const printed = { stdout: '', stderr: '' };
  const stdin = Readable.from(answers.map((answer) => `${answer}\n`), { objectMode: false });
  const spies = [
    vi.spyOn(process, 'stdin', 'get').mockReturnValue(stdin as any),
    ...(['stdout', 'stderr'] as const).map((name) =>
      vi.spyOn(process[name], 'write').mockImplementation((text) => {
        printed[name] += text;
        return true;
      }),
    ),
  ];
  const home = process.cwd();
  process.chdir(cwd);
  const status = await buildProgram()
    .parseAsync(args, { from: 'user' })
    .then(() => process.exitCode, reportFailure);
  process.chdir(home);
  process.exitCode = undefined;
  for (const spy of spies) spy.mockRestore();
  expect(printed.stderr).not.toContain('Something went wrong');
  return { status, ...printed };
}
