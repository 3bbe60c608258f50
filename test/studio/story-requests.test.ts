import { describe, expect, test } from 'vitest';
import { storyLayout } from '../../packages/studio/src/worker/jobs/story-layout';
import { INN } from './inn';
import { filesIn, workerOn } from './worker';

const HEADER = 'format: 1\nid: t\ntitle: T\nstart: a\n';

function storyIn(files: Record<string, string>, bundled: string[] = []) {
  const worker = workerOn(files, bundled);
  return {
    ...worker,
    part: (query = {}) => worker.ask('storyMap', { centres: [], folds: {}, ...query }),
    change: async (edit: object) => worker.put((await worker.ask('editStory', edit)).changes),
    errors: async () => (await worker.ask('overview')).diagnostics.filter(({ severity }: any) => severity === 'error'),
  };
}
const story = (scenes: string) =>
  storyIn({ 'pack.yaml': HEADER, 's.yaml': `scenes:\n${scenes}endings:\n  won: { result: win, text: W }\n` });
const keysOf = (part: any) => part.cards.map(({ key }: any) => key);

/** Each scene leads to the next, and back to the first. */
function ladder(scenes: number, files: number) {
  const scene = (n: number) =>
    `  s${n}: { choices: { on: { label: On, ${n + 1 < scenes ? `goto: s${n + 1}` : 'end: won'} }, back: { label: Back, goto: s0 } } }\n`;
  const each = scenes / files;
  const file = (f: number) => [
    `f${f}.yaml`,
    `scenes:\n${Array.from({ length: each }, (_, n) => scene(f * each + n)).join('')}`,
  ];
  return storyIn({
    'pack.yaml': `${HEADER.replace('start: a', 'start: s0')}endings:\n  won: { result: win, text: W }\n`,
    ...Object.fromEntries(Array.from({ length: files }, (_, f) => file(f))),
  });
}

describe('what is marked', () => {
  test('a dead end at its choice, and every scene of a part that is cut off', async () => {
    const { cards, troubles } = await story(
      '  a:\n    choices:\n      go: { label: Go, end: won }\n      stop: { label: Stop }\n  b: { goto: c }\n  c: { end: won }\n',
    ).part();
    expect(troubles).toEqual({ deadEnd: ['scene a'], unreached: ['scene b', 'scene c'] });
    expect(cards[1].rows.map(({ marks }: any) => marks.map(({ is }: any) => is))).toEqual([[], ['deadEnd']]);
  });

  test('a scene that another waits for is no dead end', async () => {
    const { troubles, plan } = await story('  a: { goto: [b, c] }\n  b: { text: B }\n  c: { end: won }\n').part();
    expect(troubles).toEqual({ deadEnd: [], unreached: [] });
    expect(plan.links).toContainEqual(expect.objectContaining({ from: 'scene b', to: 'scene c', label: 'next' }));
  });

  test('an exit to nowhere is an error on a map that is still there, and can be led somewhere', async () => {
    const { part, change, errors } = story(
      '  a:\n    choices:\n      go: { label: Go, goto: nowhere }\n  b: { end: won }\n',
    );
    const { cards, troubles } = await part();
    expect(cards[1].rows[0].marks).toMatchObject([{ is: 'error' }]);
    expect(troubles.unreached).toEqual([]);
    await change({ is: 'lead', card: 'scene a', row: 'go', to: 'scene b' });
    expect(await errors()).toEqual([]);
  });
});

describe('leading a choice', () => {
  test.each([
    ['{ label: Go, goto: b }', 'scene c', '{ label: Go, goto: c }'],
    ['{ label: Go }', 'ending won', '{ label: Go, end: won }'],
    ['{ label: Go, goto: [b, c] }', 'scene c', '{ label: Go, goto: [c, c] }'],
    ['{ label: Go, goto: b, clear: true }', 'ending won', '{ label: Go, end: won }'],
    ['{ label: Go, end: won }', 'scene a', '{ label: Go, again: true }'],
    ['{ label: Go, goto: b }', undefined, '{ label: Go }'],
  ])('%s to %s', async (before, to, after) => {
    const { files, change } = story(
      `  a:\n    choices:\n      go: ${before} # Mine.\n  b: { text: B }\n  c: { end: won }\n`,
    );
    const old = files['s.yaml']!;
    await change({ is: 'lead', card: 'scene a', row: 'go', to });
    expect(files['s.yaml']).toBe(old.replace(before, after));
  });

  const NESTED = `  a:
    choices:
      go: { label: Go }
      roll: { label: Roll, do: [{ end: won }] }
      talk:
        label: Talk
        choices:
          hi: { label: Hi }
    scenes:
      b: { end: won }
  b: { end: won }
`;

  test.each([
    ['scene a', 'go', 'scene a.b', 'go: { label: Go, goto: b }'],
    ['scene a.talk', 'hi', 'scene a', 'hi: { label: Hi, again: a }'],
    ['scene a.talk', 'hi', { name: 'The Yard' }, '      the_yard:\n        text:'],
  ])('inside a scene: from %s, %s to %j', async (card, row, to, written) => {
    const { files, change, errors } = story(NESTED);
    await change({ is: 'lead', card, row, to });
    expect(files['s.yaml']).toContain(written);
    expect(await errors()).toEqual([]);
  });

  test.each([
    ['go', 'scene b', '`b` means `a.b`'],
    ['go', 'scene a.talk', 'the prompt of a choice'],
    ['go', { name: 'A' }, 'one called `a` already'],
    ['roll', 'scene a.b', 'decide where this leads'],
  ])('an exit that would mean something else is refused: %s to %j', async (row, to, words) => {
    await expect(story(NESTED).change({ is: 'lead', card: 'scene a', row, to })).rejects.toThrow(words);
  });

  test("a base pack's choice is led by the mod's patch", async () => {
    const { files, part, change, errors } = storyIn({ 'pack.yaml': 'format: 1\nid: m\ntitle: M\nextends: zoo\n' }, [
      'zoo',
    ]);
    const card = (await part()).cards.find(({ rows }: any) => rows.some(({ id, hasExit }: any) => id && hasExit));
    const row = card.rows.find(({ hasExit }: any) => hasExit).id;
    await change({ is: 'lead', card: card.key, row, to: { name: 'Holiday', result: 'neutral' } });
    expect(files['pack.yaml']).toMatch(/patch:[^]*end: holiday/);
    expect(await errors()).toEqual([]);
  });
});

