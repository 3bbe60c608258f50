import { CommanderError } from 'commander';
import { buildProgram } from './program';
import { Status } from './report/notice';
import { prepareStandardStreams } from './report/standard-streams';

/** Sets `process.exitCode`. */
export async function runCommand(args: readonly string[]): Promise<void> {
  try {
    await buildProgram().parseAsync(args, { from: 'user' });
  } catch (error) {
    if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? Status.ok : Status.wrongCall;
    else process.exitCode = (await import('./report/failure')).reportFailure(error);
  }
}

export function main(): Promise<void> {
  prepareStandardStreams(process.argv[2]);
  return runCommand(process.argv.slice(2));
}
