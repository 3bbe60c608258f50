// Small packs under test/cases, each with an `# expect:` line that says what must happen.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { Game, loadPack, type LoadResult } from 'turnwright';
import { describe, expect, test } from 'vitest';
import { ROOT } from './support/cli';
import { load } from './support/packs';

const savedAs: Record<string, (text: string) => string | Uint8Array> = {
  bom: (text) => `\ufeff${text}`,
  crlf: (text) => text.replaceAll('\n', '\r\n'),
  'utf-16': (text) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le'),
  'windows-1252': (text) => Buffer.from(text, 'latin1'),
};

function checkValidate({ diagnostics }: LoadResult, { severity = 'error', lines, mentions }: any) {
  const found = diagnostics.filter((d) => new RegExp(severity).test(d.severity) && lines.includes(d.line));
  expect(found.map((d) => `${d.message} ${d.help}`).join('\n')).toMatch(new RegExp(mentions, 'i'));
  expect(diagnostics.filter((d) => d.severity === 'error').length).toBeLessThanOrEqual(severity === 'warning' ? 0 : 1);
}

function checkPlay({ pack }: LoadResult, { answers = [], text, last = {}, refused = 0, fault }: any) {
  const run = () => {
    const game = Game.start(pack!, { seed: 1 });
    return [game.view(), ...answers.map((answer: string) => game.answer(answer))];
  };
  if (fault) return expect(run).toThrow(new RegExp(fault, 'is'));
  const views = run();
  expect(views.filter((view) => view.error)).toHaveLength(refused);
  if (text) expect(views.flatMap((view) => view.text)).toEqual(text);
  for (const [path, value] of Object.entries(last)) expect(views.at(-1)).toHaveProperty(path, value);
}

describe.each(['play', 'mistakes', 'files', 'mods'])('%s', (group) => {
  const folder = join(ROOT, 'test/cases', group);
  test.each(readdirSync(folder))('%s', async (name) => {
    const path = join(folder, name);
    const isFolder = statSync(path).isDirectory();
    const text = readFileSync(isFolder ? join(path, 'pack.yaml') : path, 'utf8');
    const { saved, validate, play } = JSON.parse(/^# expect: (.*)$/m.exec(text)![1]!);
    const result = await (isFolder ? loadPack(path) : load({ 'pack.yaml': saved ? savedAs[saved]!(text) : text }));
    if (validate) checkValidate(result, validate);
    else checkPlay(result, play);
  });
});
