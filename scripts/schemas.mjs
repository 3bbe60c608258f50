// Writes schemas/ from the definitions that the engine checks with. With --check it only names the files that differ.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { loadPack, memorySource, packSchema } from '../dist/index.js';

const folder = new URL('../schemas/', import.meta.url);
const content = new URL('../content/', import.meta.url);

/** The least pack that has every step and prompt that comes with the engine. */
const BARE = `
format: 1
id: bare
title: Bare
start: only
plugins: [grid, stage]
scenes: { only: { end: done } }
endings: { done: { result: win, text: Done. } }
`;

/** JSON in which whatever fits on a line stands on one. */
function laidOut(value, indent = '') {
  const flat = JSON.stringify(value);
  if (typeof value !== 'object' || value === null || flat.length <= 160) return flat;
  const [open, close] = Array.isArray(value) ? '[]' : '{}';
  const inner = `${indent}  `;
  const lines = Object.entries(value).map(
    ([key, item]) => `${inner}${open === '{' ? `${JSON.stringify(key)}: ` : ''}${laidOut(item, inner)}`,
  );
  return `${open}\n${lines.join(',\n')}\n${indent}${close}`;
}

async function schemaOf(reference, loading, options) {
  const { pack, diagnostics } = await loadPack(reference, loading);
  if (!pack) throw new Error(`${reference} does not load: ${diagnostics[0].message}`);
  return `${laidOut(packSchema(pack, options))}\n`;
}

const wanted = new Map([
  ['pack.schema.json', await schemaOf('.', { source: memorySource({ 'pack.yaml': BARE }) }, { fixedOnly: true })],
]);
for (const id of readdirSync(content)) {
  if (existsSync(new URL(`${id}/pack.yaml`, content))) wanted.set(`${id}.schema.json`, await schemaOf(id));
}

mkdirSync(folder, { recursive: true });
for (const name of new Set([...wanted.keys(), ...readdirSync(folder)])) {
  const file = new URL(name, folder);
  if (existsSync(file) && readFileSync(file, 'utf8') === wanted.get(name)) continue;
  if (process.argv.includes('--check')) {
    console.error(`schemas/${name} is out of date. Run \`npm run schemas\`.`);
    process.exitCode = 1;
  } else if (wanted.has(name)) writeFileSync(file, wanted.get(name));
  else rmSync(file);
}
