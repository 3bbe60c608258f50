import { Controller, memoryStore, type Gesture } from '@turnwright/player';
import { describe, expect, test } from 'vitest';
import { bundled, packOf } from '../support/packs';
import { COUNTER } from '../terminal/screen/packs';
import { continuing, playing } from './support';

const pack = await packOf(COUNTER);
const storyOf = ({ session }: Controller) => session!.log.flatMap(({ answer, text }) => [answer ?? [], ...text].flat());

test('each subscriber is told once of a change, until it unsubscribes', () => {
  const controller = new Controller(pack, { store: memoryStore() });
  const told: string[] = [];
  const stops = ['a', 'b'].map((name) => controller.subscribe(() => told.push(`${name} ${controller.scene}`)));
  controller.start({ answers: ['dig', 'dig'] });
  stops[0]!();
  controller.choose(3);
  expect(told).toEqual(['a hall', 'b hall', 'b book']);
});

test('undo gives a typed answer back, and a name is cut to its limit', () => {
  const controller = playing(pack, memoryStore(), ['sign', 'Ada']);
  controller.key('u');
  expect(controller.draft).toBe('Ada');
  controller.key('u');
  expect(controller.draft).toBe('');
  controller.saveAs('🐼'.repeat(99));
  expect(controller.notices).toEqual([`Saved as "${'🐼'.repeat(60)}".`]);
});

test('an edited pack keeps the place and rewords the story; one that does not fit waits until it does', async () => {
  const controller = playing(pack, memoryStore(), ['dig', 'sign']);
  controller.setPack(await packOf(COUNTER.replace('coins', 'gems')));
  expect(storyOf(controller)).toEqual(['You have 0 gems.', 'Dig', 'You have 1 gems.', 'Sign the book']);
  const renamed = await packOf(COUNTER.replaceAll('book', 'ledger'));
  controller.setPack(renamed);
  expect([controller.misfit?.message, controller.scene]).toEqual([expect.stringContaining('book'), 'book']);
  controller.undo();
  expect([controller.misfit, controller.pack]).toEqual([undefined, renamed]);
});

test('variables can be set in play, which makes it practice', () => {
  const controller = playing(pack, memoryStore());
  controller.setVariables({ gold: 7 });
  controller.answer('stop');
  expect([controller.session!.view.ending!.score, controller.scores]).toEqual([7, []]);
});

test('a change of language retells the story, the refusal and the scores', async () => {
  const zoo = await bundled('zoo');
  const [changed, spanish] = [[], ['es']].map((languages) => {
    const controller = new Controller(zoo, { store: memoryStore(), languages });
    controller.start({ seed: 1, answers: ['1', '1', '1', '1', '1', 'nonsense'] });
    return controller;
  });
  const english = storyOf(changed!);
  changed!.setLanguage('es');
  expect(storyOf(changed!)).not.toEqual(english);
  expect([storyOf(changed!), changed!.session!.error]).toEqual([storyOf(spanish!), spanish!.session!.error]);

  const files = {
    'pack.yaml': `format: 1\nid: case\ntitle: Case\nstart: hall\n${COUNTER.replace('score: gold,', "score: gold, title: 'Home with ${gold}',")}`,
    'locales/es.po': 'msgid "Home with ${gold}"\nmsgstr "A casa con ${gold}"\n',
  };
  const finished = playing(await packOf(files), memoryStore(), ['dig', 'stop']);
  const titles = ['es', 'en'].map((tag) => (finished.setLanguage(tag), finished.scores[0]!.title));
  expect(titles).toEqual(['A casa con 1', 'Home with 1']);
});

test('the story of a game that was continued is retold too, unless its answers lead elsewhere now', async () => {
  const [zoo, store] = [await bundled('zoo'), memoryStore()];
  const spanish = new Controller(zoo, { store: memoryStore(), languages: ['es'] });
  spanish.start({ seed: 1, answers: [...'11111'] });
  new Controller(zoo, { store }).start({ seed: 1, answers: [...'111'] });
  continuing(zoo, store).answer('1');
  const changed = continuing(zoo, store);
  changed.answer('1');
  const [english, save] = [storyOf(changed), changed.session!.save()];
  changed.setLanguage('es');
  expect(storyOf(changed)).toEqual(storyOf(spanish));

  const loaded = (history: unknown) => {
    const controller = new Controller(zoo, { store: memoryStore(), languages: ['es'] });
    controller.load(JSON.stringify({ ...save, history }));
    return storyOf(controller);
  };
  expect(loaded(save.history)).toEqual(storyOf(spanish));
  for (const history of [7, { answers: [...'21111'] }, { answers: [1, 2, 3, 4, {}] }, { ...save.history, set: 1 }])
    expect(loaded(history)).toEqual(english);
});

describe('one gesture, one answer', async () => {
  const field = await packOf(`
    plugins: [grid]
    pieces:
      bear: { symbol: B, name: Bear, meet: { goto: fight } }
    maps:
      field: { name: Field, layout: '@..B' }
    scenes:
      hall: { do: [{ enter: maps.field }], walk: {} }
      fight:
        choices:
          hit: { label: Hit, again: true }
          kick: { label: Kick, again: true }
          bite: { label: Bite, again: true }
          claw: { label: Claw, again: true }
          slap: { label: Slap, again: true }
          stop: { label: Stop, end: done }
    endings:
      done: { result: win, text: Done. }
  `);

  /** Each gesture comes so many milliseconds after the one before. Gives the number of answers. */
  function turnsAfter(of: typeof pack, gestures: [number, Omit<Gesture, 'time'>][]) {
    const controller = playing(of, memoryStore());
    let time = 0;
    for (const [wait, gesture] of gestures)
      if (controller.admits({ ...gesture, time: (time += wait) }) && !controller.key(gesture.key ?? ''))
        controller.choose(1);
    return controller.session!.game.turns;
  }
  const [here, there] = [{ spot: { x: 5, y: 5 } }, { spot: { x: 5, y: 7 } }];
  const [enter, held, six] = [{ key: 'enter' }, { key: 'enter', isRepeat: true }, { key: '6' }];
  const walk = (...waits: number[]) => waits.map((wait): [number, typeof six] => [wait, six]);

  test('a double click and a held key answer once, and quick play is not held up', () => {
    expect(
      turnsAfter(pack, [
        [0, here],
        [120, here],
        [120, here],
      ]),
    ).toBe(1);
    expect(
      turnsAfter(pack, [
        [0, here],
        [120, there],
        [450, there],
      ]),
    ).toBe(3);
    expect(
      turnsAfter(pack, [
        [0, enter],
        [500, held],
        [30, held],
        [90, enter],
      ]),
    ).toBe(2);
  });

  test('a walk is as fast as the hand, and does not run on into a fight', () => {
    expect(turnsAfter(field, walk(0, 20, 20, 20, 300, 300, 300))).toBe(3);
    expect(turnsAfter(field, walk(0, 20, 20, 200, 600))).toBe(4);
    expect(turnsAfter(field, [...walk(0, 20, 20), [50, enter]])).toBe(4);
  });
});
