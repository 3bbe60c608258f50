import { outlinePack } from '@turnwright/engine';
import { textOf } from '@turnwright/engine/load/decode';
import { declarationsOf, isGenerated } from '../codegen/declarations';
import type { PackFlags } from '../flags';
import { requirePack } from '../host/load';
import { writeOutput } from '../host/write-file';
import { reportDiagnostics, Status } from '../report/failure';

export async function run(reference: string, flags: PackFlags & { out?: string }): Promise<number> {
  const { pack, warnings } = await requirePack(reference, flags);
  reportDiagnostics(warnings);
  const text = declarationsOf(outlinePack(pack));
  if (flags.out === undefined) process.stdout.write(text);
  else writeOutput(flags.out, text, { what: 'file of declarations', isOwn: (old) => isGenerated(textOf(old)) });
  return Status.ok;
}
