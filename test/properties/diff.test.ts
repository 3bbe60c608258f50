import fc from 'fast-check';
import { diff, Fault, Game, SaveError, type Pack } from 'turnwright';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { Side } from '../../packages/playtest/src/diff/named';
import { foreseeSaves } from '../../packages/playtest/src/diff/save-rules';
import { Successors } from '../../packages/playtest/src/diff/successors';
import { load, packOf, someAnswer } from '../support/packs';
import { runs, TIMEOUT } from './arbitraries';

const GAME = parse(`
format: 1
id: farm
title: Farm
start: yard
variables:
  coins: { start: 2, min: 0, max: 3 }
  pet: { of: beasts }
  seen: { list: beasts }
  motto: hello
kinds:
  beasts: { fields: { legs: { type: integer, default: 4 } }, state: { fed: false } }
  tools: { fields: { weight: { type: number } } }
beasts: { goat: {}, goose: { legs: 2 }, mule: {} }
tools: { rake: { weight: 1 } }
groups: { herd: { of: beasts, state: { age: 0 } } }
scenes:
  yard:
    choices:
      adopt: { label: Adopt a goose, once: true, do: [pet = beasts.goose, seen += beasts.goose], again: true }
      feed: { label: Feed the mule, do: [beasts.mule.fed = true], again: true }
      breed: { label: Breed a goat, once: true, do: [{ spawn: beasts.goat, into: herd }], again: true }
      forge: { label: Forge, once: true, do: [{ create: tools, with: { weight: 2 } }], again: true }
      visit: { label: Go visiting, goto: [barn, lane, yard] }
      chat: { label: Chat, choices: { nod: { label: "\${motto}", again: yard }, quit: { label: Quit, goto: gate } } }
  barn:
    variables: { straw: 1 }
    choices:
      pay: { label: Pay, do: [coins -= 1, straw = 0], goto: loft }
      idle: { label: Idle }
    scenes:
      loft: { choices: { down: { label: Climb down } } }
  lane: { text: A lane. }
  gate: { text: A gate., end: home }
hooks:
  toll: { before: gate, once: true, choices: { ok: { label: Very well } } }
triggers:
  poor: { when: coins == 0, once: true, text: Penniless. }
endings:
  home: { result: win, text: Home. }
  rich: { when: coins > 5, result: win, text: Rich. }
`);

const IDS =
  'coins pet seen motto beasts tools goat goose mule rake herd yard barn loft lane gate straw chat adopt toll poor home'.split(
    ' ',
  );
const mentions = (data: unknown, id: string) => new RegExp(`\\b${id}\\b`).test(JSON.stringify(data));
const renamed = (game: any, id: string) =>
  JSON.parse(JSON.stringify(game).replace(new RegExp(`\\b${id}\\b`, 'g'), `my_${id}`));

/** Takes out what has this id, and the steps and keys that name it. */
function without(data: any, id: string): any {
  if (Array.isArray(data)) return data.filter((item) => !mentions(item, id));
  if (typeof data !== 'object') return data;
  const isGone = (key: string, value: any) =>
    key === id ||
    value === id ||
    [value?.of, value?.list, value?.goto, value?.before].includes(id) ||
    mentions([value?.when ?? '', value?.label ?? ''], id);
  return Object.fromEntries(
    Object.entries(data).flatMap(([key, value]) => (isGone(key, value) ? [] : [[key, without(value, id)]])),
  );
}

function withValue(game: any, path: string, value: unknown) {
  const copy = structuredClone(game);
  const keys = path.split('.');
  const owner = keys.slice(0, -1).reduce((part, key) => part?.[key], copy);
  if (owner) owner[keys.at(-1)!] = value;
  return copy;
}

