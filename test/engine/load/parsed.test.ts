import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadPack, memorySource, type Node, type Source } from 'turnwright';
import { expect, test } from 'vitest';
import { diskSource } from '../../../packages/cli/src/host/disk-source';
import { Problems } from '../../../packages/engine/src/base/problems';
import { SourceFile } from '../../../packages/engine/src/base/span';
import { analysePack, bundlePack } from '../../../packages/engine/src/load-pack';
import { openBundle } from '../../../packages/engine/src/pipeline';
import { fromTreeData, toTreeData } from '../../../packages/engine/src/load/tree-data';
import { parseYaml } from '../../../packages/engine/src/load/yaml/parse';
import { ROOT } from '../../support/cli';
import { DONE, HEADER, play } from '../../support/packs';

const throughJson = <Data>(data: Data): Data => JSON.parse(JSON.stringify(data));

function whole(node: Node): unknown {
  const { kind, style, start, end, text, value } = node;
  const pairs = [...node.pairs].map(([name, item]) => [name, item.key!.home, whole(item.key!), whole(item)]);
  return { kind, style, start, end, text, value, items: node.items.map(whole), pairs };
}

const ODD = String.raw`
a: &a { x: -0, y: .nan, z: 1e999, 'q''s': "\u00e9\n" }
b: { <<: *a, x: 0x10, empty:, none: null }
c: [*a, {{gold}}, yes, true]
d: >
  folded

  twice
e: |+
   kept

---
---
f: one
  two
`;
const content = join(ROOT, 'content');
const bundledFiles = readdirSync(content, { recursive: true, encoding: 'utf8' }).filter((path) =>
  path.endsWith('.yaml'),
);

test('a tree comes back from JSON as it was parsed', () => {
  for (const text of [ODD, ...bundledFiles.map((path) => readFileSync(join(content, path), 'utf8'))]) {
    const file = new SourceFile('a.yaml', text);
    const parsed = parseYaml(file, new Problems())!;
    expect(fromTreeData(throughJson(toTreeData(parsed)), file).map(whole)).toEqual(parsed.map(whole));
  }
});

test('a kept tree is used for the same text only, and a problem is reported each time', async () => {
  const trees = new Map();
  const loadWith = (scenes: string) => {
    const source = memorySource({ 'pack.yaml': HEADER + DONE, 'scenes.yaml': scenes });
    return analysePack('.', { source, trees });
  };
  const hall = (text: string) => `scenes:\n  hall:\n    text: ${text}\n    end: done\n`;
  expect(play((await loadWith(hall('One.'))).pack!).text[0]).toBe('One.');
  const kept = [...trees.values()];
  expect(play((await loadWith(hall('Two.'))).pack!).text[0]).toBe('Two.');
  expect(trees.size).toBe(3);
  expect(trees.values().next().value).toBe(kept[0]);
  for (let round = 0; round < 2; round++)
    expect((await loadWith(hall('&co is here.'))).diagnostics).toMatchObject([{ code: 'unused-anchor' }]);
});

test('a bundle plays as its packs do, and names no path of the machine', async () => {
  const options = { source: diskSource, with: ['zoo-safari'] };
  const original = (await loadPack('zoo', options)).pack!;
  const bundle = throughJson(bundlePack(original, 'zoo', options));
  expect(JSON.stringify(bundle)).not.toContain(ROOT);
  const pack = await openBundle(bundle);
  expect(pack!.hash).toBe(original.hash);
  expect(play(pack!, ['1', '1']).view).toEqual(play(original, ['1', '1']).view);
});

test('where file names ignore case, a Pack.yaml is an error and not an empty success', async () => {
  const source: Source = { ...memorySource({ 'Pack.yaml': HEADER }), find: () => '' };
  expect((await loadPack('.', { source })).diagnostics).toMatchObject([
    { severity: 'error', file: 'Pack.yaml', help: 'Rename it to `pack.yaml`.' },
  ]);
});
