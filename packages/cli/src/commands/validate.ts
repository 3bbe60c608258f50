import type { PackFlags } from '../flags';
import { loadPack } from '../host/load';
import { Status } from '../report/failure';
import { prettyDiagnostics, tally } from '../report/pretty';
import { counted, painterFor } from '../report/style';

interface Flags extends PackFlags {
  format: 'pretty' | 'json';
  strict?: boolean;
}

export async function run(paths: string[], flags: Flags): Promise<number> {
  const diagnostics = [];
  for (const path of paths) diagnostics.push(...(await loadPack(path, flags)).diagnostics);
  if (flags.format === 'json') process.stdout.write(`${JSON.stringify({ diagnostics })}\n`);
  else
    process.stdout.write(
      `${prettyDiagnostics(diagnostics, painterFor(process.stdout))}Checked ${counted(paths.length, 'pack')}: ${tally(diagnostics)}.\n`,
    );
  return diagnostics.some(({ severity }) => severity === 'error' || flags.strict) ? Status.problem : Status.ok;
}
