import { bestScores, Controller, copyAction, listSaves, memoryStore, Session } from '@turnwright/player';
import { expect, test } from 'vitest';
import { HEADER, packOf } from '../support/packs';
import { COUNTER } from '../terminal/screen/packs';
import { agree, browser, continuing, playing, turnsIn } from './support';

const pack = await packOf(COUNTER);
const keyed = (key: string, yaml = COUNTER) => packOf({ 'pack.yaml': `${HEADER}key: ${key}\n${yaml}` });
const digs = (count: number) => Array<string>(count).fill('dig');
const textOf = ({ session }: Controller) => JSON.stringify(session!.save());

test.each([true, false])('a second tab takes nothing from the first (locks: %s)', (hasLocks) => {
  const site = browser();
  const first = playing(pack, site.tab(hasLocks), digs(2));
  continuing(pack, site.tab(hasLocks)).answer('stop');
  if (!hasLocks) first.recheck();
  expect([first.session!.isSaved, turnsIn(site.store)]).toEqual([true, [2]]);
});

test('two games that go on from one autosave part at the first answer', () => {
  const store = memoryStore();
  const first = playing(pack, store, digs(1));
  const second = continuing(pack, store);
  for (const each of [second, second, first]) each.answer('dig');
  expect(turnsIn(store)).toEqual([2, 3]);
});

test('a new game clears away only games without an answer', () => {
  const store = memoryStore();
  for (const count of [1, 0, 2, 0, 0]) playing(pack, store, digs(count), { practice: count === 2 }).leave();
  expect(turnsIn(store)).toEqual([0, 2, 1]);
});

test('saving by name, leaving and continuing leaves one autosave', () => {
  const site = browser();
  const controller = playing(pack, site.tab());
  for (let sitting = 0; sitting < 5; sitting++) {
    controller.answer('dig');
    controller.saveAs('Mine');
    if (sitting > 0) agree(controller);
    controller.leave();
    controller.resume(listSaves(site.store)[0]!);
  }
  expect(turnsIn(site.store)).toEqual([5, 5]);
});

test('in a full store Continue needs no room, the story gives way to the game, and the game to its score', () => {
  const site = browser();
  playing(pack, site.tab(), digs(8)).leave();
  site.room = site.used();
  const controller = continuing(pack, site.tab());
  controller.answer('dig');
  expect([controller.session!.isSaved, controller.notices, turnsIn(site.store)]).toEqual([true, [], [9]]);
  site.room = site.used();
  controller.answer('stop');
  expect(controller.scores).toMatchObject([{ score: 9 }]);
});

test('a store that refuses is told of once, and a game that is not saved is left only after asking', () => {
  const other = textOf(playing(pack, memoryStore()));
  const full = playing(pack, browser(0).tab());
  expect(full.notices).toEqual([expect.stringContaining('storage is full')]);
  full.answer('dig');
  expect(full.notices).toEqual([]);
  for (const leave of [() => full.start(), () => full.leave(), () => full.load(other)]) {
    full.closeAll();
    leave();
    expect([full.dialogs.at(-1)!.is, full.session!.game.turns]).toEqual(['confirm', 1]);
  }
  agree(full);
  expect(full.session!.game.turns).toBe(0);
});

test("deleting the running game's autosave leaves it unsaved until the next answer", () => {
  const store = memoryStore();
  const controller = playing(pack, store, digs(1));
  controller.deleteSave(listSaves(store)[0]!, 'it');
  agree(controller);
  controller.recheck();
  expect([controller.session!.isSaved, controller.isAtRisk, turnsIn(store)]).toEqual([false, true, []]);
  controller.answer('dig');
  expect([controller.isAtRisk, turnsIn(store)]).toEqual([false, [2]]);
});

test('a game that only a named save holds is at risk once another tab deletes that', () => {
  const site = browser();
  const first = playing(pack, site.tab(), ['dig']);
  first.saveAs('A');
  site.room = site.used();
  const named = listSaves(site.store).find(({ name }) => name)!;
  const second = continuing(pack, site.tab(), named);
  expect([second.session!.isSaved, second.isAtRisk]).toEqual([false, false]);
  first.deleteSave(named, '');
  agree(first);
  expect(second.isAtRisk).toBe(true);
});

