import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { packSchema } from 'turnwright';
import { beforeAll, describe, expect, test } from 'vitest';
import { folderWith, ROOT } from '../../support/cli';
import { inProcess } from '../../support/in-process';
import { bundled, dedent, DONE, HEADER, load, packOf } from '../../support/packs';
import { checkAsEditor, compiled, fits, yamlBelow } from '../../support/editor';

const IDS = readdirSync(join(ROOT, 'content'));
const stored = (id: string) => JSON.parse(readFileSync(join(ROOT, `schemas/${id}.schema.json`), 'utf8'));

/** Every key that a schema describes, with the pointer to it. */
function* keysOf(schema: any, pointer = ''): Generator<[string, any]> {
  for (const [keyword, inner] of Object.entries<any>(schema)) {
    if (typeof inner !== 'object' || inner === null || ['examples', 'default', 'enum'].includes(keyword)) continue;
    if (keyword !== 'properties') yield* keysOf(inner, `${pointer}/${keyword}`);
    else {
      for (const [name, key] of Object.entries(inner)) {
        yield [`${pointer}/properties/${name}`, key];
        yield* keysOf(key, `${pointer}/properties/${name}`);
      }
    }
  }
}

describe('schemas/', () => {
  test('is what the definitions give today', () => {
    const { stderr, status } = spawnSync(process.execPath, ['scripts/schemas.mjs', '--check'], { cwd: ROOT });
    expect([String(stderr), status]).toEqual(['', 0]);
  });

  test.each(IDS)('every file of %s names its schema and fits it', (id) => {
    const named = yamlBelow(join(ROOT, 'content', id)).map(checkAsEditor);
    expect([...new Set(named)]).toEqual([join(ROOT, `schemas/${id}.schema.json`)]);
  });

  test('the schema of the fixed sections fits every bundled file, and is closed inside them', () => {
    const validate = compiled(stored('pack'));
    const misfits = yamlBelow(join(ROOT, 'content')).filter((file) => !fits(validate, readFileSync(file, 'utf8')));
    expect(misfits).toEqual([]);
    expect(fits(validate, 'scenes: { hall: { txet: Hello } }')).toBe(false);
    expect(fits(validate, 'titel: My Game')).toBe(false);
  });

  test.each(['pack', ...IDS])('every key of %s has a description and an example', (id) => {
    const keys = [...keysOf(stored(id))];
    expect(keys.length).toBeGreaterThan(100);
    expect(keys.filter(([, key]) => !key.description || !key.examples?.length).map(([at]) => at)).toEqual([]);
  });

  test("each section's example fits", () => {
    const schema = stored('honey');
    const validate = compiled(schema);
    const header = { format: 1, id: 'x', title: 'X', start: 'hall' };
    const misfits = Object.entries<any>(schema.properties).filter(
      ([name, key]) => !validate({ ...header, [name]: key.examples[0] }),
    );
    expect(misfits.map(([name]) => name)).toEqual([]);
  });
});

