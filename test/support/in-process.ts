import { Readable } from 'node:stream';
import { expect, vi } from 'vitest';
import { buildProgram } from '../../packages/cli/src/program';
import { reportFailure } from '../../packages/cli/src/report/failure';

const input = vi.hoisted(() => ({ lines: [] as string[] }));

// A process reads its standard input once, and each command here needs its own.
vi.mock('../../packages/cli/src/ui/lines', async (original) => ({
  ...(await original<object>()),
  async *inputLines() {
    yield* input.lines;
  },
}));

/** Runs a command other than `play` in this process, which saves starting one and compiling the engine's schemas each time. */
export async function command(args: string[], cwd: string, answers: string[] = []) {
  const printed = { stdout: '', stderr: '' };
  input.lines = answers;
  const spies = [
    vi.spyOn(process, 'stdin', 'get').mockReturnValue(Readable.from([]) as any),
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
