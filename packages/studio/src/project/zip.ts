import { limits } from '@turnwright/engine/base/limits';
import { roleOfName } from '@turnwright/engine/base/pack-files';
import { UsageError } from '@turnwright/engine/base/usage-error';
import { unzipSync, zipSync, type UnzipFileInfo } from 'fflate';
import { isPackFile, isVisibleName } from './pack-files';

const MIB = 2 ** 20;
/** Content may take a quarter of that, and the rest is for pictures and sounds. */
export const MOST_PROJECT_BYTES = 4 * limits.packBytes;
const MOST_FILES = 20_000;

export function zipOf(files: ReadonlyMap<string, Uint8Array>, folder = ''): Uint8Array {
  return zipSync(Object.fromEntries([...files].map(([path, bytes]) => [folder + path, bytes])));
}

const refusal = (reason: string, help: string): UsageError => new UsageError(`This cannot be opened: ${reason}.`, help);

/** Unpacks the entries that `wanted` chooses. An entry never gets more memory than it has declared. */
function unzip(bytes: Uint8Array, wanted: (entry: UnzipFileInfo) => boolean): Record<string, Uint8Array> {
  try {
    return unzipSync(bytes, { filter: wanted });
  } catch {
    throw refusal('it is not a zip, or it is damaged or locked with a password', 'Download or make the zip again.');
  }
}

/** The folder of the one pack among these paths, with its last slash. Zipping a folder puts it one level down. */
function rootOf(paths: string[]): string {
  const roots = paths
    .filter((path) => /(^|\/)pack\.yaml$/.test(path))
    .map((path) => path.slice(0, -'pack.yaml'.length));
  const outermost = roots.filter((root) => !roots.some((other) => other !== root && root.startsWith(other)));
  if (outermost.length > 1)
    throw refusal(`it holds ${outermost.length} projects`, `Zip one by itself, such as the folder ${outermost[0]}.`);
  if (outermost[0] !== undefined) return outermost[0];
  if (paths.includes('index.html'))
    throw refusal('it holds a finished game, and not its project', 'Open the zip that “Download the project” gives.');
  throw refusal('it has no pack.yaml', 'A project is a folder with a file called pack.yaml. Zip that folder.');
}

function checkSizes(entries: { path: string; size: number }[]): void {
  const content = entries.filter(({ path }) => roleOfName(path) === 'content');
  const total = (some: typeof entries): number => some.reduce((sum, { size }) => sum + size, 0);
  const large = content.find(({ size }) => size > limits.fileBytes);
  const excess = [
    large && `${large.path} is larger than ${limits.fileBytes / MIB} MiB`,
    total(content) > limits.packBytes && `its YAML is larger than ${limits.packBytes / MIB} MiB`,
    total(entries) > MOST_PROJECT_BYTES && `its files are larger than ${MOST_PROJECT_BYTES / MIB} MiB`,
    entries.length > MOST_FILES && `it has more than ${MOST_FILES} files`,
  ].find(Boolean);
  if (excess) throw refusal(`${excess}, which is the limit`, 'Take out what the game does not use.');
}

/** The pack in a zip, and the names of what else it holds. Throws a UsageError. */
export function projectInZip(bytes: Uint8Array): { files: Map<string, Uint8Array>; leftOut: string[] } {
  const listed: { name: string; path: string; size: number }[] = [];
  unzip(bytes, ({ name, size, originalSize }) => {
    const path = name.replaceAll('\\', '/').replace(/^\.\//, '').normalize();
    const isLitter = /(^|\/)(__MACOSX\/|\.[^./]|Thumbs\.db$)|\/$/.test(path);
    if (!isLitter) listed.push({ name, path, size: Math.max(size, originalSize) });
    return false;
  });
  const safe = listed.map(({ path }) => path).filter((path) => path.split('/').every(isVisibleName));
  const root = rootOf(safe);
  const inner = safe.filter((path) => path !== `${root}pack.yaml` && path.endsWith('/pack.yaml'));
  const isTaken = ({ path }: { path: string }): boolean =>
    path.startsWith(root) &&
    isPackFile(path.slice(root.length)) &&
    !inner.some((manifest) => path.startsWith(manifest.slice(0, -'pack.yaml'.length)));
  const taken = listed.filter(isTaken);
  checkSizes(taken);
  const names = new Set(taken.map(({ name }) => name));
  const unpacked = unzip(bytes, ({ name }) => names.has(name));
  return {
    files: new Map(taken.map(({ name, path }) => [path.slice(root.length), unpacked[name]!])),
    leftOut: listed.filter((entry) => !isTaken(entry)).map(({ path }) => path),
  };
}
