import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { Game, solve } from 'turnwright';
import { prettyDiagnostic } from '../../packages/cli/src/report/pretty';
import { ROOT } from '../support/cli';
import { load, packOf, play } from '../support/packs';

const read = (path: string) => readFileSync(join(ROOT, 'docs', path), 'utf8');
const blocks = (page: string, language: string) =>
  [...read(page).matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\`$`, 'gms'))].map((match) => match[1]!);

describe('the plugin tutorial', () => {
  const yaml = read('examples/weather/pack.yaml');
  const code = read('examples/weather/weather.ts');
  const files = (content = yaml, plugin = code) => ({ 'almanac/pack.yaml': content, 'almanac/weather.ts': plugin });
  const almanac = (content?: string) => packOf(files(content), { allowPlugins: true }, 'almanac');

  test('quotes the example word for word', () => {
    const quoted = [...blocks('tutorials/plugin.md', 'yaml'), ...blocks('tutorials/plugin.md', 'ts')];
    expect(quoted).toHaveLength(5);
    for (const block of quoted) expect(yaml + code).toContain(block);
  });

  test('loads without a warning, and has the odds that it states', async () => {
    const { pack, diagnostics } = await load(files(), { allowPlugins: true }, 'almanac');
    expect(diagnostics).toEqual([]);
    const { best, random } = solve(pack!);
    expect(best.win).toBeCloseTo(147 / 256, 12);
    expect(random.win).toBeCloseTo(1 / 9, 12);
  });

  test('saves its sky, and copes with one that is gone', async () => {
    const pack = await almanac();
    const { game, text } = play(pack);
    expect(text).toContain('The washing is dry by noon.');
    const save = game.save();
    expect(save.plugins).toEqual({ weather: { today: 'sun' } });
    expect(Game.restore(pack, save).answer('rain')).toEqual(game.answer('rain'));
    expect(game.view().variables).toEqual({ day: 2, hits: 0, misses: 1 });
    expect(Game.restore(await almanac(yaml.replaceAll('sun:', 'blaze:')), save).warnings).toHaveLength(1);
  });

  test('points at a misspelt sky', async () => {
    const { diagnostics } = await load(files(yaml.replace('rain: 2', 'rian: 2')), { allowPlugins: true }, 'almanac');
    expect(diagnostics).toMatchObject([{ code: 'unknown-sky', help: 'Did you mean `rain`?' }]);
  });

  test('shows the real message for a misspelt variable', async () => {
    const { diagnostics } = await load(files(yaml, code.replace("'day'", "'dya'")), { allowPlugins: true }, 'almanac');
    expect(diagnostics.map((each) => `${prettyDiagnostic(each)}\n`)).toEqual(blocks('tutorials/plugin.md', 'text'));
  });
});

test('each example of the API page prints what its comments say', () => {
  const examples = blocks('api.md', 'js');
  expect(examples).toHaveLength(2);
  for (const input of examples) {
    // Inside the package's folder, Node finds it by its own name.
    const run = spawnSync(process.execPath, ['--input-type=module'], {
      input,
      cwd: ROOT,
      env: { ...process.env, FORCE_COLOR: '0' },
      encoding: 'utf8',
    });
    const expected = [...input.matchAll(/^console\.log.* \/\/ (.*)$/gm)].map((match) => `${match[1]}\n`).join('');
    expect([run.stderr, run.stdout]).toEqual(['', expected]);
  }
});
