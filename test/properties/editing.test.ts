import fc from 'fast-check';
import { cpSync, readdirSync, writeFileSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { checkTranslations, Game, loadPack, runTests, type Pack } from 'turnwright';
import { expect, test } from 'vitest';
import { LSPErrorCodes } from 'vscode-languageserver';
import { editorIn, folderOf } from '../lsp/client';
import { ROOT } from '../support/cli';
import { someAnswer } from '../support/packs';
import { runs, TIMEOUT } from './arbitraries';

const BUNDLED = readdirSync(join(ROOT, 'content'));

async function editorOfCopy(id: string) {
  const root = folderOf({});
  cpSync(join(ROOT, 'content', id), root, { recursive: true });
  const paths = readdirSync(root, { recursive: true, encoding: 'utf8' }).filter((path) => /\.(yaml|po)$/.test(path));
  const editor = await editorIn(root);
  const originals = new Map(paths.sort().map((path) => [path, editor.textOf(path)]));
  const write = (texts: Iterable<[string, string]>) =>
    [...texts].forEach(([path, text]) => writeFileSync(join(root, path), text));
  return { editor, originals, write };
}

const KEYS = [...'ax_1 :-.,\'"#[]{}()=*&!|\t\n😀', '', '', '', '', '${', '\n  ', ': ', '\r\n'];
const keystroke = fc.record({ move: fc.integer({ min: -30, max: 30 }), cut: fc.nat(4), key: fc.constantFrom(...KEYS) });
const REQUESTS = [
  'completion',
  'hover',
  'definition',
  'references',
  'documentSymbol',
  'semanticTokens/full',
  'codeAction',
  'rename',
];

test.each(BUNDLED)(
  'after random typing in %s, no request has thrown and the diagnostics are those of validate',
  { timeout: TIMEOUT },
  async (id) => {
    const { editor, originals, write } = await editorOfCopy(id);
    const place = fc.noBias(fc.nat());
    const property = fc.asyncProperty(
      place,
      place,
      fc.array(keystroke, { minLength: 1, maxLength: 5 }),
      async (file, at, keys) => {
        const [path, original] = [...originals][file % originals.size]!;
        editor.type(path, original);
        for (const [index, { move, cut, key }] of keys.entries()) {
          const text = editor.textOf(path);
          // No editor puts its cursor inside a character or a line break.
          const whole = (offset: number) =>
            offset + Number(/^(?:[\ud800-\udbff].|\r\n)/s.test(text.slice(offset - 1, offset + 1)));
          const start = whole(((at % original.length) + move + text.length) % text.length);
          const cursor = editor.splice(path, start, whole(Math.min(text.length, start + cut)), key);
          const params = {
            ...cursor,
            range: { start: cursor.position, end: cursor.position },
            newName: 'other',
            context: {},
          };
          await editor.ask(REQUESTS[(at + index) % REQUESTS.length]!, params).catch((error) => {
            if (error.code !== LSPErrorCodes.RequestFailed) throw error;
          });
        }
        const shown = Object.entries(await editor.diagnostics(path)).flatMap(([each, all]) =>
          all.map(({ range: { start, end }, code, message }) =>
            [each, start.line + 1, start.character + 1, end.character + 1, code, message].join(' '),
          ),
        );
        write([[path, editor.textOf(path)]]);
        const { pack, diagnostics } = await loadPack(editor.root);
        const found = [...diagnostics, ...(pack ? checkTranslations(pack) : [])];
        write([[path, original]]);
        editor.type(path, original);
        const expected = found.map((d) =>
          [
            relative(editor.root, resolve(d.file)),
            d.line,
            d.column,
            d.endColumn,
            d.code,
            `${d.message}\n${d.help}`,
          ].join(' '),
        );
        expect(shown.sort()).toEqual(expected.sort());
      },
    );
    await fc.assert(property, runs(4));
  },
);

/** Answers by place in the list, which no rename changes. */
function playOn(game: Game, from: number, to: number): string[] {
  const shown: string[] = [];
  for (let turn = from, view = game.view(); turn < to && view.prompt; turn++) {
    view = game.answer(someAnswer(view, (turn * 7919) % 13));
    shown.push(...view.text, ...(view.prompt?.choices?.map(({ label }) => label) ?? []));
  }
  return shown;
}

const playthroughsOf = (pack: Pack): string[] =>
  (pack.program.content.get('tests')?.items ?? [])
    .filter((node) => node.has('play') && node.file.folder === pack.folder)
    .flatMap((node) => [...runTests(pack, { only: node.get('name').text })].map(({ status }) => status));

// With FUZZ_SECONDS every name is taken in turn; otherwise the middle one of each sort.
test.each(BUNDLED)(
  'renaming a name of %s keeps its seeded game, its tests and its saves',
  { timeout: TIMEOUT },
  async (id) => {
    const { editor, originals, write } = await editorOfCopy(id);
    const old = (await loadPack(editor.root)).pack!;
    const game = Game.start(old, { seed: 5 });
    const [opening, save, rest] = [playOn(game, 0, 6), game.save(), playOn(game, 6, 40)];
    const statuses = playthroughsOf(old);
    const sorts = ['scene', 'event', 'hook', 'choice', 'variable', 'entry', 'formula', 'routine', 'group'];
    const names = sorts.flatMap((sort) => {
      const all = [...old.program.model.definitions].filter(
        ({ is, at }) => is === sort && at?.file.folder === old.folder,
      );
      return process.env.FUZZ_SECONDS ? all : all.slice(all.length >> 1).slice(0, 1);
    });
    expect(names.length).toBeGreaterThan(2);

    for (const { at, is, id: name } of names) {
      const path = relative(editor.root, resolve(at!.file.path));
      const { line, column } = at!.file.position(at!.start);
      const cursor = { ...editor.type(path), position: { line: line - 1, character: column - 1 } };
      const edit = await editor
        .ask('rename', { ...cursor, newName: is === 'hook' ? `${name}_2` : 'm_new' })
        .catch((error) => {
          if (!/bundled pack/.test(error.message)) throw new Error(`${is} ${name}: ${error.message}`);
        });
      if (!edit) continue;
      const changed = editor.result(edit);
      write(Object.entries(changed));
      const { pack, diagnostics } = await loadPack(editor.root);
      expect.soft([...diagnostics, ...(pack ? checkTranslations(pack) : [])], name).toEqual([]);
      write(Object.keys(changed).map((each) => [each, originals.get(each)!]));
      expect.soft(playOn(Game.start(pack!, { seed: 5 }), 0, 40), name).toEqual([...opening, ...rest]);
      const restored = Game.restore(pack!, save);
      expect.soft([...restored.warnings, ...playOn(restored, 6, 40)], name).toEqual(rest);
      expect.soft(playthroughsOf(pack!), name).toEqual(statuses);
    }
  },
);
