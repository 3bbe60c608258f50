import { instance } from '@viz-js/viz';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { storyMap } from 'turnwright';
import { describe, expect, it } from 'vitest';
import { folderWith, ROOT } from '../../support/cli';
import { inProcess } from '../../support/in-process';
import { bundled, DONE, HEADER, packOf } from '../../support/packs';

const arrows = (mermaid: string): string[] => mermaid.match(/\w+ -\.?->.*/g) ?? [];
const decoded = (text: string, entity: RegExp): string => text.replace(entity, (_, code) => String.fromCharCode(code));

it('draws the map that the manual shows', async () => {
  const read = (path: string): string => readFileSync(join(ROOT, path), 'utf8');
  const pack = await packOf(read('docs/examples/bridge/pack.yaml'));
  expect(storyMap(pack)).toBe(read('test/playtest/story-map/bridge.mmd'));
});

it('draws one event alone, with all of its scenes', async () => {
  const pack = await bundled('boss');
  const scenes = (map: string): string[] => map.match(/(?<=^ +scene_\w+[[(]")[^"]+/gm)!;
  const all = scenes(storyMap(pack));
  expect(all).toContain('doors');
  expect(scenes(storyMap(pack, { start: 'magician' }))).toEqual(all.filter((id) => id.startsWith('magician')));
});

it('shows odds, endings with `when`, and what waits when a list of scenes is nested', async () => {
  const pack = await packOf(`
    variables: { life: 1 }
    scenes:
      hall: { goto: [outer, last] }
      outer: { goto: [first, second] }
      first: { choices: { on: { label: On, once: true }, stay: { label: Stay, again: true } } }
      second: { do: [life -= 1] }
      last: { do: [{ one_of: [{ weight: 3, end: done }, { goto: hall }] }] }
    endings:
      done: { result: win, text: Done. }
      dead: { when: life == 0, result: lose, text: Dead. }`);
  expect(arrows(storyMap(pack))).toEqual(
    expect.arrayContaining([
      'scene_hall -->|"[then last]"| scene_outer',
      'scene_first -->|"On [once; next]"| scene_second',
      'scene_first -->|"Stay"| scene_first',
      'scene_second -->|"[next]"| scene_last',
      'scene_last -.->|"[75%]"| ending_done',
      'note_before_any_prompt -.->|"[if life == 0]"| ending_dead',
    ]),
  );
});

describe('text stays text', () => {
  const LABELS = [
    '"] --> x["',
    'a\\nb \\',
    '#35; <b>&amp;</b>',
    '`*a*` _b_',
    '%%{init}%% direction LR',
    'a|b\nend',
    '🦊 $$x$$',
  ];
  const wanted = LABELS.map((label) => label.replace('\n', ' '));
  const ids = ['end', 'graph', 'node', 'subgraph', 'constructor', 'a_b', 'a.b'];
  const leaf = { end: 'done' };
  const scenes = {
    hall: { choices: Object.fromEntries(LABELS.map((label, index) => [`c${index}`, { label, goto: ids[index] }])) },
    ...Object.fromEntries(ids.slice(0, -1).map((id) => [id, leaf])),
    a: { ...leaf, scenes: { b: leaf } },
  };
  const yaml = `${HEADER.replace('Case', `'"<Case>" \\'`)}${DONE}scenes: ${JSON.stringify(scenes)}\n`;

  it('in Mermaid', async () => {
    const fromHall = arrows(storyMap(await packOf(yaml))).filter((line) => line.startsWith('scene_hall'));
    const parts = fromHall.map((line) => /^scene_hall -->\|"([^"|<>`*\\&]*)"\| (scene_\w+)$/.exec(line)!);
    expect(parts.map(([, label]) => decoded(label!, /#(\d+);/g))).toEqual(wanted);
    expect(new Set(parts.map(([, , name]) => name)).size).toBe(ids.length);
    expect(fromHall.join()).not.toMatch(/%%|\$\$|direction LR/);
  });

  it('in DOT', async () => {
    const dot = storyMap(await packOf(yaml), { format: 'dot' });
    const drawn = JSON.parse((await instance()).renderString(dot, { format: 'json' }));
    // Graphviz leaves a backslash doubled here, and draws it single.
    const texts = (item: any): string[] =>
      item._ldraw_?.flatMap(({ text }: any) => text?.replaceAll('\\\\', '\\') ?? []) ?? [];
    expect(drawn.edges.flatMap(texts).sort()).toEqual(wanted.toSorted());
    expect(drawn.objects.flatMap(texts)).toEqual(expect.arrayContaining(ids));
    expect(texts(drawn)).toEqual(['"<Case>" \\']);
  });

  it('in SVG', async () => {
    const { status, stdout } = await inProcess(['graph', folderWith({ 'pack.yaml': yaml }), '--format', 'svg']);
    expect(status).toBe(0);
    const texts = stdout.match(/(?<=<text [^>]*>)[^<]*(?=<\/text>)/g)!.map((text) => decoded(text, /&#(\d+);/g));
    expect(texts).toEqual(expect.arrayContaining(wanted));
  });
});

it('refuses a scene that is not there, and a picture too large to lay out', async () => {
  expect(await inProcess(['graph', 'boss', '--start', 'magican'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('`magician`'),
  });
  const rungs = Array.from({ length: 1_500 }, (_, index) => `  s${index}: { goto: s${index + 1} }\n`).join('');
  const folder = folderWith({
    'pack.yaml': `${HEADER}${DONE}scenes:\n  hall: { goto: s0 }\n${rungs}  s1500: { end: done }\n`,
  });
  expect(await inProcess(['graph', folder, '--format', 'svg'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--start'),
  });
});

it('draws every arrow of a tangled map, and warns that Mermaid would not', async () => {
  const scenes = Array.from({ length: 170 }, (_, from) => {
    const targets = [1, 17, 43, 71].map((step, index) => (index === 1 ? from : Math.min(169, from + step)));
    const choices = targets.map((to, index) => [
      `c${index}`,
      { label: `Way ${from}.${index} ${'far '.repeat(20)}`, goto: `s${to}` },
    ]);
    return [`s${from}`, { choices: Object.fromEntries(choices) }];
  });
  const all = {
    hall: { choices: { in: { label: 'In', goto: 's0' }, out: { label: 'Out', end: 'done' } } },
    ...Object.fromEntries(scenes),
  };
  const folder = folderWith({ 'pack.yaml': `${HEADER}${DONE}scenes: ${JSON.stringify(all)}\n` });
  const mermaid = await inProcess(['graph', folder]);
  expect(mermaid.stderr).toContain("past Mermaid's limit of 50,000 characters and 500 arrows");
  const { stdout } = await inProcess(['graph', folder, '--format', 'svg']);
  expect(stdout.match(/marker-end/g)).toHaveLength(arrows(mermaid.stdout).length);
  expect(stdout.match(/Way \d/g)).toHaveLength(680);
  expect(stdout).toMatch(/>to s\d+</);
  expect(stdout).not.toContain('NaN');
});
