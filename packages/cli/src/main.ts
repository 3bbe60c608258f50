import { CommanderError } from 'commander';
import { buildProgram } from './program';
import { Status } from './report/notice';
import { prepareStandardStreams } from './report/standard-streams';

export async function main(): Promise<void> {
  prepareStandardStreams(process.argv[2]);
  try {
    await buildProgram().parseAsync();
  } catch (error) {
    if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? Status.ok : Status.wrongCall;
    else process.exitCode = (await import('./report/failure')).reportFailure(error);
  }
}
