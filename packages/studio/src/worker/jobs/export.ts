import { pageOf, zipOfPage } from '@turnwright/authoring';
import { derivedKey } from '@turnwright/authoring/export/key';
import { UsageError } from '@turnwright/engine';
import type { Context } from '../context';

interface Order {
  as: 'page' | 'zip';
  start?: string;
  /** The built files, which only the page has. */
  pageFiles: Record<string, string>;
  /** Stands for the folder, by which a pack with no key of its own is told from others. */
  identity: string;
}

/** What `export` writes. */
export async function exported(
  { analysis: { pack }, source }: Context,
  { as, start, pageFiles, identity }: Order,
): Promise<Uint8Array> {
  if (!pack) throw new UsageError('The project has errors.', 'Mend those first.');
  const key = pack.key ?? derivedKey({ ...pack, folder: identity }, source);
  const { page, diagnostics } = await pageOf(pack, {
    source,
    key,
    start,
    filesBeside: as === 'zip',
    built: (name) => pageFiles[name]!,
  });
  const error = diagnostics.find(({ severity }) => severity === 'error');
  if (!page) throw new UsageError(error!.message, error!.help);
  return as === 'zip' ? zipOfPage(page.html, page.files) : new TextEncoder().encode(page.html);
}
