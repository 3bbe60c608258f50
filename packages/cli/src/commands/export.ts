import { exportNoting, type ExportOptions } from '../export/export-page';
import { earlierPage, writePage } from '../export/page-file';
import { BrokenPack } from '../host/load';
import { Reads } from '../host/reads';
import { watchReads } from '../host/watch';
import { reportDiagnostics, reportFailure, Status } from '../report/failure';
import { printable } from '../report/style';

interface ExportFlags extends Pick<ExportOptions, 'with' | 'allowPlugins' | 'lang' | 'key'> {
  out: string;
  watch?: boolean;
}

async function write(reference: string, flags: ExportFlags, reads: Reads): Promise<void> {
  const { page, diagnostics } = await exportNoting(reference, { ...flags, replaces: earlierPage(flags.out) }, reads);
  if (!page) throw new BrokenPack(diagnostics);
  reportDiagnostics(diagnostics);
  const size = Math.ceil(writePage(flags.out, page.html) / 1000);
  process.stdout.write(
    `${printable(`Wrote ${flags.out} (${size} kB). Its saves are kept under the key ${page.key}.`)}\n`,
  );
}

export async function run(reference: string, flags: ExportFlags): Promise<number> {
  const reads = new Reads();
  try {
    await write(reference, flags, reads);
  } catch (error) {
    if (!flags.watch || !(error instanceof BrokenPack)) throw error;
    reportFailure(error);
  }
  if (flags.watch) {
    watchReads(reads, (next) => write(reference, flags, next).catch((error) => void reportFailure(error)));
    process.stdout.write('Watching for edits. Ctrl-C stops.\n');
  }
  return Status.ok;
}
