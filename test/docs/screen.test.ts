import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { themeOf } from 'turnwright';
import { expect, test } from 'vitest';
import { ROOT } from '../support/cli';
import { bundled, DONE, HEADER, packOf } from '../support/packs';
import { screenOf } from '../terminal/screen/harness';

test('the examples in docs/screen.md show what it says', async () => {
  const page = readFileSync(join(ROOT, 'docs/screen.md'), 'utf8');
  const [panels, drawings, endings, theme, patch] = [...page.matchAll(/```yaml\n([^]*?)```/g)].map(([, yaml]) => yaml);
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

  const variables = 'variables: { gold: 20, life: 8, day: 2 }\n';
  const screen = await screenOf(
    await packOf(HEADER + variables + scenes.replace('done', 'retired') + drawings + endings),
  );
  expect(screen.text()).toMatch(/\( o\.o \)[^]*Bowls: \(_\) \(_\)/);
  await screen.press('1');
  expect(screen.prose()).toMatch(/Retired on day 2.* Savings \$20/);
});

test('every bundled game has a look of its own', async () => {
  const themes = await Promise.all(['zoo', 'zoo-safari', 'boss', 'honey'].map((id) => bundled(id).then(themeOf)));
  expect(new Set(themes.map(({ colors }) => colors.accent)).size).toBe(4);
  expect(new Set(themes.map(({ art }) => art.title!.join())).size).toBe(4);
});
