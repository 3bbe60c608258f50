import { roleOfName } from '@turnwright/engine/base/pack-files';
import type { Studio } from '../../studio';

const isMedia = ({ name, type }: File): boolean => /^(image|audio|sound)/.test(roleOfName(name) ?? type);

/** A picture or a sound may be dropped anywhere that does not take the drop itself. Gives the way to stop. */
export function takeDrops(studio: Studio): () => void {
  const onDrop = (event: DragEvent): void => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (event.defaultPrevented || files.length === 0 || document.querySelector('dialog[open]')) return;
    if (files.some(isMedia) || studio.place?.subject.is === 'assets') studio.showDialog({ is: 'addAssets', files });
  };
  document.addEventListener('drop', onDrop);
  return () => document.removeEventListener('drop', onDrop);
}
