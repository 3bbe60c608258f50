import { expect, test } from 'vitest';
import { bundled, packOf } from '../../support/packs';
import { menuOf, screenOf } from './harness';
import { COUNTER } from './packs';

const ESCAPE_MENU = '\x1b';

test("the menu follows the player's language into a game, and it can be switched there", async () => {
  const screen = await menuOf([await bundled('zoo')], { env: { LANG: 'es_MX.UTF-8' } });
  await screen.shows(/Magnate del zoo.*Continuar.*Idioma/);
  await screen.press('1', '1', '2');
  await screen.shows('Descargan dos cajas');
  await screen.press(ESCAPE_MENU);
  await screen.shows('En pausa');
  await screen.click('Idioma');
  await screen.click('English');
  await screen.shows(/Zoo Tycoon turn 1.*Two crates marked "Tiger"/);
  await screen.press('q');
  await screen.shows('New game');
});

test('in the pseudo-language no page has an English word', async () => {
  const screen = await menuOf([await bundled('zoo')], { cols: 120, rows: 40, env: { LANGUAGE: 'en_XA' } });
  const seen = new Set<string>();
  // The menu and its help; the title; a game, its help, panels and save box; the saves.
  for (const key of ['', '?', 'q', '1', '1', '1', 'x', '?', 'q', '\t', 'q', 's', '\r', 'q', '3', 'd']) {
    await screen.press(key);
    for (const word of screen
      .text()
      .replace(screen.home, '')
      .match(/(?<![\p{L}/-])[A-Za-z]{3,}(?!\p{L})/gu) ?? [])
      seen.add(word);
  }
  expect(
    [...seen].filter((word) => !/^(Turnwrig.*|turnwright|new|game|Esc|Ctrl|Tab|English|Pseudo)$/.test(word)),
  ).toEqual([]);
});

test.each([
  ['é', 'hold Shift for 2'],
  ['ก', 'Latin letters'],
])('%s gets a hint, and answers nothing', async (key, hint) => {
  const screen = await screenOf(await packOf(COUNTER));
  await screen.press(key);
  expect([screen.prose().includes(hint), screen.game.turns]).toEqual([true, 0]);
  await screen.press('s', key);
  expect(screen.prose()).not.toContain(hint);
});
