import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync } from 'node:fs';
import { launchChromium } from '../../scripts/browser/chromium.mjs';
import { ladderInFiles } from './editor.mjs';
import { CLI, folderWith, here, interleaved, median, runNode } from './measure.mjs';

/** Long enough for the saving and the hints of one edit to be over. */
const REST = 1500;

/** The clocks of a page and of its frame agree only in this form. */
const NOW = 'performance.timeOrigin + performance.now()';

const NOTE_KEYS = `window.keys = [];
addEventListener('keydown', ({ timeStamp }) => {
  const key = { pressed: performance.timeOrigin + timeStamp };
  keys.push(key);
  requestAnimationFrame(() => setTimeout(() => (key.drawn = ${NOW})));
}, true)`;

const NOTE_CHANGES = `new MutationObserver(() => {
  window.letters = /Z+/.exec(document.querySelector('[role=log]').textContent)?.[0].length;
  (window.shown ??= {})[letters] ??= ${NOW};
}).observe(document.body, { subtree: true, childList: true, characterData: true })`;

/** Opens the studio on a folder, at the place that the end of an address names, and works there. */
export async function onPage(browser, folder, place, work) {
  const env = { ...process.env, XDG_DATA_HOME: folderWith() };
  const server = spawn(process.execPath, [CLI, 'studio', folder, '--port', '0', '--no-open'], { env });
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  try {
    page.setDefaultTimeout(300_000);
    const [address] = /http\S+/.exec(String(await once(server.stdout, 'data')));
    await page.goto(`${address}#project=.&${place}`);
    return await work(page);
  } finally {
    await page.close();
    server.kill();
  }
}

/** Opens a scene's text with the game at that scene and the cursor after some words, and measures there. */
function inStudio(browser, { folder, is = 'scene', id, words }, measure) {
  return onPage(browser, folder, `is=${is}&id=${id}&view=text`, async (page) => {
    await page.getByRole('button', { name: 'Play from here' }).click();
    await page.frameLocator('iframe').getByRole('log').getByText(words).waitFor();
    await page.getByRole('textbox', { name: /^Text of/ }).press('Control+f');
    await page.keyboard.insertText(words);
    for (const key of ['End', 'Enter', 'Escape', 'ArrowRight']) await page.keyboard.press(key);
    const frame = page.frames()[1];
    await Promise.all([page.evaluate(NOTE_KEYS), frame.evaluate(NOTE_CHANGES)]);
    let typed = 0;
    /** In milliseconds, from each key to the editor's next picture, and from the last to the game's new text. */
    const type = async (count) => {
      await page.keyboard.type('Z'.repeat(count), { delay: 80 });
      typed += count;
      const shown = await (
        await frame.waitForFunction((n) => globalThis.shown?.[n], typed, { polling: 100 })
      ).jsonValue();
      await page.waitForTimeout(REST);
      const keys = await page.evaluate('keys.splice(0)');
      return { drawing: keys.map(({ pressed, drawn }) => drawn - pressed), refreshing: shown - keys.at(-1).pressed };
    };
    const oddsDone = () => page.getByRole('complementary').getByText('working…').waitFor({ state: 'detached' });
    return measure(type, oddsDone);
  });
}

async function refreshRow(browser, name, place) {
  const validating = () => runNode([CLI, 'validate', place.folder]).seconds * 1000;
  const times = await inStudio(browser, place, (type, oddsDone) => {
    const refreshing = async () => {
      const typed = await type(1);
      // Odds that were still being worked out would slow `validate`, and flatter the ratio.
      await oddsDone();
      return typed.refreshing;
    };
    return interleaved({ refreshing, validating }, 9);
  });
  return {
    work: `\`studio\`: a keystroke to the refreshed game, over a cold \`validate\`, on ${name}`,
    value: times.refreshing / times.validating,
    most: 0.5,
    from: [
      [times.refreshing, 'ms'],
      [times.validating, 'ms'],
    ],
  };
}

async function typingRow(browser) {
  const place = { folder: ladderInFiles(10_000, 20), id: 's5001', words: 'Scene 5001' };
  const { drawing, refreshing } = await inStudio(browser, place, (type) => type(40));
  return {
    work: '`studio`: a keystroke to its letter, over that to the refreshed game, while typing in 10,000 scenes',
    value: median(drawing) / refreshing,
    most: 0.1,
    from: [
      [median(drawing), 'ms'],
      [Math.max(...drawing), 'ms at worst'],
      [refreshing, 'ms'],
    ],
  };
}

/** The studio saves each edit. */
function copyOfBoss() {
  const folder = folderWith();
  cpSync(here('../../content/boss'), folder, { recursive: true });
  return folder;
}

export async function rows() {
  const browser = await launchChromium();
  try {
    return [
      await refreshRow(browser, '`boss`', { folder: copyOfBoss(), is: 'event', id: 'magician', words: 'Footlights' }),
      await refreshRow(browser, '1,000 scenes in 20 files', {
        folder: ladderInFiles(1000, 20),
        id: 's501',
        words: 'Scene 501',
      }),
      await typingRow(browser),
    ];
  } finally {
    await browser.close();
  }
}
