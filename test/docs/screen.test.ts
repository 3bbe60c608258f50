import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { themeOf } from 'turnwright';
import { expect, test } from 'vitest';
import { ROOT } from '../support/cli';
import { bundled, DONE, HEADER, packOf } from '../support/packs';
import { screenOf } from '../cli/ui/screen/harness';

test('the examples in docs/screen.md show what it says', async () => {
  const page = readFileSync(join(ROOT, 'docs/screen.md'), 'utf8');
  const [panels, theme, patch] = [...page.matchAll(/```yaml\n([^]*?)```/g)].map(([, yaml]) => yaml);
  const scenes = 'scenes: { hall: { choices: { go: { label: Go, end: done } } } }\n';
  const files = {
    'base/pack.yaml': HEADER + scenes + DONE + panels + theme,
    'mod/pack.yaml': `format: 1\nid: mod\ntitle: Mod\nextends: ../base\n${patch}`,
  };
  const pack = await packOf(files, {}, 'mod');
  expect(themeOf(pack).colors).toEqual({ background: '#121212', accent: 'bright-magenta' });
  const text = (await screenOf(pack)).text();
  for (const shown of [/THE TOWER/, /Life.* 8 ║/, /Gold +\$20/, /price +heals/, /3 nights +\$18 +6/])
    expect(text).toMatch(shown);
});

test('every bundled game has a look of its own', async () => {
  const themes = await Promise.all(['zoo', 'zoo-safari', 'boss', 'honey'].map((id) => bundled(id).then(themeOf)));
  expect(new Set(themes.map(({ colors }) => colors.accent)).size).toBe(4);
  expect(new Set(themes.map(({ art }) => art.title!.join())).size).toBe(4);
});
