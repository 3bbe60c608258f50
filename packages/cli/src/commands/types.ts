import { outlinePack, UsageError } from '@turnwright/engine';
import { mkdirSync, readFileSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { declarationsOf, isGenerated } from '../codegen/declarations';
import type { PackFlags } from '../flags';
import { writeAtomically } from '../host/json-files';
import { requirePack } from '../host/load';
import { inPlainWords } from '../host/system-errors';
import { reportDiagnostics, Status } from '../report/failure';

function write(path: string, text: string): void {
  try {
    const old = statSync(path, { throwIfNoEntry: false })?.isFile() ? readFileSync(path, 'utf8') : '';
    if (old.trim() !== '' && !isGenerated(old)) throw new Error('it holds something else, which would be lost');
    mkdirSync(dirname(path), { recursive: true });
    writeAtomically(path, text);
  } catch (error) {
    throw new UsageError(`${path} cannot be written: ${inPlainWords(error)}.`, 'Give another file, such as pack.d.ts.');
  }
}

export async function run(reference: string, flags: PackFlags & { out?: string }): Promise<number> {
  const { pack, warnings } = await requirePack(reference, flags);
  reportDiagnostics(warnings);
  const text = declarationsOf(outlinePack(pack));
  if (flags.out === undefined) process.stdout.write(text);
  else write(flags.out, text);
  return Status.ok;
}
