import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { launchChromium } from '../../scripts/browser/chromium.mjs';
import { ladderInFiles } from './editor.mjs';
import { CLI, folderWith, interleaved, median, runNode } from './measure.mjs';
import { onPage } from './studio.mjs';

async function storyRow(browser) {
  const folder = ladderInFiles(10_000, 20);
  const validating = () => runNode([CLI, 'validate', folder]).seconds * 1000;
  const times = await onPage(browser, folder, 'is=story', async (page) => {
    let scene = 0;
    await page.getByText('Best play wins').waitFor();
    const finding = async () => {
      await page.getByRole('combobox', { name: /^Find a scene/ }).fill(`s${(scene += 1111)}`);
      const begun = performance.now();
      await page.keyboard.press('Enter');
      await page.waitForFunction((key) => globalThis.document.activeElement.dataset.card === key, `scene s${scene}`);
      return performance.now() - begun;
    };
    return interleaved({ finding, validating }, 5);
  });
  return {
    work: '`studio`: laying out the Story map round a far scene, over a cold `validate`, on 10,000 scenes',
    value: times.finding / times.validating,
    most: 0.5,
    from: [
      [times.finding, 'ms'],
      [times.validating, 'ms'],
    ],
  };
}

/** Gives the milliseconds between the page's pictures while a pointer crosses the map, painting or not. */
const SWEEP = `async (paints) => {
  const sheet = document.querySelector('.painter-sheet');
  const { x, y, width, height } = sheet.getBoundingClientRect();
  const times = [];
  for (let step = 0; step < 120; step++) {
    const place = { clientX: x + (width * step) / 120, clientY: y + (height * (step % 30)) / 30 };
    if (paints) sheet.dispatchEvent(new PointerEvent('pointermove', place));
    times.push(await new Promise(requestAnimationFrame));
  }
  return times.slice(1).map((time, index) => time - times[index]);
}`;

async function painterRow(browser) {
  const folder = folderWith('format: 1\nid: wide\ntitle: Wide\nextends: honey\n');
  const rows = [`@H${'.'.repeat(78)}`, ...Array(59).fill('.h.f'.repeat(20))].map((row) => `      ${row}\n`);
  writeFileSync(
    join(folder, 'wide.yaml'),
    `maps:\n  wide:\n    name: Wide\n    dusk: 9\n    layout: |\n${rows.join('')}`,
  );
  const [painting, resting] = await onPage(browser, folder, 'is=map&kind=maps&id=wide', async (page) => {
    await page.getByRole('button', { name: 'Fit the map in the window' }).click();
    await page.locator('.painter-sheet').hover();
    const idle = await page.evaluate(`(${SWEEP})(false)`);
    await page.mouse.down();
    return [await page.evaluate(`(${SWEEP})(true)`), idle];
  });
  return {
    work: '`studio`: a frame while painting an 80 by 60 map of emoji, over one at rest',
    value: median(painting) / median(resting),
    most: 1.2,
    from: [
      [median(painting), 'ms'],
      [Math.max(...painting), 'ms at worst'],
      [median(resting), 'ms'],
    ],
  };
}

export async function rows() {
  const browser = await launchChromium();
  try {
    return [await painterRow(browser), await storyRow(browser)];
  } finally {
    await browser.close();
  }
}
