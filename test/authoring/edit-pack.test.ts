import { editPack, type PackEdit } from '@turnwright/authoring/edit-pack/edit-pack';
import { analysePack } from '@turnwright/engine/load-pack';
import { memorySource } from 'turnwright';
import { describe, expect, it } from 'vitest';
import { dedent } from '../support/packs';

const GAME = dedent(`
  format: 1
  id: game
  title: Game
  start: hall

  variables:
    gold: 5 # coins
    life: { start: 3, max: 9 }
  kinds:
    pets: { fields: { cost: { type: number, default: 1 } } }
  pets:
    cat: { cost: 2 }
  messages:
    rain: { cycle: [Drip., Drop.] }
  scenes:
    hall:
      text: { sequence: [One., Two.] }
      do: [gold += 1, { say: 007 }]
      choices:
        stay: { label: Stay, do: { message: rain }, goto: hall }
        go: { label: Go, end: done }
  endings:
    done: { result: win, text: Done. }
`);
const MOD = 'format: 1\nid: mod\ntitle: Mod\nextends: ../game\n';

const at = (path: string) => path.split('.').map((key) => (/^\d+$/.test(key) ? Number(key) : key));
const set = (path: string, value: any): PackEdit => ({ op: 'set', path: at(path), value });
const remove = (path: string): PackEdit => ({ op: 'remove', path: at(path) });
const insert = (path: string, value: any, index?: number): PackEdit => ({ op: 'insert', path: at(path), value, index });

/** Makes the edits one at a time, and holds that the pack loads without an error after each. */
async function edited(pack: string, own: Record<string, string>, edits: PackEdit[]) {
  const files = { ...own };
  const analyse = () => {
    const inPack = Object.entries(files).map(([path, text]) => [`${pack}/${path}`, text]);
    return analysePack(pack, { source: memorySource({ 'game/pack.yaml': GAME, ...Object.fromEntries(inPack) }) });
  };
  let analysis = await analyse();
  for (const edit of edits) {
    for (const [path, text] of editPack(analysis, (path) => files[path], [edit])) {
      if (text === null) delete files[path];
      else files[path] = text;
    }
    analysis = await analyse();
    expect(analysis.diagnostics.filter(({ code }) => !code.startsWith('unused')).map(({ message }) => message)).toEqual(
      [],
    );
  }
  return files;
}

describe('an edit to a game', () => {
  it('goes to the file that wrote the value, and a new id to the file that has its section', async () => {
    const own = { 'pack.yaml': GAME, 'pets/dog.yaml': '# A pet.\npets:\n  dog:\n    cost: 3\n' };
    const files = await edited('game', own, [
      set('pets.dog.cost', 4),
      set('pets.eel', { cost: 5 }),
      set('formulas.rich', 'gold > 9'),
    ]);
    expect(files).toEqual({
      'pack.yaml': GAME.replace('{ cost: 2 }\n', '$&  eel:\n    cost: 5\n'),
      'pets/dog.yaml': own['pets/dog.yaml'].replace('3', '4'),
      'formulas.yaml': 'formulas:\n  rich: gold > 9\n',
    });
    expect(await edited('game', own, [remove('pets.dog')])).toEqual({ 'pack.yaml': GAME });
  });

  it('keeps the short form of a variable until it needs the long one', async () => {
    const change = async (...edits: PackEdit[]) => (await edited('game', { 'pack.yaml': GAME }, edits))['pack.yaml'];
    expect(await change(set('variables.gold.start', 6))).toBe(GAME.replace('gold: 5', 'gold: 6'));
    expect(await change(set('variables.gold.min', 0))).toBe(
      GAME.replace(' 5 # coins', '\n    start: 5 # coins\n    min: 0'),
    );
  });

  it('puts a new key of pack.yaml with the others', async () => {
    const files = await edited('game', { 'pack.yaml': GAME }, [set('authors', ['Ann'])]);
    expect(files['pack.yaml']).toBe(GAME.replace('start: hall', 'authors:\n  - Ann\n$&'));
  });
});

