import { isIgnoredName, roleOfPath } from '@turnwright/engine/base/pack-files';

/** Whether a pack may have a folder or a file of this name. */
export const isVisibleName = (name: string): boolean => /^[^\\/\p{Cc}]+$/u.test(name) && !isIgnoredName(name);

/** Whether a file at this path is a pack's own. The studio reads and writes no other, in any home. */
export function isPackFile(path: string): boolean {
  const names = path.split('/');
  const isSchema = names.length === 1 && path.endsWith('.schema.json');
  return names.every(isVisibleName) && (isSchema || roleOfPath(path) !== undefined);
}
