import { Ajv } from 'ajv';
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { expect } from 'vitest';
import { parseAllDocuments } from 'yaml';

const fail = (message: unknown) => expect.fail(String(message));

/** Compiles a schema with a strict Ajv, which must have nothing to say about it. The other options only save time. */
export function compiled(schema: object) {
  const logger = { log: fail, warn: fail, error: fail };
  return new Ajv({ logger, inlineRefs: false, messages: false, code: { optimize: false } }).compile(schema);
}

/** Whether each document of the YAML fits. */
export function fits(validate: ReturnType<typeof compiled>, yaml: string, merge = false): boolean {
  return parseAllDocuments(yaml, { merge }).every((document) => validate(document.toJS()));
}

export function filesBelow(folder: string): string[] {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((item) => item.isFile())
    .map((item) => join(item.parentPath, item.name))
    .sort();
}

const bySource = new Map<string, ReturnType<typeof compiled>>();

/** Checks a file as an editor would, against the schema that its first line names. Returns that schema's path. */
export function checkAsEditor(file: string): string {
  const yaml = readFileSync(file, 'utf8');
  const named = /^# yaml-language-server: \$schema=(\.\S+)\n/.exec(yaml)?.[1];
  expect(named, `the first line of ${file}`).toBeDefined();
  const path = resolve(dirname(file), named!);
  const source = readFileSync(path, 'utf8');
  if (!bySource.has(source)) bySource.set(source, compiled(JSON.parse(source)));
  const validate = bySource.get(source)!;
  expect(fits(validate, yaml) ? [] : validate.errors, file).toEqual([]);
  return path;
}

export const yamlBelow = (folder: string) => filesBelow(folder).filter((file) => /\.ya?ml$/i.test(file));
