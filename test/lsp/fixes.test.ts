import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { editorWith } from './client';
import { INN } from './inn';

const PATH = 'inn/new.yaml';
const hook = (body: string) => `hooks:\n  hall:\n    before: bar\n    ${body.replaceAll('\n', '\n    ')}\n`;

/** Takes the fix with this in its title, and gives the changed files and what is still wrong. */
async function fixed(text: string, title = '', files: Record<string, string> = INN, path = PATH) {
  const editor = await editorWith(files);
  const { textDocument } = editor.type(path, text);
  const [{ range }] = (await editor.diagnostics(path))[path]!;
  const actions = await editor.ask('codeAction', { textDocument, range, context: { diagnostics: [] } });
  const changed = editor.result(actions.find((action: any) => action.title.includes(title))?.edit ?? {});
  for (const [each, mended] of Object.entries(changed)) editor.type(each, mended);
  const left = Object.values(await editor.diagnostics(Object.keys(changed)[0] ?? path)).flat();
  return { changed, left: left.map(({ code }) => code) };
}

test.each([
  ['goto: rian', 'goto: rain'],
  ['gotto: rain', 'goto: rain'],
  ['goto: home', 'end: home'],
  ['end: rain', 'goto: rain'],
  ['text: 😀 ${glod}', 'text: 😀 ${gold}'],
  ['text: ${pet.nmae}', 'text: ${pet.name}'],
  ['text: ${rounds}', 'text: ${bar.rounds}'],
  ['text: You have {gold}.', 'text: You have ${gold}.'],
  ['text: You have ${gold coins', 'text: You have ${gold} coins'],
  [
    'text: Owl says: hurry up, for this line is a good deal longer than a help line would ever repeat',
    'text: "Owl says: hurry up, for this line is a good deal longer than a help line would ever repeat"',
  ],
  ['text: Room #4', 'text: "Room #4"'],
  ['text: "Open', 'text: "Open"'],
  ['text: [dead]', 'text: "[dead]"'],
  ['message: It is late.', 'say: It is late.'].map((step) => `do:\n  - ${step}`),
  ['when: gold = 3', 'when: gold == 3'],
  ['when: rich && gold > 1', 'when: rich and gold > 1'],
  ['when: gold', 'when: gold > 0'],
  ['when: gold > 1,000', 'when: gold > 1000'],
  ['when: len(pets) > 1', 'when: count(pets) > 1'],
  ["when: pet == 'cat'", 'when: pet == pets.cat'],
  ["when: 'rich and pet.name and rich'", "when: 'rich and pet.name != '''' and rich'"],
  ["when: pet.size == 'smal'", "when: pet.size == 'small'"],
  ['do:\n  - gold++', 'do:\n  - gold += 1'],
  ['do:\n  - gold: 4', 'do:\n  - gold = 4'],
  ['do:\n  - print: Hi', 'do:\n  - say: Hi'],
  ['do:\n  - Hello there', 'do:\n  - say: Hello there'],
  ['do:\n  - pay: 2', 'do:\n  - pay(2)'],
])('%s becomes %s', async (slip, right) => {
  expect(await fixed(hook(slip!))).toEqual({ changed: { [PATH]: hook(right!) }, left: [] });
});

test('a missing scene is made in the file at hand', async () => {
  const story = INN['inn/story.yaml'].replace('goto: bar', 'goto: [cellar, bar]');
  const { changed, left } = await fixed(story, 'Create the scene', INN, 'inn/story.yaml');
  expect(changed['inn/story.yaml']).toContain('        end: broke\n  cellar:\n    text: To be written.\n\nevents:');
  expect(left).toEqual([]);
});

test.each([
  ['when: luck > 2', 'luck: 0'],
  ['when: not luck', 'luck: false'],
  ["when: luck == 'good'", 'luck: ""'],
])('a missing variable gets the type that %s needs', async (use, line) => {
  const { changed, left } = await fixed(hook(use), 'Create the variable');
  expect(changed['inn/pack.yaml']).toContain(`  pet: { of: pets }\n  ${line}\n`);
  expect(left).toEqual([]);
});

test('a mod gets a section of its own, and its base is left alone', async () => {
  const mod = INN['rich/pack.yaml'].replace('${gold}', '${luck}');
  const { changed } = await fixed(mod, 'Create the variable', INN, 'rich/pack.yaml');
  expect(changed).toEqual({ 'rich/pack.yaml': `${mod}\nvariables:\n  luck: 0\n` });
});

test('a fix is made for the text that a file has now, and only if fixes are asked for', async () => {
  const editor = await editorWith(INN);
  const { textDocument } = editor.type(PATH, hook('when: luck > 2'));
  const [{ range }] = (await editor.diagnostics(PATH))[PATH]!;
  const ask = (only?: string[]) =>
    editor.ask('codeAction', { textDocument, range, context: { diagnostics: [], only } });
  const pack = `# Three\n# more\n# lines.\n${INN['inn/pack.yaml']}`;
  writeFileSync(join(editor.root, 'inn/pack.yaml'), pack);
  const { edit } = (await ask(['refactor', 'quickfix'])).at(-1);
  expect(editor.result(edit)).toEqual({ 'inn/pack.yaml': pack.replace('{ of: pets }\n', '$&  luck: 0\n') });
  expect(await ask(['source.fixAll'])).toBeNull();
});
