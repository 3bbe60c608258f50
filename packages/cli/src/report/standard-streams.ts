import { inPlainWords } from '../host/system-errors';
import { reportNotice, Status } from './notice';

/** These go on for as long as they are given input, so they stop when nobody reads them. */
const INTERACTIVE = /^(play|menu|lsp|-.*|)$/;
/** These print content as it is written, which is altered only where a job's log is known to read it. */
const VERBATIM = /^(play|replay|show|graph|schema|types)$/;

/**
 * Text in which nothing starts a workflow command. GitHub's runner obeys `::` at the start of a line, and `##[`
 * anywhere. JSON gets an escape, so that it reads back the same.
 */
export function safeInJobLog(text: string): string {
  if (/^\{\s*"/.test(text)) return text.replaceAll('##[', '#\\u0023[');
  return text.replaceAll('##[', '## [').replace(/^((?:[^\S\n\r]|\u0085)*:)(?=:)/gm, '$1 ');
}

/** For workflow commands that are meant. They go as bytes, which the guard lets through. */
export function writeWorkflowCommands(lines: string): void {
  if (lines !== '') process.stdout.write(Buffer.from(lines));
}

function guard(stream: NodeJS.WriteStream): void {
  const write = stream.write.bind(stream) as (chunk: unknown, ...rest: unknown[]) => boolean;
  stream.write = (chunk: unknown, ...rest: unknown[]) =>
    write(typeof chunk === 'string' ? safeInJobLog(chunk) : chunk, ...rest);
}

/** Sets what becomes of all that a command prints, a plugin's own output included. */
export function prepareStandardStreams(command = ''): void {
  // A job that runs the command in a container does not pass its variables on, so a report is guarded without them.
  for (const stream of [process.stdout, process.stderr])
    if (!stream.isTTY && (process.env.GITHUB_ACTIONS || !VERBATIM.test(command))) guard(stream);

  process.stderr.on('error', () => undefined);
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    // A reader that has seen enough, such as `head`, closes the pipe. The exit status must still be the command's own.
    if (error.code === 'EPIPE') return INTERACTIVE.test(command) ? process.exit() : undefined;
    const message = `Standard output cannot be written: ${inPlainWords(error)}.`;
    if (error.code !== 'EIO') reportNotice({ message, help: 'Make room for it, or send it elsewhere.' }, 'error');
    process.exit(Status.problem);
  });
}
