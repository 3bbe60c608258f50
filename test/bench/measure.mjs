import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { loadPack } from '../../dist/index.js';

export const here = (path) => fileURLToPath(new URL(path, import.meta.url));
export const CLI = here('../../dist/cli.js');

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Each contender gives one figure for each call. They take turns, the first round warms up, and the median counts. */
export async function interleaved(contenders, rounds = 5) {
  const figures = Object.fromEntries(Object.keys(contenders).map((name) => [name, []]));
  for (let round = 0; round <= rounds; round++) {
    for (const [name, contender] of Object.entries(contenders)) figures[name].push(await contender());
  }
  return Object.fromEntries(Object.entries(figures).map(([name, all]) => [name, median(all.slice(1))]));
}

/** Turns a second of `play`, which returns the turns that it played, called over and over for half a second. */
export function turnsPerSecond(play) {
  const start = performance.now();
  let turns = 0;
  for (let call = 0; performance.now() - start < 500; call++) turns += play(call);
  return turns / ((performance.now() - start) / 1000);
}

/** Runs Node to its end, and gives the seconds that it took and what it printed. */
export function runNode(args) {
  // Reading extra certificates slows bare Node, which would flatter every ratio to it.
  const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(process.execPath, args, {
    env,
    input: '',
    encoding: 'utf8',
    maxBuffer: 1 << 28,
  });
  if (status !== 0) throw new Error(`node ${args.join(' ')} failed:\n${stderr}${stdout.slice(0, 2000)}`);
  return { seconds: (performance.now() - start) / 1000, stdout };
}

const scratch = mkdtempSync(join(tmpdir(), 'turnwright-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

/** A new folder, with one file in it if one is given. */
export function folderWith(text, name = 'pack.yaml') {
  const folder = mkdtempSync(join(scratch, 'pack-'));
  if (text !== undefined) writeFileSync(join(folder, name), text);
  return folder;
}

export async function packFrom(text) {
  const { pack, diagnostics } = await loadPack(folderWith(text));
  if (!pack) throw new Error(diagnostics.map(({ message }) => message).join('\n'));
  return pack;
}
