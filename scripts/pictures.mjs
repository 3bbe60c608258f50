// Plays the built program on a terminal emulator and in Chromium, and writes what it shows to docs/pictures.
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Game, loadPack } from '../dist/index.js';
import { pictureOfPages, pictureOfStudio } from './browser/picture.mjs';
import { launch } from './terminal/emulator.mjs';
import { svgOf } from './terminal/svg.mjs';

const FOLDER = new URL('../docs/pictures/', import.meta.url);
/** The keys of the number pad, in the order of the ways that they walk. */
const PAD = { north: 8, north_east: 9, east: 6, south_east: 3, south: 2, south_west: 1, west: 4, north_west: 7 };

/** Keys for a walk that gathers honey, found by looking a few moves ahead, so that it outlives edits to the forest. */
async function walk(seed, moves) {
  const game = Game.start((await loadPack('honey')).pack, { seed });
  const worth = ({ variables, picture, ending }) => {
    if (ending || !picture) return -Infinity;
    const { x, y } = picture.focus;
    const away = picture.rows.flatMap((row, top) =>
      [...row].flatMap((symbol, left) => (symbol === 'h' ? Math.hypot(left - x, top - y) : [])),
    );
    return 50 * variables.honey - 500 * variables.stings - Math.min(40, ...away);
  };
  const best = (from, depth) =>
    Object.keys(PAD)
      .map((way) => {
        const next = from.fork();
        const view = next.answer(way);
        const now = view.error ? -Infinity : worth(view);
        return { way, worth: depth > 1 && now > -Infinity ? now + best(next, depth - 1).worth : now };
      })
      .reduce((a, b) => (b.worth > a.worth ? b : a));
  game.answer('1');
  const keys = ['1'];
  while (keys.length < moves || (game.view().text.length === 0 && keys.length < moves + 15)) {
    const { way } = best(game, 3);
    game.answer(way);
    keys.push(String(PAD[way]));
  }
  return keys;
}

const SCENES = [
  { id: 'zoo', title: 'Zoo Tycoon, on a market day', seed: 7, keys: [...`222${'211221241'.repeat(5)}2`] },
  { id: 'boss', title: 'Boss Fight, just behind the green door', seed: 1, keys: ['1'] },
  { id: 'honey', title: 'The Honey Walk, on the way through a forest', seed: 3, keys: await walk(3, 20) },
];

const data = mkdtempSync(join(tmpdir(), 'turnwright-'));
mkdirSync(FOLDER, { recursive: true });
for (const { id, title, seed, keys } of SCENES) {
  const { screen, child, exited, press } = await launch(['play', id, '--seed', seed], { env: { XDG_DATA_HOME: data } });
  await press(...keys);
  const picture = svgOf(screen, title);
  child.stdin.write('\x03');
  const { status, stderr } = await exited;
  if (status !== 0) throw new Error(`${id} ended with status ${status}:\n${stderr}`);
  writeFileSync(new URL(`${id}.svg`, FOLDER), picture);
  console.log(`docs/pictures/${id}.svg`);
}
const bridge = fileURLToPath(new URL('../docs/examples/bridge', import.meta.url));
const cli = fileURLToPath(new URL('../dist/cli.js', import.meta.url));
writeFileSync(new URL('bridge.svg', FOLDER), execFileSync(process.execPath, [cli, 'graph', bridge, '--format', 'svg']));
const windows = [
  { ...SCENES[0], width: 1040 },
  { ...SCENES[2], width: 360 },
];
writeFileSync(new URL('page.png', FOLDER), await pictureOfPages(windows, data));
console.log('docs/pictures/page.png');
const studio = join(data, 'studio.html');
execFileSync(process.execPath, [cli, 'studio', '--out', studio]);
writeFileSync(new URL('studio.png', FOLDER), await pictureOfStudio(studio));
console.log('docs/pictures/studio.png');
rmSync(data, { recursive: true });
