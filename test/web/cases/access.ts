import { expect, test } from 'vitest';
import { button, expectSound, exported, focused, folderOf, open, PHONE, press, ZOOMED } from '../browser';
import { MINE } from '../packs';

const MUDDY = `
  theme:
    colors: { background: '#777777', text: '#808080', accent: gray, muted: '#707070', good: green, bad: red }
    art: { title: 'M I N E', gradient: ['#777777'], win: 'W I N' }`;

export function access() {
  test.each([
    ['a phone, in a theme without contrast', MINE + MUDDY, PHONE],
    ['a zoomed window, in the light', MINE, { ...ZOOMED, colorScheme: 'light' as const }],
  ])('every screen is sound on %s', async (_, yaml, options) => {
    const page = await open(await exported(folderOf(yaml)), options);
    const title = [[], ['?']];
    const game = [
      ['Escape', '1', '1', '2'],
      ['p'],
      ['p', 'Escape'],
      ['2'],
      ['Enter'],
      ['Escape', '4'],
      ['Escape', 'Escape', '4'],
    ];
    const typing = [['Escape', '3', 'Enter']];
    const end = [['a', 'Enter', '5'], ['q']];
    for (const keys of [...title, ...game, ...typing, ...end]) {
      await press(page, ...keys);
      await expectSound(page);
    }
    await page.getByRole('heading', { name: 'Best scores' }).waitFor();
  });

  test('panels are beside the story on a desk, and folded away on a phone', async () => {
    const page = await open(`${await exported('zoo')}#seed=1`);
    const [log, panels] = [page.getByRole('log'), page.getByRole('complementary')];
    expect((await panels.boundingBox())!.x).toBeGreaterThan((await log.boundingBox())!.x + 400);
    await page.setViewportSize(PHONE.viewport);
    await panels.waitFor({ state: 'detached' });
    await page.getByRole('button', { name: 'Panels' }).click();
    expect(await panels.getByRole('table').first().isVisible()).toBe(true);
  });

  test('only new text is added to the log, and the focus goes where it should', async () => {
    const page = await open(`${await exported(folderOf(MINE))}#seed=1`);
    await press(page);
    expect(await focused(page)).toBe('Dig');
    expect(await page.getByRole('group', { description: 'You stand in the mine.' }).count()).toBe(1);
    await page.evaluate(`window.heard = [];
      new MutationObserver((changes) => heard.push(...changes.flatMap((change) => change.type === 'characterData' ? [change.target] : [...change.addedNodes]).map((node) => node.textContent)))
        .observe(document.querySelector('[role=log]'), { childList: true, characterData: true, subtree: true })`);
    await press(page, '1', '1', '2', 'u', '?', 'Escape');
    expect(await page.evaluate('heard')).toEqual(['DigYou have 1 coins.', 'DigYou have 2 coins.']);
    expect(await focused(page)).toBe('Dig');
    await button(page, 'Menu').click();
    await press(page, 'Escape');
    expect(await focused(page)).toBe('Menu');
    await press(page, '5');
    expect(await focused(page)).toBe('Play again');
  });

  test.each([
    ['reduce', 'none'],
    ['no-preference', 'arrive'],
  ] as const)('with motion at %s, the animation is %s', async (reducedMotion, name) => {
    const page = await open(`${await exported(folderOf(MINE))}#seed=1`, { reducedMotion });
    await press(page);
    expect(await page.evaluate('getComputedStyle(document.querySelector(".passage")).animationName')).toBe(name);
  });
}
