import { existsSync, realpathSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { isInside } from './find-packs';

/** The nearest folder that is, or holds, this one and has a `.git`. */
export function gitRootOf(folder: string): string | undefined {
  if (existsSync(join(folder, '.git'))) return folder;
  return dirname(folder) === folder ? undefined : gitRootOf(dirname(folder));
}

/** Where a code host starts its paths. Outside any repository, the working directory. */
export function repositoryRoot(): string {
  const { GITHUB_WORKSPACE: workspace } = process.env;
  const checkout = workspace && existsSync(workspace) && realpathSync(workspace);
  return checkout && isInside(process.cwd(), checkout) ? checkout : (gitRootOf(process.cwd()) ?? process.cwd());
}

/** Undefined for a file that is not in the repository. */
export function fromRepositoryRoot(file: string): string | undefined {
  const root = repositoryRoot();
  return isInside(resolve(file), root) ? relative(root, resolve(file)).split(sep).join('/') : undefined;
}