test("a form's Delete takes the exits with it as the map's does, also those that an alias shares", async () => {
  const { files, edit, errors, ask } = story(
    '  a:\n    choices:\n      x: &on { label: On, goto: b }\n      y: *on\n      z: { label: Z, end: won }\n  b:\n    end: won\n',
  );
  await edit([{ op: 'remove', path: ['scenes', 'b'] }]);
  await edit([{ op: 'remove', path: ['endings', 'won'] }]);
  expect(files['s.yaml']).toBe(
    'scenes:\n  a:\n    choices:\n      x: &on { label: On }\n      y: *on\n      z: { label: Z }\n',
  );
  expect(await errors()).toEqual([]);
  await expect(edit([{ op: 'remove', path: ['scenes', 'a'] }])).rejects.toThrow('begins at this scene');
  const form = JSON.stringify(await ask('form', { is: 'scene', id: 'a' }));
  expect(form).toContain('Choose where it leads');
  expect(form).not.toContain('`goto` with');
});

test("a scene's exit goes to its first choice, and deleting leaves no error", async () => {
  const { files, change, errors, part } = story('  a:\n    text: A\n    goto: b\n  b:\n    end: won\n');
  await change({ is: 'choice', card: 'scene a', label: 'Go on, now!' });
  expect(files['s.yaml']).toMatch(/text: A\n {4}choices:\n {6}go_on_now:\n {8}label: Go on, now!\n {8}goto: b\n {2}b:/);
  await change({ is: 'delete', card: 'scene b' });
  expect(await errors()).toEqual([]);
  expect((await part()).troubles.deadEnd).toEqual(['scene a']);
  await change({ is: 'delete', card: 'scene a', row: 'go_on_now' });
  await change({ is: 'delete', card: 'ending won' });
  expect(files['s.yaml']).toBe('scenes:\n  a:\n    text: A\n');
  await expect(change({ is: 'delete', card: 'scene a' })).rejects.toThrow('begins at this scene');
});

describe('a large story', () => {
  test('folds its files but for the one at the centre, and as the author asks', async () => {
    const { part } = ladder(60, 3);
    const folded = (found: any) => keysOf(found).filter((key: string) => key.startsWith('file'));
    expect(folded(await part())).toEqual(['file f1.yaml', 'file f2.yaml']);
    expect(folded(await part({ centres: ['scene gone', 'scene s45'] }))).toEqual(['file f0.yaml', 'file f1.yaml']);
    expect(folded(await part({ folds: { 'file f1.yaml': false } }))).toEqual(['file f2.yaml']);
    expect((await part({ live: 'scene s45' })).live).toBe('file f2.yaml');
  });

  test('in one file shows what is round the centre', async () => {
    const found = await ladder(400, 1).part({ centres: ['scene gone', 'scene s300'] });
    expect(found).toMatchObject({ isCut: true, scenes: 400 });
    expect(found.cards).toHaveLength(80);
    expect(keysOf(found)).toEqual(expect.arrayContaining(['scene s299', 'scene s300', 'scene s301']));
    // All lead back to the first, which makes no neighbours of them.
    expect(keysOf(found)).not.toContain('scene s100');
    expect(keysOf(found)).toContain('scene s315');
    expect(found.cards.find(({ key }: any) => key === 'scene s0').beyond).toBeGreaterThan(300);
  });
});

test.each([
  ['the inn', INN],
  ['boss', filesIn('content/boss')],
  ['zoo', filesIn('content/zoo')],
])('no two cards of %s overlap', async (_, files) => {
  const { plan } = await storyIn(files).part();
  const { cards, lines } = storyLayout(undefined as never, plan);
  const areas = [...cards.values()];
  const overlaps = areas.flatMap((a, index) =>
    areas
      .slice(0, index)
      .filter((b) => a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height),
  );
  expect(areas).toHaveLength(plan.cards.length);
  expect(overlaps).toEqual([]);
  expect(lines.length).toBeGreaterThan(plan.links.length / 2);
  expect(lines.filter(({ path }) => path.includes('NaN'))).toEqual([]);
});
