import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Game } from 'turnwright';
import { expect, test } from 'vitest';
import { jsonLines, ROOT, turnwright } from '../support/cli';
import { bundled, someAnswer } from '../support/packs';

const FIXTURES = join(ROOT, 'test/fixtures');
const saves = readdirSync(join(FIXTURES, 'saves'), { recursive: true, encoding: 'utf8' }).filter((path) =>
  path.endsWith('.json'),
);
const read = (path: string) => readFileSync(join(FIXTURES, path), 'utf8');

test('every bundled game has a save', () => {
  const games = saves.map((path) => JSON.parse(read(`saves/${path}`)).launch.pack);
  expect(new Set(games)).toEqual(new Set(readdirSync(join(ROOT, 'content'))));
});

test.each(saves)('%s loads whole, and plays on', async (path) => {
  const { launch, ...saved } = JSON.parse(read(`saves/${path}`));
  const game = Game.restore(await bundled(launch.pack), saved);
  const { turns, scene, waiting, variables, entries, groups, created, once, plugins, dice, text } = saved;
  expect(game.warnings).toEqual([]);
  expect(game.save()).toMatchObject({
    turns,
    scene,
    waiting,
    variables,
    entries,
    groups,
    created,
    once,
    plugins,
    dice,
    text,
  });
  for (let turn = 0; turn < 10 && game.view().prompt; turn++)
    expect(game.answer(someAnswer(game.view(), turn)).error).toBeUndefined();
});

test('the golden recording gives the same game as ever', () => {
  const { status, stdout, stderr } = turnwright(['replay', join(FIXTURES, 'golden/recording.json'), '--json']);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  expect(
    jsonLines(stdout)
      .map(({ text }) => `${text.join(' | ')}\n`)
      .join(''),
  ).toBe(read('golden/text.txt'));
});
