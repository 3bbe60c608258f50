import type { ReplacedPage } from '@turnwright/authoring/export/replaced';
import { quote, UsageError } from '@turnwright/engine';
import { exportNoting, type ExportOptions } from '../export/export-page';
import { earlierPage, isZip, writePage } from '../export/page-file';
import { BrokenPack } from '../host/load';
import { Reads } from '../host/reads';
import { watchReads } from '../host/watch';
import { reportDiagnostics, reportFailure, reportNotice, Status } from '../report/failure';
import { printable } from '../report/style';

interface ExportFlags extends Pick<ExportOptions, 'with' | 'allowPlugins' | 'lang' | 'key' | 'start'> {
  out: string;
  watch?: boolean;
}

/** In kB. */
const MOST_TO_MAIL = 10_000;

function anotherGame(path: string, { id, key }: ReplacedPage): UsageError {
  return new UsageError(
    `${path} is the page of another game (${quote(id)}, with the key ${key}), so it was left as it is.`,
    `Give another file, or delete this one first. If it is the same game, give pack.yaml that \`id\` and \`key\`, and its players keep their saves.`,
  );
}

/** Tells what the players of the older page will meet. The page has been written, so nothing here is an error. */
function reportPlayers({ key, checkSaves }: ReplacedPage, newKey: string, isQuick: boolean): void {
  const saves = checkSaves?.(isQuick);
  if (key !== newKey)
    reportNotice({
      message: `The page that was replaced kept its players' saves under another key, ${key}.`,
      help: `To stay with that, write \`key: ${key}\` in pack.yaml, and export again.`,
    });
  if (!saves)
    reportNotice({
      message: 'The game in the page that was replaced does not load here, so its saves could not be tried.',
      help: 'Before you publish, load an older save in the new page.',
    });
  if (!saves?.length) return;
  reportDiagnostics(saves.map((each) => ({ ...each, severity: 'warning' })));
  reportNotice({
    message: 'That is what saves made with the page that was replaced will meet.',
    help: 'If it has players, mend this before you publish. The next export compares with the new page, and will not say so again.',
  });
}

/** `isEdit` says that this is `--watch` writing again, where the next edit must not wait. */
async function write(reference: string, flags: ExportFlags, reads: Reads, isEdit = false): Promise<void> {
  const options = { ...flags, replaces: earlierPage(flags.out), filesBeside: isZip(flags.out) };
  const { page, diagnostics, replaced } = await exportNoting(reference, options, reads);
  if (!page) throw new BrokenPack(diagnostics);
  if (replaced && !replaced.isSameGame) throw anotherGame(flags.out, replaced);
  reportDiagnostics(diagnostics);
  const size = Math.ceil(writePage(flags.out, page.html, page.files) / 1000);
  // A zip is for a site.
  if (size > MOST_TO_MAIL && page.files.size === 0)
    reportNotice({
      message: `At ${(size / 1000).toFixed(1)} MB this is too large to mail: many mail services refuse more than ${MOST_TO_MAIL / 1000} MB.`,
      help: 'Put it on a site, where a .zip starts sooner, or make the largest pictures and sounds smaller.',
    });
  if (replaced && replaced.start !== flags.start)
    reportNotice({
      message:
        'The page that was replaced began at another scene, so its players will not find their saves in this one.',
      help: 'Give each `--start` a file of its own.',
    });
  if (replaced) reportPlayers(replaced, page.key, isEdit);
  const apart = flags.start === undefined ? '' : ", apart from the whole game's";
  process.stdout.write(
    `${printable(`Wrote ${flags.out} (${size} kB). Its saves are kept under the key ${page.key}${apart}.`)}\n`,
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
    watchReads(reads, (next) => write(reference, flags, next, true).catch((error) => void reportFailure(error)));
    process.stdout.write('Watching for edits. Ctrl-C stops.\n');
  }
  return Status.ok;
}
