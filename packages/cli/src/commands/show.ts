import { showContent, type Pack } from '@turnwright/engine';
import type { PackFlags } from '../flags';
import { displayPath } from '../host/disk-source';
import { contentFolder } from '../host/installation';
import { requirePack } from '../host/load';
import { reportDiagnostics, Status } from '../report/failure';
import { printable } from '../report/style';

const comment = (text: string): string => `# ${printable(text).replace(/\s+/g, ' ')}\n`;

/** The packs in the order in which they are joined. */
function heading({ packs }: Pack): string {
  return packs
    .map(({ id, title, folder }, index) =>
      comment(`${index > 0 ? 'with ' : ''}${title} (${id}), in ${displayPath(folder)}`),
    )
    .join('');
}

export async function run(reference: string, id: string | undefined, flags: PackFlags): Promise<number> {
  const { pack, warnings } = await requirePack(reference, flags);
  // The way to the installed package is long, and the heading gives it once.
  const bundled = `${displayPath(contentFolder)}/`;
  const fileName = (path: string): string =>
    path.startsWith(bundled) ? `content/${path.slice(bundled.length)}` : path;
  const content = showContent(pack, { id, fileName });
  reportDiagnostics(warnings);
  process.stdout.write(`${heading(pack)}\n${content}`);
  return Status.ok;
}
