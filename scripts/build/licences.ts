import type { Metafile } from 'esbuild';
import { readdirSync, readFileSync } from 'node:fs';
import { relative } from 'node:path';

/** The folders of the libraries that these modules belong to. */
export function librariesOf(modules: readonly string[]): string[] {
  const folders = modules.map((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path.replaceAll('\\', '/'))?.[0]);
  return [...new Set(folders.flatMap((folder) => (folder ? relative('.', folder).replaceAll('\\', '/') : [])))].sort();
}

/** The folders of the libraries that have code in one of esbuild's builds. */
export function librariesIn({ outputs }: Metafile): string[] {
  const inputs = Object.values(outputs).flatMap((output) => Object.entries(output.inputs));
  return librariesOf(inputs.flatMap(([path, { bytesInOutput }]) => (bytesInOutput > 0 ? path : [])));
}

/** Throws for a library without a licence, which may not be shipped. */
export function licenceOf(folder: string): string {
  const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
  if (!file) throw new Error(`${folder} has no licence file.`);
  return `${folder.split('node_modules/').at(-1)}\n\n${readFileSync(`${folder}/${file}`, 'utf8').trim()}\n`;
}
