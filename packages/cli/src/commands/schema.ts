import { packSchema, UsageError } from '@turnwright/engine';
import type { PackFlags } from '../flags';
import { writeAtomically } from '../host/json-files';
import { requirePack } from '../host/load';
import { inPlainWords } from '../host/system-errors';
import { Status } from '../report/failure';
import { schemaText } from '../scaffold/schema-file';

export async function run(reference: string, flags: PackFlags & { out?: string }): Promise<number> {
  const { out: output } = flags;
  if (output !== undefined && /\.ya?ml$/i.test(output))
    throw new UsageError(`${output} would be read as content.`, 'Give a name that ends in .json.');
  const text = schemaText(packSchema((await requirePack(reference, flags)).pack));
  if (output === undefined) process.stdout.write(text);
  else {
    try {
      writeAtomically(output, text);
    } catch (error) {
      throw new UsageError(`${output} cannot be written: ${inPlainWords(error)}.`, 'Check the path.');
    }
  }
  return Status.ok;
}
