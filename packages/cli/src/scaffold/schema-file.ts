import { packSchema, type Pack } from '@turnwright/engine';
import { lstatSync, readFileSync, statSync } from 'node:fs';
import { join, posix, resolve } from 'node:path';

export const SCHEMA_FILE = 'pack.schema.json';

const MODELINE = /^\ufeff?# yaml-language-server: \$schema=([\w./-]+)\s*$/m;

export const schemaText = (schema: object): string => `${JSON.stringify(schema, null, 2)}\n`;

/** The first line of a file, which tells an editor its schema. Both paths start from the pack's folder. */
export function modeline(file: string, schema: string): string {
  const path = posix.join('../'.repeat(file.split('/').length - 1), schema);
  return `# yaml-language-server: $schema=${path.startsWith('../') ? path : `./${path}`}\n`;
}

function readText(path: string): string {
  try {
    return statSync(path).isFile() ? readFileSync(path, 'utf8') : '';
  } catch {
    return '';
  }
}

/** A schema without what only documents it, so that two compare equal if they accept the same files. */
function rulesOf(text: string): string | undefined {
  const isNote = (key: string, value: unknown): boolean =>
    key === 'examples' ? Array.isArray(value) : /^(title|description)$/.test(key) && typeof value === 'string';
  try {
    return JSON.stringify(JSON.parse(text), (key, value: unknown) => (isNote(key, value) ? undefined : value));
  } catch {
    return undefined;
  }
}

export interface SchemaChoice {
  /** From the pack's folder. */
  path: string;
  /** Given if the file has yet to be written. */
  text?: string;
}

/** The schema for new files: one that the pack has, if it is up to date, or else a copy under a name that is free. */
export function chooseSchema(folder: string, pack: Pack): SchemaChoice {
  const text = schemaText(packSchema(pack));
  const rules = rulesOf(text);
  const fits = (path: string): boolean => rulesOf(readText(resolve(folder, path))) === rules;
  const named = MODELINE.exec(readText(join(folder, 'pack.yaml')))?.[1];
  if (named && !named.startsWith('/') && fits(named)) return { path: named };
  for (let copy = 1; ; copy++) {
    const path = copy === 1 ? SCHEMA_FILE : `pack-${copy}.schema.json`;
    if (!lstatSync(join(folder, path), { throwIfNoEntry: false })) return { path, text };
    if (fits(path)) return { path };
  }
}
