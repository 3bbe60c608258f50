#!/usr/bin/env node
import { CommanderError } from 'commander';
import { buildProgram } from './program';
import { reportFailure, Status } from './report/failure';

// A reader that has seen enough, such as `head`, closes the pipe. That is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE' && error.code !== 'EIO') reportFailure(error);
  process.exit(error.code === 'EPIPE' ? process.exitCode : Status.problem);
});

try {
  await buildProgram().parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? Status.ok : Status.wrongCall;
  else process.exitCode = reportFailure(error);
}
