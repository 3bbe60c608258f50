import { gatherFiles } from '@turnwright/authoring';
import { bundlePack } from '@turnwright/engine/load-pack';
import { pageFilesOf } from '@turnwright/web';
import { FILE_MARK, type Playable } from '../../game/protocol';
import type { Context } from '../context';

/** Undefined while the project has errors. */
export function playable({ analysis: { pack }, folder, source, workspace }: Context): Playable | undefined {
  if (!pack) return undefined;
  const bundle = bundlePack(pack, folder, { source, trees: workspace.cache });
  const prefixOf = (index: number): string => source.display(pack.packs[index]!.folder, 'x').slice(0, -1);
  const gathered = gatherFiles(pack, source);
  const files = [...gathered.files.values()];
  return {
    bundle: JSON.stringify(bundle),
    prefixes: Object.fromEntries(bundle.packs.map((each, index) => [each.folder, prefixOf(index)])),
    styles: pageFilesOf(pack).styles,
    files: files.map((file) => ({ key: file.key, path: source.display(file.folder, file.path), type: file.type })),
    style: gathered.style((file) => FILE_MARK + files.indexOf(file)),
  };
}