test('a save that loses something on loading is kept as it was, and opening it again adds nothing more', async () => {
  const store = memoryStore();
  playing(await packOf(COUNTER.replace('gold: 0', 'gold: 0\n  gems: 20')), store, digs(1)).leave();
  const [saved] = listSaves(store);
  for (let again = 0; again < 3; again++) continuing(pack, store, saved).leave();
  expect([store.read(saved!.key), turnsIn(store)]).toEqual([expect.stringContaining('"gems":20'), [1, 1]]);
});

test('a save that the game has outgrown is explained without advice for the author', async () => {
  const store = memoryStore();
  playing(await packOf(COUNTER.replaceAll('book', 'ledger')), store, ['sign']).leave();
  expect(continuing(pack, store).dialogs).toMatchObject([{ advice: expect.stringContaining('another version') }]);
});

test('Continue brings back the end of the story, however long the game was', () => {
  const store = memoryStore();
  const first = playing(pack, store, [...digs(400), 'sign', 'Ada']);
  const { log } = continuing(pack, store).session!;
  expect(log).toEqual(first.session!.log.slice(-log.length));
  expect(log.length).toBeGreaterThan(200);
  expect(store.read(listSaves(store)[0]!.key)!.length).toBeLessThan(43_000);
});

test.each([
  [[{ turn: 0, text: 'no list' }], []],
  [[{ turn: 7, text: ['From the future.'] }], []],
  [
    [{ turn: 0, text: ['Go'], styled: [[{ text: 'Go', url: 'javascript:go()' }]] }],
    [{ text: ['Go'], styled: undefined }],
  ],
])('of the story %j only what is sound is shown', (story, shown) => {
  const save = { ...playing(pack, memoryStore(), digs(1)).session!.save(), story };
  expect(Session.resume(pack, save).log.slice(0, -1)).toMatchObject(shown);
});

test('a game that is finished again from a save keeps one score, its best', () => {
  const store = memoryStore();
  const controller = playing(pack, store, digs(1));
  const save = textOf(controller);
  for (const more of [1, 2, 2, 0]) {
    controller.load(save);
    for (const answer of [...digs(more), 'stop']) controller.answer(answer);
  }
  playing(pack, store, ['stop']);
  expect(bestScores(store, pack)).toMatchObject([{ score: 3 }, { score: 0 }]);
});

test('a save from another contest sets no score, says so, and stays where it was', async () => {
  const files = { 'pack.yaml': HEADER + COUNTER, 'mod/pack.yaml': 'format: 1\nid: mod\ntitle: Mod\nextends: [..]\n' };
  const pairs = [
    [pack, await packOf(files, {}, 'mod'), {}],
    [await keyed('one'), await keyed('two'), {}],
    [pack, pack, { opening: 'hall' }],
  ] as const;
  for (const [from, into, options] of pairs) {
    const store = memoryStore();
    const controller = new Controller(into, { store });
    controller.load(textOf(playing(from, memoryStore(), digs(1), options)));
    expect(controller.notices).toEqual([expect.stringContaining('sets no score')]);
    controller.answer('stop');
    expect(store.list('scores')).toEqual([]);
  }
});

test('games from an opening of their own score, and practice games do not, also after a save', () => {
  const store = memoryStore();
  playing(pack, store, [], { set: { gold: 99 } }).leave();
  continuing(pack, store).answer('stop');
  playing(pack, store, ['Ada', 'dig', 'stop'], { opening: 'book' });
  expect(bestScores(store, pack)).toMatchObject([{ score: 1, turns: 3 }]);
});

test("a pack's key keeps its things apart, and what it left without one can be copied, once", async () => {
  const yaml = COUNTER.replace('gold: 0', 'gold: { start: 0, remember: true }');
  const [store, before, after] = [memoryStore(), await packOf(yaml), await keyed('mine', yaml)];
  playing(before, store, [...digs(2), 'stop']);
  playing(before, store, digs(1)).leave();
  playing(await keyed('theirs', yaml), store, [...digs(9), 'stop']);
  const controller = new Controller(after, { store });
  expect([controller.scores, listSaves(store, after), copyAction(controller)!.isPressing]).toEqual([[], [], true]);

  copyAction(controller)!.run();
  agree(controller);
  expect([controller.scores, listSaves(store, after)]).toMatchObject([[{ score: 2 }], [{ turns: 1 }]]);
  expect([copyAction(controller), listSaves(store, before)]).toMatchObject([undefined, [{ turns: 1 }]]);
  expect(playing(after, store).session!.view.variables.gold).toBe(2);
});
