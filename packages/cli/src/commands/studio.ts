import { quote, UsageError } from '@turnwright/engine';
import { statSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { attempt, inPlainWords } from '../host/system-errors';
import { writeOutput } from '../host/write-file';
import { Status } from '../report/failure';
import { printable } from '../report/style';
import { isStudioPage, studioPage } from '../studio/page';
import { serveStudio } from '../studio/server';

export interface StudioFlags {
  out?: string;
  port?: number;
  open: boolean;
}

/** A browser keeps its storage by port, so on the same port it finds the edits that a stopped server did not get. */
const USUAL_PORT = 8876;

const say = (line: string): void => void process.stdout.write(`${printable(line)}\n`);

function writePage(out: string): void {
  const page = studioPage('browser');
  writeOutput(out, page, { what: 'studio page', isOwn: isStudioPage });
  say(`Wrote ${out} (${(Buffer.byteLength(page) / 1e6).toFixed(1)} MB). Open it in a browser: it needs no server.`);
}

function folderOf(given: string): string {
  const path = resolve(given);
  if (attempt(() => statSync(path).isDirectory()) !== false) return path;
  if (basename(path) === 'pack.yaml') return dirname(path);
  throw new UsageError(`${quote(given)} is not a folder.`, 'Give the folder of a pack, or one to make a game in.');
}

async function serve(root: string, port: number | undefined): Promise<string> {
  const page = studioPage('server');
  try {
    return (await serveStudio(root, page, port ?? USUAL_PORT)).address;
  } catch (error) {
    if (port === undefined) return (await serveStudio(root, page, 0)).address;
    const reason =
      (error as NodeJS.ErrnoException).code === 'EADDRINUSE' ? 'another program has it' : inPlainWords(error);
    throw new UsageError(
      `Port ${port} cannot be used: ${reason}.`,
      'Give another, or `--port 0` for any that is free.',
    );
  }
}

export async function run(folder: string | undefined, flags: StudioFlags): Promise<number> {
  if (flags.out !== undefined && (folder !== undefined || flags.port !== undefined))
    throw new UsageError(
      'The page that `--out` writes has no folder and no port: its projects are in the browser.',
      'Leave those out, and open your project in the page, as a zip or a folder.',
    );
  if (flags.out !== undefined) {
    writePage(flags.out);
    return Status.ok;
  }
  const root = folderOf(folder ?? '.');
  const address = await serve(root, flags.port);
  say(`The studio is at ${address}`);
  say(`It keeps your work in ${root}. Leave this running; Ctrl-C stops it.`);
  // Where there is no browser to open, the address above is the way in.
  if (flags.open)
    await (await import('open')).default(address).then(
      (child) => child.on('error', () => {}),
      () => {},
    );
  return Status.ok;
}
