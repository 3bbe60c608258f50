import { packSchema, type Pack } from '@turnwright/engine';
import { roleOfName } from '@turnwright/engine/base/pack-files';
import { textOf } from '@turnwright/engine/load/decode';
import { join } from 'pathe';
import { itemAt, type Destination, type Draft } from './draft';

export const SCHEMA_FILE = 'pack.schema.json';

const MODELINE = /^\ufeff?# yaml-language-server: \$schema=([\w./-]+)\s*$/m;

export const schemaText = (schema: object): string => `${JSON.stringify(schema, null, 2)}\n`;

/** The first line of a file, which tells an editor its schema. Both paths start from the pack's folder. */
function modeline(file: string, schema: string): string {
  const path = join('../'.repeat(file.split('/').length - 1), schema);
  return `# yaml-language-server: $schema=${path.startsWith('../') ? path : `./${path}`}\n`;
}

function readText(destination: Destination, path: string): string {
  try {
    return itemAt(destination, path)?.type === 'file' ? textOf(destination.source.read(destination.folder, path)) : '';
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

interface SchemaChoice {
  /** From the pack's folder. */
  path: string;
  /** Given if the file has yet to be written. */
  text?: string;
}

/** The schema for new files: one that the pack has, if it is up to date, or else a copy under a name that is free. */
function chooseSchema(destination: Destination, pack: Pack): SchemaChoice {
  const text = schemaText(packSchema(pack));
  const rules = rulesOf(text);
  const fits = (path: string): boolean => rulesOf(readText(destination, path)) === rules;
  const named = MODELINE.exec(readText(destination, 'pack.yaml'))?.[1];
  if (named && !named.startsWith('/') && fits(named)) return { path: named };
  for (let copy = 1; ; copy++) {
    const path = copy === 1 ? SCHEMA_FILE : `pack-${copy}.schema.json`;
    if (!itemAt(destination, path)) return { path, text };
    if (fits(path)) return { path };
  }
}

/**
 * The draft with a schema named at the top of each YAML file, for editors, and that schema if the pack lacks it. `pack` is
 * as it will be. `added` is the path of a schema that is new.
 */
export function withSchema(destination: Destination, draft: Draft, pack: Pack): { files: Draft; added?: string } {
  const schema = chooseSchema(destination, pack);
  const files: Draft = new Map();
  for (const [path, text] of draft) {
    const body = text.replace(/^# yaml-language-server:.*\n/, '');
    files.set(path, roleOfName(path) === 'content' ? modeline(path, schema.path) + body : text);
  }
  return schema.text === undefined ? { files } : { files: files.set(schema.path, schema.text), added: schema.path };
}
