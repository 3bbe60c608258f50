import assert from 'node:assert/strict';
import { readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Game, loadPack } from '../../dist/index.js';
import { launch } from '../../scripts/terminal/emulator.mjs';
import { measure } from './grid.mjs';
import { folderWith, median } from './measure.mjs';

const ANIMALS = 20_000;

async function largeZoo() {
  const { pack } = await loadPack('zoo');
  const save = Game.start(pack, { seed: 1, start: 'morning' }).save();
  save.groups.zoo = Array.from({ length: ANIMALS }, (_, index) => ({
    type: ['tiger', 'penguin', 'turtle'][index % 3],
    age: index % 7,
  }));
  const path = join(folderWith(), 'large.json');
  writeFileSync(path, JSON.stringify(save));
  return path;
}

/** A day is three answers, each of which is saved and drawn by the real program on an emulated terminal. */
async function millisecondsForDay() {
  const data = folderWith();
  const { press, screen, child, exited } = await launch(['play', 'zoo', '--load', await largeZoo()], {
    env: { XDG_DATA_HOME: data },
  });
  const times = [];
  for (let day = 1; day <= 30; day++) {
    const start = performance.now();
    await press('2', '4', '1');
    times.push(performance.now() - start);
  }
  assert.match(screen.text, /Day 31/);
  const sizes = readdirSync(data, { recursive: true }).map((path) => statSync(join(data, path)).size);
  assert.ok(Math.max(...sizes) > ANIMALS * 20);
  child.stdin.write('\x03');
  await exited;
  return median(times.slice(5));
}

export async function rows() {
  return [
    {
      work: 'A day of a zoo of 20,000 animals, with its three redraws and autosaves',
      value: await millisecondsForDay(),
      unit: 'ms',
      most: 100,
    },
    { work: 'A move on a 200 by 200 map with 50 chasers', value: await measure(), unit: 'ms', most: 16 },
    { work: 'The same, where they find their way round walls', value: await measure('hunt'), unit: 'ms', most: 16 },
  ];
}
