import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The first of these that is on the PATH, if any is. Nothing here downloads a browser. */
export const findProgram = (...names) =>
  names
    .flatMap((name) => (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name)))
    .find((path) => existsSync(path));
