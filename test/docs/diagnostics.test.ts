import { execSync } from 'node:child_process';
import { chmodSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Fault, Game, loadPack, type Diagnostic, type Source } from 'turnwright';
import { expect, test } from 'vitest';
import { diskSource } from '../../packages/cli/src/host/disk-source';
import { folderWith, ROOT } from '../support/cli';
import { inProcess } from '../support/in-process';
import { DONE, HEADER } from '../support/packs';

const page = readFileSync(join(ROOT, 'docs/diagnostics.md'), 'utf8');
const sections = [...page.matchAll(/^### `(.*)`\n\n([^]*?)(?=^##|(?![^]))/gm)];
const examples = sections.flatMap(([, code, body]) =>
  [...body!.matchAll(/([^]*?)```(\w+)\n([^]*?)```/g)].map(([, prose, language, text]) => ({
    code: code!,
    prose: prose!,
    language: language!,
    text: text!,
  })),
);

/** What the page says that its examples have besides, by section. */
const shared: Record<string, string> = Object.fromEntries(
  [...page.matchAll(/(?:has these|also have):\n\n```yaml\n([^]*?)```/g)].flatMap(([, yaml]) =>
    yaml!.split(/^(?=\w)/m).map((section) => [section.split(':')[0], section]),
  ),
);

const inHall = (steps: string) => `scenes:\n  hall:\n${steps.replace(/^(?=.)/gm, '    ')}    end: done\n`;

const headerOf = (id: string) => `format: 1\nid: ${id}\ntitle: ${id}\n`;

function filesOf(example: string): Record<string, string> {
  const [written = '', ...rest] = example.split(/^# file: (.*)\n/m);
  const needed = [
    ...(/\bgold\b/.test(written) ? ['variables'] : []),
    ...(/\bpets\b/.test(written) ? ['kinds'] : []),
    ...(/^maps:/m.test(written) ? ['plugins', 'pieces', 'scenes'] : []),
  ].filter((key) => !new RegExp(`^${key}:`, 'm').test(written));
  const pack = written.replace(/^(?:text|do):[^]*/m, inHall) + needed.map((key) => shared[key]).join('');
  const lacks = (key: string) => !new RegExp(`^(extends|${key}):`, 'm').test(pack);
  const parts = [
    pack,
    /^extends:/m.test(pack) && headerOf('my-mod'),
    lacks('format') && HEADER,
    lacks('scenes') && 'scenes: { hall: { end: done } }\n',
    lacks('endings') && DONE,
  ];
  const headers: Record<string, string> = { 'other/pack.yaml': headerOf('other'), 'old/pack.yaml': headerOf('case') };
  const others = rest.flatMap((path, index) =>
    index % 2 === 0 ? [[path, (headers[path] ?? '') + rest[index + 1]!]] : [],
  );
  return { 'pack.yaml': parts.filter(Boolean).join(''), ...Object.fromEntries(others) };
}

function withoutRights<T>(work: () => T): T {
  if (process.geteuid!() !== 0) return work();
  process.seteuid!(65534);
  try {
    return work();
  } finally {
    process.seteuid!(0);
  }
}

/** Root can read anything. Only the pack is read as another user, who may have no way into this clone. */
async function loadUnprivileged(folder: string): Promise<Diagnostic[]> {
  chmodSync(folder, 0o755);
  const source: Source = {
    ...diskSource,
    list: (...place) => withoutRights(() => diskSource.list(...place)),
    read: (...place) => withoutRights(() => diskSource.read(...place)),
  };
  return (await loadPack(folder, { source })).diagnostics;
}

async function codesOf({ code, prose, language, text }: (typeof examples)[number]): Promise<string[]> {
  const files = filesOf(language === 'sh' ? '' : text);
  const cwd = folderWith(files);
  const codes = (diagnostics: Diagnostic[]) => diagnostics.map((each) => each.code);
  const command =
    /^\w+, from `(\w+)`/.exec(prose)?.[1] ??
    (code.startsWith('plugin-') || /two translations/.test(prose) ? 'validate' : undefined);
  if (command) {
    const { stdout, stderr } = await inProcess(
      [command, ...(command === 'diff' ? ['old'] : []), '.', '--allow-plugins'],
      {
        cwd,
        env: { XDG_CACHE_HOME: folderWith() },
      },
    );
    return [...(stdout + stderr).matchAll(/^(?:error|warning)\[(.*?)\]/gm)].map((found) => found[1]!);
  }
  if (language === 'sh') {
    execSync(text, { cwd });
    return codes(await loadUnprivileged(cwd));
  }
  const { pack, diagnostics } = await loadPack(cwd, { with: 'other/pack.yaml' in files ? [join(cwd, 'other')] : [] });
  if (!pack || !/fault\./i.test(prose) || diagnostics.some((each) => each.code === code)) return codes(diagnostics);
  try {
    Game.start(pack, { seed: 1 });
    return [];
  } catch (error) {
    return error instanceof Fault ? [error.diagnostic.code] : [String(error)];
  }
}

test.each(examples)('the example of $code raises it', async (example) => {
  expect(await codesOf(example)).toContain(example.code);
});

const literalsIn = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map((found) => found[1]!);
const declared = literalsIn(readFileSync(join(ROOT, 'packages/engine/src/base/codes.ts'), 'utf8'), /\| '(.*)'/g);

test('the page has each `DiagnosticCode` once, and no other', () => {
  expect(sections).toHaveLength(declared.length);
  expect([...new Set(examples.map(({ code }) => code))].sort()).toEqual(declared.toSorted());
});

test("the engine's own plugins and faults, whose codes the types leave open, use only those", () => {
  const folder = join(ROOT, 'packages/engine/src');
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((path) => path.endsWith('.ts'));
  const source = paths.map((path) => readFileSync(join(folder, path), 'utf8')).join();
  const raised = literalsIn(source, /(?:\.error|\.warning|Fault)\(\s*'([a-z]+(?:-[a-z]+)*)'/g);
  expect(raised.filter((code) => !declared.includes(code))).toEqual([]);
});
