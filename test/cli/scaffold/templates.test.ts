import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { blueprintsOf } from 'turnwright';
import { expect, test } from 'vitest';
import { folderWith, ROOT } from '../../support/cli';
import { inProcess } from '../../support/in-process';
import { dedent, DONE, HEADER, load, packOf, play } from '../../support/packs';

const GAME = `${HEADER}${DONE}scenes: { hall: { end: done } }\n`;
const problemsOf = async (templates: object) =>
  (await load({ 'pack.yaml': GAME, 't.yaml': JSON.stringify({ templates }) })).diagnostics;
const file = (path: string, content = '') => ({ files: { path, content } });

test.each([
  '../out.yaml',
  'a/../../out.yaml',
  '/tmp/out.yaml',
  'C:/out.yaml',
  '..\\out.yaml',
  '.github/workflows/a.yaml',
  'node_modules/a.yaml',
  'inner/pack.yaml',
  'run.sh',
])('a template cannot write %s', async (path) => {
  expect(await problemsOf({ t: file(path) })).toMatchObject([{ severity: 'error', code: 'bad-value' }]);
});

test.each([
  [{ t: { fields: { name: {} }, ...file('a.yaml', '# {{nmae}}') } }, 'unknown-field', 'Did you mean `name`?'],
  [{ t: { fields: { name: {} }, ...file('{{name}}.yaml') } }, 'unknown-field', '`content`'],
  [{ t: { fields: { n: { type: 'integer', minimum: 2, default: 1 } }, ...file('a.yaml') } }, 'out-of-bounds', '2'],
  [{ t: { fields: { id: {} }, ...file('a.yaml') } }, 'reserved-name', 'Take'],
  [{ game: file('a.yaml') }, 'reserved-name', 'another id'],
])('a slip in a template is reported: %j', async (templates, code, help) => {
  expect(await problemsOf(templates)).toMatchObject([{ code, help: expect.stringContaining(help) }]);
});

test('whatever is typed is shown as it was typed, wherever the template puts it', async () => {
  const base = {
    'pack.yaml': `${HEADER}${DONE}${dedent(`
      kinds: { pets: { fields: { name: { type: string } } } }
      templates:
        t:
          fields: { name: {} }
          files:
            path: a.yaml
            content: |
              # For {{name}}.
              pets: { {{id}}: { name: {{name}} } }
              scenes:
                hall:
                  variables:
                    kept: {{name}} # or {{name}}
                  text: |-
                    {{name}}
                  do:
                    - say: {{name}}
                    - say: "{{name}}"
                    - { say: '{{name}}' }
                    - say: \${kept}
                    - say: \${pets.{{id}}}
                    - say: \${pets.typed}
                  end: done
    `)}`,
  };
  const [template, kind] = blueprintsOf(await packOf({ ...base, 'a.yaml': 'scenes: { hall: { end: done } }' }));
  const pieces = [...'"\'#:-,[]{}*&!|>%@`\\ é🐯', ': ', ' #', '${', '${kept}', '{kept}', '{{id}}', '$&', '007', 'no'];
  const names = fc.array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 5 }).map((all) => all.join('').trim());
  const examples = ['null', 'yes', '1.10', '10,000', '~', '---', '<<', 'a\nb: c', '.inf'].map((name): [string] => [
    name,
  ]);
  await fc.assert(
    fc.asyncProperty(names.filter(Boolean), async (name) => {
      const answers = new Map([['name', name]]);
      const files = Object.fromEntries([...template!.files('made', answers), ...kind!.files('typed', answers)]);
      const { pack, diagnostics } = await load({ ...base, ...files });
      // Whoever types `${...}` into a stored value is rightly told that it stays as it is.
      expect(diagnostics.filter(({ code }) => code !== 'unread-expression')).toEqual([]);
      expect(play(pack!).text).toEqual([...Array(7).fill(name), 'Done.']);
    }),
    { seed: 1, numRuns: 100, examples },
  );
});

test('the template in the reference works', async () => {
  const template = /```yaml\n(templates:.*?)```/s.exec(readFileSync(join(ROOT, 'docs/authoring.md'), 'utf8'))![1]!;
  const cwd = folderWith({ 'g/templates.yaml': template });
  await inProcess(['new', 'game', 'g'], { cwd });
  const made = await inProcess(['new', 'room', 'g', '--coins', '4'], { cwd });
  expect(made.stdout).toContain('turnwright play g --start the_cellar');
  const { stdout } = await inProcess(['play', 'g', '--start', 'the_cellar', '--json'], { cwd });
  expect(JSON.parse(stdout)).toMatchObject({ variables: { coins: 4 } });
});