const VALUES: [string, unknown][] = [
  ['id', 'ranch'],
  ['variables.motto', 7],
  ['variables.motto', { of: 'beasts' }],
  ['variables.coins.max', 2],
  ['groups.herd.state.age', 'young'],
  ['groups.herd.state', {}],
  ['kinds.beasts.state.mood', 1],
  ['kinds.tools.fields.sharp', { type: 'boolean', default: true }],
  ['kinds.tools.fields.weight', { type: 'string' }],
  ['scenes.barn.scenes.loft', { text: 'Nothing to choose.' }],
  ['scenes.barn.scenes.loft.choices.down.when', 'coins > 0'],
  ['scenes.yard.question', '${1 / coins}'],
  ['hooks.toll', { before: 'gate', text: 'Free today.' }],
  ['endings.home.score', '1 / count(herd)'],
];
const sharper = (game: any) =>
  withValue(withValue(game, 'kinds.tools.fields.edge', { type: 'number' }), 'tools.rake.edge', 1);
const edit = fc.oneof(
  fc.constantFrom(...IDS).map((id) => [`rename ${id}`, (game: any) => renamed(game, id)] as const),
  fc.constantFrom(...IDS).map((id) => [`remove ${id}`, (game: any) => without(game, id)] as const),
  fc
    .constantFrom(...VALUES)
    .map(([path, value]) => [`set ${path}`, (game: any) => withValue(game, path, value)] as const),
  fc.constant(['add a field', (game: any) => withValue(sharper(game), 'scenes.yard.choices.forge.do', [])] as const),
);

const old = await packOf({ 'pack.yaml': JSON.stringify(GAME) });
const saves = new Map<string, object>();
for (let seed = 1, roll = 1; seed <= 60; seed++) {
  const game = Game.start(old, { seed });
  for (let turn = 0; turn < 25 && game.view().prompt; turn++) {
    game.answer(someAnswer(game.view(), (roll = (roll * 48271) % 2147483647)));
    const save = game.save();
    saves.set(JSON.stringify({ ...save, seed: 0, turns: 0, dice: 0, text: 0 }), save);
  }
}

function refusals(pack: Pack): Error[] {
  return [...saves.values()].flatMap((save) => {
    try {
      Game.restore(pack, save);
      return [];
    } catch (error) {
      if (error instanceof SaveError || error instanceof Fault) return error;
      throw error;
    }
  });
}

const hasError = ({ saves: found }: { saves: { severity: string }[] }) =>
  found.some(({ severity }) => severity === 'error');
const QUICK = { maxStates: 1, runs: 1 };

test(
  'whenever some old save fails to load, diff has reported an error',
  async () => {
    const tally = { broken: 0, sound: 0 };
    const property = fc.asyncProperty(fc.array(edit, { minLength: 1, maxLength: 2 }), async (edits) => {
      const { pack } = await load({
        'pack.yaml': JSON.stringify(edits.reduce((game, [, change]) => change(game), GAME)),
      });
      fc.pre(pack !== undefined);
      const errors = refusals(pack!);
      tally[errors.length > 0 ? 'broken' : 'sound']++;
      const [before, after] = [new Side(old), new Side(pack!)];
      // A refusal must be foreseen from the content alone, as it would have to be in a game too large to search.
      if (errors.some((error) => error instanceof SaveError))
        expect(hasError(foreseeSaves(before, after, new Successors(before, after))), errors[0]!.message).toBe(true);
      else if (errors.length > 0) expect(hasError(diff(old, pack!, QUICK)), errors[0]!.message).toBe(true);
    });
    await fc.assert(property, runs(60));
    expect(Math.min(tally.broken, tally.sound)).toBeGreaterThan(10);
  },
  TIMEOUT,
);

test.each(IDS)('after %s is renamed, the lines that diff gives mend every save', async (id) => {
  const game = renamed(GAME, id);
  const foresee = async (content: object) => {
    const pack = await packOf({ 'pack.yaml': JSON.stringify(content) });
    const [before, after] = [new Side(old), new Side(pack)];
    return { pack, ...foreseeSaves(before, after, new Successors(before, after)) };
  };
  const { pack, saves: left } = await foresee({ ...game, renamed: (await foresee(game)).renamed });
  expect(left).toEqual([]);
  expect([...saves.values()].flatMap((save) => Game.restore(pack, save).warnings)).toEqual([]);
});