describe('an edit to what a mod extends', () => {
  it.each<[string, PackEdit[], string]>([
    ['is a patch', [set('pets.cat.cost', 9)], 'pets:\n  cat:\n    cost: 9'],
    ['goes when the value is the old one again', [set('pets.cat.cost', 9), set('pets.cat.cost', 2)], ''],
    ['can be taken back', [remove('pets.cat'), { op: 'revert', path: ['pets', 'cat'] }], ''],
    [
      'removes with null',
      [remove('scenes.hall.choices.stay.do')],
      'scenes:\n  hall:\n    choices:\n      stay:\n        do: null',
    ],
    [
      'leaves nothing of a key that came and went',
      [set('scenes.hall.question', 'Well?'), remove('scenes.hall.question')],
      '',
    ],
    [
      'gives a start bare',
      [set('variables.life.start', 4), set('variables.gold.start', 6)],
      'variables:\n  life: 4\n  gold: 6',
    ],
    ['takes a bare start back', [set('variables.life.start', 4), set('variables.life.start', 3)], ''],
    [
      'widens a bare start',
      [set('variables.gold.start', 6), set('variables.gold.min', 0)],
      'variables:\n  gold:\n    start: 6\n    min: 0',
    ],
    [
      'adds to the ends of a list without copying it',
      [
        insert('scenes.hall.do', 'gold = 1', 0),
        insert('scenes.hall.do', 'gold = 2'),
        set('scenes.hall.do.3', 'gold = 3'),
      ],
      'scenes:\n  hall:\n    do:\n      prepend:\n        - gold = 1\n      append:\n        - gold = 3',
    ],
    [
      'leaves nothing of an item that came and went',
      [insert('scenes.hall.do', 'gold = 2'), remove('scenes.hall.do.2')],
      '',
    ],
    [
      'copies a list to change an item of it',
      [insert('scenes.hall.do', 'gold = 2'), set('scenes.hall.do.0', 'gold += 2')],
      'scenes:\n  hall:\n    do:\n      - gold += 2\n      - say: 007\n      - gold = 2',
    ],
    [
      'changes how text varies',
      [set('scenes.hall.text', { cycle: ['One.', 'Two.'] })],
      'scenes:\n  hall:\n    text:\n      cycle:\n        - One.\n        - Two.',
    ],
    [
      'changes a line of a pool',
      [set('messages.rain.cycle.1', 'Splash.')],
      'messages:\n  rain:\n    cycle:\n      - Drip.\n      - Splash.',
    ],
  ])('%s', async (_, edits, patch) => {
    const files = await edited('mod', { 'pack.yaml': MOD }, edits);
    expect(files).toEqual({ 'pack.yaml': MOD + (patch && `\npatch:\n${patch.replace(/^/gm, '  ')}\n`) });
  });

  it('joins the patch that is there', async () => {
    const own = { 'pack.yaml': MOD, 'changes.yaml': 'patch:\r\n  pets:\r\n    cat: { cost: 3 } # dearer\r\n' };
    const files = await edited('mod', own, [set('pets.cat.cost', 4), set('variables.gold.start', 1)]);
    expect(files['changes.yaml']).toBe(`${own['changes.yaml'].replace('3', '4')}  variables:\r\n    gold: 1\r\n`);
  });

  it("adds lines to a pool as the mod's own, and finds them there", async () => {
    const edits = [insert('messages.rain.cycle', 'Plop.'), set('messages.rain.cycle.2', 'Plip.')];
    const files = await edited('mod', { 'pack.yaml': MOD }, edits);
    expect(files).toEqual({ 'pack.yaml': MOD, 'messages.yaml': 'messages:\n  rain:\n    - Plip.\n' });
    expect(await edited('mod', files, [remove('messages.rain.cycle.2')])).toEqual({
      'pack.yaml': MOD,
      'messages.yaml': '',
    });
  });

  it('is refused where a patch cannot say it', async () => {
    const edit: PackEdit = { op: 'move', path: at('scenes.hall.choices.go'), to: 'stay' };
    await expect(edited('mod', { 'pack.yaml': MOD }, [edit])).rejects.toThrow('cannot change the order');
  });
});
