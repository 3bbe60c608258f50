import { UsageError } from '@turnwright/engine';
import { quote } from '@turnwright/engine/base/words';
import { serve } from '@turnwright/lsp';
import { Writable } from 'node:stream';
import { createConnection } from 'vscode-languageserver/node';
import type { PackFlags } from '../flags';
import { lspHost } from '../host/lsp/host';
import { Status } from '../report/failure';

export async function run(flags: PackFlags): Promise<number> {
  const host = lspHost({ with: flags.with, allowPlugins: flags.allowPlugins });
  const missing = flags.with?.find((mod) => host.source.find(mod) === undefined);
  if (missing !== undefined)
    throw new UsageError(`There is no pack at ${quote(missing)}.`, 'Give the path of a folder that has a pack.yaml.');
  if (process.stdin.isTTY)
    process.stderr.write('This is for an editor to start: see docs/editors.md. Ctrl+C stops it.\n');

  // The protocol goes as bytes, and has standard output to itself: what a plugin prints goes to standard error.
  const send = process.stdout.write.bind(process.stdout);
  process.stdout.write = process.stderr.write.bind(process.stderr);
  const output = new Writable({ write: (chunk: Buffer, _, done) => void send(chunk, done) });
  serve(createConnection(process.stdin, output), host);
  return Status.ok;
}
