import { build } from 'esbuild';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { alias, loader } from '../../../scripts/build/aliases.mjs';
import { folderWith, ROOT } from '../../support/cli';
import { open, story } from '../browser';

export function portable() {
  test('a worker scaffolds, analyses, completes, solves and exports a game, and its page plays', async () => {
    const entryPoints = [join(ROOT, 'test/web/portable-worker.ts')];
    const { outputFiles } = await build({
      entryPoints,
      alias,
      loader,
      bundle: true,
      platform: 'browser',
      write: false,
    });
    const names = readdirSync(join(ROOT, 'dist')).filter((name) => /^page(-plain\.js|\.css)$/.test(name));
    const built = Object.fromEntries(names.map((name) => [name, readFileSync(join(ROOT, 'dist', name), 'utf8')]));
    const { html, ...results } = await (
      await open('about:blank')
    ).evaluate(
      ([code, files]) =>
        new Promise<any>((resolve, reject) => {
          const worker = new Worker(URL.createObjectURL(new Blob([code])));
          worker.onmessage = ({ data }) => resolve(data);
          worker.onerror = ({ message }) => reject(new Error(message));
          worker.postMessage(files);
        }),
      [outputFiles[0]!.text, built] as const,
    );
    expect(results).toEqual({
      problem: 'unknown-entry',
      completions: expect.arrayContaining(['soup', 'gold_bars']),
      win: 1,
    });

    const page = await open(`${pathToFileURL(join(folderWith({ 'game.html': html }), 'game.html')).href}#seed=1`);
    await page.getByRole('button', { name: 'Gold bars' }).click();
    await expect.poll(() => story(page)).toContain('You take 99 coins.');
  });
}
