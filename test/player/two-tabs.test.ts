import { Controller, listSaves, type Store } from '@turnwright/player';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { packOf } from '../support/packs';
import { agree, browser } from './support';

const pack = await packOf(`
  variables:
    deaths: { start: 0, remember: true }
    met: { list: number, remember: now }
    pack: { list: number }
  scenes:
    hall:
      text: Hall.
      choices:
        walk: { label: Walk, do: ['pack += random(1, 1000000)'], goto: hall }
        meet: { label: Meet, do: ['met += random(1, 1000000)'], goto: hall }
        die: { label: Die, do: [deaths += 1], end: dead }
  endings:
    dead: { result: lose, score: deaths, text: Dead. }
`);

const MOVES = [
  'walk',
  'walk',
  'walk',
  'meet',
  'die',
  'undo',
  'start',
  'save',
  'load',
  'load',
  'leave',
  'reload',
  'delete',
  'fill',
] as const;
const step = fc.record({ tab: fc.nat(1), move: fc.constantFrom(...MOVES), pick: fc.nat(999), agrees: fc.boolean() });
type Step = typeof step extends fc.Arbitrary<infer Each> ? Each : never;

const momentOf = ({ seed, turns, variables }: any) => JSON.stringify([seed, turns, variables]);
const stored = (store: Store, key: string) => JSON.parse(store.read(key) ?? 'null');

/** The moment of a game that is under way. */
function underWay({ session }: Controller) {
  return session && session.game.turns > 0 && !session.view.ending ? momentOf(session.game.save()) : undefined;
}

function run(steps: Step[], hasLocks: boolean) {
  // Games take their seeds and names from this, and a failure must come again the same.
  let chance = 1;
  vi.spyOn(Math, 'random')
    .mockReset()
    .mockImplementation(() => (chance = (chance * 48271) % 2147483647) / 2147483647);
  const site = browser();
  const { store } = site;
  const open = () => new Controller(pack, { store: site.tab(hasLocks) });
  const tabs = [open(), open()];
  /** The moments at which games were left, and which the player has neither given up nor played on from. */
  const owed = new Set<string>();
  let kept = { deaths: 0, met: [] as number[] };
  tabs.forEach((tab, seed) => tab.start({ answers: ['walk'], ...(seed > 0 && { seed }) }));

  for (const { tab, move, pick, agrees } of steps) {
    const controller = tabs[tab]!;
    const { session, isAtRisk } = controller;
    const before = underWay(controller);
    const saves = listSaves(controller.store);
    const saved = move === 'save' ? saves.find(({ name }) => name === `${pick % 2}`) : saves[pick % saves.length];
    const picked = saved && momentOf(stored(store, saved.key));

    if (move === 'undo') controller.undo();
    else if (move === 'start') controller.start();
    else if (move === 'leave') controller.leave();
    else if (move === 'fill') site.room = agrees ? site.used() + pick : Infinity;
    else if (move === 'save') void (before && controller.saveAs(`${pick % 2}`));
    else if (move === 'load') void (saved && controller.resume(saved));
    else if (move === 'delete') void (saved && controller.deleteSave(saved, ''));
    // The browser asks before it closes a game that is at risk.
    else if (move === 'reload') [, tabs[tab]] = [site.closeTab(controller.store), open()];
    else controller.answer(move);

    const isAsked = controller.dialogs.length > 0;
    if (isAsked && agrees) agree(controller);
    controller.closeAll();
    tabs[1 - tab]!.recheck();

    const isLeft = tabs[tab]!.session !== session;
    if (isLeft && before && !isAsked && !(move === 'reload' && isAtRisk)) owed.add(before);
    if (!isLeft && before && underWay(controller) !== before) owed.delete(before);
    if (isAsked && agrees && (move === 'save' || move === 'delete')) owed.delete(picked!);

    const moments = store.list('saves').map(({ key }) => momentOf(stored(store, key)));
    const looksSaved = tabs.flatMap((each) => (each.isAtRisk ? [] : (underWay(each) ?? [])));
    expect(moments).toEqual(expect.arrayContaining([...owed, ...looksSaved]));

    const now = { deaths: 0, met: [], ...stored(store, 'remembered/case.json')?.values };
    expect(now.deaths).toBeGreaterThanOrEqual(kept.deaths);
    expect(now.met).toEqual(expect.arrayContaining(kept.met));
    if (move === 'die' && before && site.room === Infinity)
      expect(now.deaths).toBeGreaterThanOrEqual(session!.view.variables.deaths as number);
    kept = now;
  }
}

test('two tabs on one store that fills lose no game unless the player agrees, and nothing that is remembered', () => {
  const seconds = Number(process.env.FUZZ_SECONDS ?? 0);
  const runs = seconds ? { numRuns: Infinity, interruptAfterTimeLimit: seconds * 1000 } : { numRuns: 60, seed: 21 };
  fc.assert(fc.property(fc.array(step, { minLength: 5, maxLength: 80, size: 'max' }), fc.boolean(), run), runs);
});
