import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { Game, loadPack, type PromptView } from 'turnwright';
import { expect, test } from 'vitest';
import { jsonLines, ROOT, turnwright } from '../../support/cli';
import { button, expectSound, exported, focused, folderOf, open, PHONE, press, story } from '../browser';
import { MINE } from '../packs';

/** Much quicker than a search by role and a round trip, of which a game would need hundreds. */
const CLICK = `(labels) => labels.forEach((label) => [...document.querySelectorAll('main button')]
  .find((each) => (each.ariaLabel ?? each.textContent) === label).click())`;

/** The answers of a game of at least a few turns, chosen by a fixed rule. */
async function gameToAnEnding(id: string) {
  const { pack } = await loadPack(id);
  for (let seed = 1; ; seed++) {
    const game = Game.start(pack!, { seed });
    const answers: { input: string; prompt: PromptView }[] = [];
    for (let turn = seed, view = game.view(); view.prompt && turn < seed + 130; turn++) {
      const { prompt } = view;
      const open = prompt.choices?.filter(({ enabled }) => enabled);
      const input = open?.[((turn * 7919) % 101) % open.length]!.id ?? (prompt.type === 'text' ? `Otter${turn}` : '1');
      view = game.answer(input);
      if (!view.error) answers.push({ input, prompt });
    }
    if (game.view().ending && answers.length >= 3) return { seed, answers };
  }
}

export function playing() {
  test.each(readdirSync(join(ROOT, 'content')))(
    '%s is played to an ending, with the text of the terminal',
    async (id) => {
      const { seed, answers } = await gameToAnEnding(id);
      const page = await open(`${await exported(id)}#seed=${seed}`);
      await press(page);
      const labels: string[] = [];
      const click = () => page.evaluate(`(${CLICK})(${JSON.stringify(labels.splice(0))})`);
      for (const [turn, { input, prompt }] of answers.entries()) {
        if (turn === 2) await click().then(() => expectSound(page));
        const label = prompt.choices?.find((choice) => choice.id === input)!.label;
        if (label !== undefined) labels.push(label);
        else {
          await click();
          await page.getByRole('textbox', { name: prompt.question }).fill(input);
          await page.keyboard.press('Enter');
        }
      }
      await click();
      const played = turnwright(['play', id, '--json', '--seed', String(seed)], {
        answers: answers.map(({ input }) => input),
      });
      const views = jsonLines(played.stdout);
      expect(views.at(-1).ending).toBeDefined();
      expect(await page.locator('[role=log] [data-line]').allTextContents()).toEqual(views.flatMap(({ text }) => text));
      expect(await button(page, 'Play again').count()).toBe(1);
      await expectSound(page);
    },
  );

  test("the terminal's keys answer, refuse, type, undo and leave", async () => {
    const page = await open(await exported(folderOf(MINE)));
    await press(page, 'Enter', '1', 'Enter');
    expect(await story(page)).toContain('You have 2 coins.');
    await press(page, 'u');
    expect(await story(page)).not.toContain('2 coins');
    await press(page, '2');
    expect(await page.getByRole('alert').textContent()).toContain('It costs five.');
    await press(page, 'ArrowDown', 'ArrowDown', 'Enter');
    await page.keyboard.type('Sue 1 quits?\n');
    expect(await story(page)).toContain('Your name? Sue 1 quits?Hello, Sue 1 quits?.');
    expect(await focused(page)).toBe('Dig');
    await press(page, '5', 'u', '5', 'q');
    expect(await page.locator('.scores li').allTextContents()).toEqual([expect.stringMatching(/^1.*4 turns/)]);
  });

  test('a key that is held down answers once', async () => {
    const page = await open(`${await exported(folderOf(MINE))}#seed=1`);
    await press(page);
    for (let times = 0; times < 3; times++) await page.keyboard.down('1');
    await page.keyboard.up('1');
    expect(await story(page)).toMatch(/You have 1 coins.$/);
  });

  test('with more than nine choices, digits pick and Enter takes', async () => {
    const choices = Array.from(
      { length: 12 },
      (_, at) => `c${at}: { label: Door ${at + 1}, text: In ${at + 1}., again: true }`,
    );
    const yaml = `scenes: { hall: { choices: { ${choices.join()}, out: { label: Out, end: done } } } }\nendings: { done: { result: win, text: Out. } }`;
    const page = await open(`${await exported(folderOf(yaml))}#seed=1`);
    await press(page, '1', '2', 'Enter', '1', 'Enter');
    expect(await story(page)).toBe('Door 12In 12.Door 1In 1.');
  });

  test('a map is walked by keys, by its pad and by a tap, and its light fades', async () => {
    const page = await open(`${await exported('honey')}#seed=3`, PHONE);
    const caption = () => page.locator('figcaption').textContent();
    const brightness = () =>
      page.evaluate<number>(`{ const canvas = document.querySelector('canvas');
        canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.reduce((sum, value, at) => sum + (at % 4 < 3 ? value : 0), 0) }`);
    await press(page, '1', 'ArrowRight');
    expect(await caption()).toMatch(/^Row 2, column 3\./);
    await button(page, 'South-west').tap();
    expect(await caption()).toMatch(/^Row 3, column 2\./);
    await page.locator('canvas').tap({ position: { x: 2.5 * 26, y: 2.5 * 26 } });
    expect(await caption()).toMatch(/^Row 3, column 3\./);
    const morning = await brightness();
    await press(page, ...Array(90).fill('.'));
    expect(await brightness()).toBeLessThan(0.8 * morning);
  });

  test("a mod and a pack's own plugin are in the page", async () => {
    const modded = await open(await exported('zoo', { with: ['zoo-safari'] }));
    await press(modded, '1');
    const safari = Game.start((await loadPack('zoo-safari')).pack!, { seed: 1 }).view();
    expect(await story(modded)).toContain(safari.text[0]);

    const plugin = `import { definePlugin } from 'turnwright'; import words from './words.json';
      const hasNode = await Promise.resolve(typeof process !== 'undefined' && process.versions);
      export default definePlugin({ id: 'wind', steps: [{ key: 'gust', schema: {}, compile: () => (play) => play.say(words.gust + Boolean(hasNode)) }] });`;
    const files = { 'p.js': plugin, 'words.json': '{ "gust": "<!--<script></script> Node: " }' };
    const yaml = `  plugins: [./p.js]${MINE.replace('gold += 1', 'gust: 1')}`;
    const page = await open(`${await exported(folderOf(`\n${yaml}`, files), { allowPlugins: true })}#seed=1`);
    await button(page, 'Dig').click();
    expect(await story(page)).toContain('<!--<script></script> Node: false');
  });
}
