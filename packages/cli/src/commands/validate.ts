import { checkFiles } from '@turnwright/authoring/files/gather';
import { checkTranslations, type Diagnostic } from '@turnwright/engine';
import type { PackFlags } from '../flags';
import { diskSource } from '../host/disk-source';
import { findPacks } from '../host/find-packs';
import { loadPack } from '../host/load';
import { reportNotice, Status } from '../report/failure';
import { printReport, type Format } from '../report/formats';
import { tally } from '../report/pretty';
import { counted } from '../report/style';

interface Flags extends PackFlags {
  format: Format;
  strict?: boolean;
}

export async function run(paths: string[], flags: Flags): Promise<number> {
  const { folders, unread } = findPacks(paths);
  for (const { path, reason } of unread) {
    const message = `The folder ${JSON.stringify(path)} was not searched: ${reason}.`;
    reportNotice({ message, help: 'Allow reading it, or name the folders that hold packs.' });
  }

  // Every mod loads its base again, and meets the same problems there.
  const distinct = new Map<string, Diagnostic>();
  for (const folder of folders) {
    const { pack, diagnostics } = await loadPack(folder, { with: flags.with, allowPlugins: flags.allowPlugins });
    for (const diagnostic of [
      ...diagnostics,
      ...(pack ? [...checkTranslations(pack), ...checkFiles(pack, diskSource)] : []),
    ]) {
      const { file, line, column, severity, code, message } = diagnostic;
      const key = JSON.stringify([file, line, column, severity, code, message]);
      if (!distinct.has(key)) distinct.set(key, diagnostic);
    }
  }

  const diagnostics = [...distinct.values()];
  const summary = `Checked ${counted(folders.length, 'pack')}: ${tally(diagnostics)}.`;
  printReport(flags.format, { diagnostics, summary });
  const hasErrors = diagnostics.some(({ severity }) => severity === 'error');
  return hasErrors || (flags.strict && diagnostics.length + unread.length > 0) ? Status.problem : Status.ok;
}
