import { schemaText } from '@turnwright/authoring/scaffold/schema-file';
import { packSchema, UsageError } from '@turnwright/engine';
import { textOf } from '@turnwright/engine/load/decode';
import { roleOfName } from '@turnwright/engine/base/pack-files';
import type { PackFlags } from '../flags';
import { requirePack } from '../host/load';
import { writeOutput, type OutputKind } from '../host/write-file';
import { Status } from '../report/failure';

const SCHEMA: OutputKind = {
  what: 'schema',
  isOwn: (old) =>
    (JSON.parse(textOf(old)) as { description: string }).description.startsWith('A file of a Turnwright pack'),
};

export async function run(reference: string, flags: PackFlags & { out?: string }): Promise<number> {
  const { out: output } = flags;
  if (output !== undefined && roleOfName(output) === 'content')
    throw new UsageError(`${output} would be read as content.`, 'Give a name that ends in .json.');
  const text = schemaText(packSchema((await requirePack(reference, flags)).pack));
  if (output === undefined) process.stdout.write(text);
  else writeOutput(output, text, SCHEMA);
  return Status.ok;
}
