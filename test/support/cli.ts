import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished } from 'vitest';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const CLI = join(ROOT, 'dist/cli.js');

/** A folder with these files in it, which is removed after the test. */
export function folderWith(files: Record<string, string | Uint8Array> = {}): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'turnwright-')));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [path, data] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), data);
  }
  return folder;
}

export interface RunOptions {
  answers?: string[];
  cwd?: string;
  env?: Record<string, string | undefined>;
  nodeArgs?: string[];
}

/** Runs the built command, which must never print a stack trace or fail inside. */
export function turnwright(args: string[], { answers = [], cwd = ROOT, env, nodeArgs = [] }: RunOptions = {}) {
  const { status, stdout, stderr, error } = spawnSync(process.execPath, [...nodeArgs, CLI, ...args], {
    input: answers.map((answer) => `${answer}\n`).join(''),
    cwd,
    env: { ...process.env, FORCE_COLOR: undefined, ...env },
    encoding: 'utf8',
    timeout: 150_000,
    maxBuffer: 1 << 28,
  });
  // A command may end without reading its input.
  if ((error as NodeJS.ErrnoException | undefined)?.code !== 'EPIPE') expect(error).toBeUndefined();
  expect(stderr).not.toMatch(/^\s+at .*:\d+:\d+\)?$|Something went wrong/m);
  return { status, stdout, stderr };
}

export function jsonLines(stdout: string): any[] {
  return stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}