describe("a pack's schema agrees with the engine", () => {
  const BASE = `${HEADER}${DONE}${dedent(`
    variables: { gold: 1 }
    scenes: { hall: { text: "\${gold}", end: done } }
    kinds:
      pets:
        fields:
          name: { type: string }
          cost: { type: integer, minimum: 1, maximum: 900 }
          tame: { type: boolean, default: true }
          size: { type: string, enum: [small, 007], default: small }
          step: { type: number, multipleOf: 0.1, default: 0 }
          friends: { list: pets, default: [] }
          constructor: { type: integer, default: 0 }
        state: { hunger: { start: 0, max: 10 } }
    pets: { cat: { name: Cat, cost: 5 } }
  `)}`;
  let validate: ReturnType<typeof compiled>;
  beforeAll(async () => {
    validate = compiled(packSchema(await packOf(BASE)));
  });

  async function verdicts(yaml: string) {
    const header = 'format: 1\nid: mod\ntitle: Mod\nextends: ../base\n';
    const own = /^(format|title):/.test(yaml)
      ? { 'mod/pack.yaml': yaml }
      : { 'mod/pack.yaml': header, 'mod/a.yaml': yaml };
    const { pack } = await load({ 'base/pack.yaml': BASE, ...own }, {}, 'mod');
    return { engine: Boolean(pack), schema: fits(validate, yaml), merged: fits(validate, yaml, true) };
  }

  test.each([
    '',
    '# only a comment\n---\n',
    'pets:\nscenes:\npatch:\n',
    'format: 1\nid: 2048\ntitle: 1984\nversion: 1.10\nauthors: Sam\nextends: ../base',
    'pets: { dog: { name: 007, cost: "500", tame: no, size: 007, step: 0.3, friends: cat, hunger: 3 } }',
    'pets: { dog: { extends: cat, tame: null, friends: null, hunger: null } }',
    'pets: { constructor: { name: true, cost: 1, constructor: 2 } }',
    'pets: { kitten: { extends: cat }, beast: { abstract: yes } }',
    'pets: { dog: &dog { name: Dog, cost: 9 }, pup: { <<: *dog, cost: 1 } }',
    'scenes: { a: { do: gold += 1, goto: hall } }',
    'scenes: { a: { do: { if: true, then: { goto: [hall], clear: true } }, goto: hall, scenes: { b: } } }',
    'scenes: { a: { ask: { into: gold, min: 1, integer: yes, goto: hall } } }',
    'events: { a: { deck: d, chance: 0.5, choices: { go: { label: 1, end: done } } } }',
    'variables: { a: [1, 2], b: { list: pets }, c: { start: 1, min: "0" } }\nformulas: { primes: [2, 3] }',
    'messages: { rain: It rains. }\npanels: { p: { title: P, rows: [Hello, { gauge: gold }] } }',
    'patch: { pets: { cat: { cost: 7 } }, variables: { gold: { max: 9 } }, endings: { done: { text: Over. } } }',
    'patch: { pets: { cat: null }, scenes: { hall: { text: null } }, kinds: { pets: { fields: { cost: { minimum: 2 } } } } }',
    'renamed: { scenes: { old.inner: hall }, pets: { puss: cat } }',
  ])('accepts %j', async (yaml) => {
    expect(await verdicts(yaml)).toEqual({ engine: true, schema: true, merged: true });
  });

  test.each([
    'pest: {}',
    'title: Mod\nextends: ../base',
    'format: 2\nid: mod\ntitle: Mod\nextends: ../base',
    'pets: { dog: { name: Dog } }',
    'pets: { dog: { name: Dog, cost: 1, tame: null } }',
    'pets: { dog: }',
    'pets: { Dog: { name: Dog, cost: 1 } }',
    'pets: { dog: { extends: cat, cots: 1 } }',
    ...['0', '901', '1.5', '"1.5"', '"-5"', 'lots', '$5', '[1]', 'true'].map(
      (cost) => `pets: { dog: { name: Dog, cost: ${cost} } }`,
    ),
    ...['tame: maybe', 'size: huge', 'hunger: 11', 'constructor: x', 'name: [a]'].map(
      (key) => `pets: { dog: { extends: cat, ${key} } }`,
    ),
    'scenes: { a: { deck: d, goto: hall } }',
    'scenes: { a: { choices: { go: { goto: hall } } } }',
    'scenes: { a: { choices: { go: { label: Go, when: [a], goto: hall } } } }',
    'scenes: { a: { do: [Hello there], goto: hall } }',
    'scenes: { a: { do: [{ if: true, then: [{ sya: Hi }] }], goto: hall } }',
    'events: { a: { goto: hall } }',
    'endings: { e: { result: won, text: Yes } }',
    'variables: { a: { min: 0 } }',
    'kinds: { k: { fields: { f: { type: string, pattern: a } } } }',
    'patch: { pets: { cat: { cots: 7 } } }',
    'patch: { pets: { cat: { cost: 0 } } }',
    'patch: { pest: { cat: { cost: 7 } } }',
    'renamed: { pest: { puss: cat } }',
  ])('refuses %j', async (yaml) => {
    expect(await verdicts(yaml)).toEqual({ engine: false, schema: false, merged: false });
  });

  test('a field that its author did not describe gets words and an example from the pack', () => {
    const { cost, friends } = (validate.schema as any).definitions['entry.pets'].properties;
    expect(cost).toMatchObject({ description: 'Cost: a whole number, at least 1, at most 900.', examples: [5] });
    expect(friends.examples).toEqual([['cat']]);
  });
});

test('the command prints the schema, or writes it anywhere but over content', async () => {
  const cwd = folderWith({ 'a.yaml': 'kept' });
  const { stdout } = await inProcess(['schema', 'zoo'], { cwd });
  expect(JSON.parse(stdout)).toEqual(packSchema(await bundled('zoo')));
  expect((await inProcess(['schema', 'zoo', '--out', 'a.json'], { cwd })).status).toBe(0);
  expect(readFileSync(join(cwd, 'a.json'), 'utf8')).toBe(stdout);
  expect((await inProcess(['schema', 'zoo', '--out', 'a.yaml'], { cwd })).status).toBe(2);
  expect(readFileSync(join(cwd, 'a.yaml'), 'utf8')).toBe('kept');
});
