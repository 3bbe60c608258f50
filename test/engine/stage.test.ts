import { beatsOf, Controller, linkedChoices, memoryStore, shownBeats } from '@turnwright/player';
import { definePlugin, defineStep, Game, schema, solve } from 'turnwright';
import { describe, expect, test } from 'vitest';
import { dedent, DONE, HEADER, load, packOf, play, playSaving, savedJson } from '../support/packs';
import { PORCH, PROPS, staged } from '../support/stage';

const inHall = (steps: string, more = '') =>
  `scenes:\n  hall:\n    do:\n${dedent(steps).replace(/^(?=.)/gm, '      ')}    choices: { go: { label: Go, goto: yard } }\n  yard: { choices: { out: { label: Out, end: done } } }\n${more}`;
const firstView = async (steps: string, more?: string, props?: string) =>
  play(await packOf(staged(inHall(steps, more), props))).view;

describe('the stage', () => {
  test('a view has spoken lines whole, and a save, a load and an undo change nothing', async () => {
    const { text, view } = playSaving(await packOf(staged(PORCH)), ['door', 'back', 'door']);
    expect(text.slice(0, 3)).toEqual(['Wren: Come in.', 'The door is open. See us.', 'Odo: Wipe your feet.']);
    // The backdrop begins with its passage, and the same music is no change.
    expect(view.stage).toEqual({
      backdrop: 'yard',
      music: 'rain',
      cues: [
        { type: 'backdrop', id: 'yard', line: 0 },
        { type: 'sound', id: 'knock', line: 0 },
        { type: 'speech', speaker: 'odo', name: 'Odo', line: 0 },
      ],
    });
  });

  test('each beat has the backdrop and music that it ends with, and an empty one does not wait', async () => {
    const view = await firstView(`
      - pause: true
      - music: sounds.rain
      - wren: '**One**'
        portrait: images.yard
      - pause: true
      - pause: true
      - say: Two
      - music: false
      - music: sounds.rain
      - backdrop: images.hall if 1 > 0 else false
      - pause: 1 > 2
      - pause: true
      - backdrop: false if 1 > 0 else images.hall
      - music: no`);
    const beats = beatsOf(view);
    expect(beats.map(({ backdrop, music, items }) => [backdrop, music, items.map(({ type }) => type).join()])).toEqual([
      [undefined, 'rain', 'music,line'],
      ['hall', 'rain', 'backdrop,line'],
      [undefined, undefined, ''],
    ]);
    expect(beats[0]!.items[1]).toMatchObject({
      styled: [{ text: 'One', bold: true }],
      speech: { name: 'Wren', color: 'yellow', portrait: 'yard' },
    });
  });

  test('a speaker can be a value with a name that is worked out, and a portrait can be read', async () => {
    const props = PROPS.replace('name: Odo', `name: "\${'Odo' if met else 'A: stranger'}"`);
    const more = 'variables: { met: false, host: { of: cast, start: odo } }\n';
    const steps = `
      - { say: Who?, by: host }
      - met = true
      - odo: Me.
      - { odo: Never., when: not met }
      - { say: Never., when: not met }
      - image: cast.wren.portrait`;
    const view = await firstView(steps, more, props);
    expect(view.text).toEqual(['A: stranger: Who?', 'Odo: Me.']);
    expect(beatsOf(view)[0]!.items).toMatchObject([{ text: 'Who?' }, { text: 'Me.' }, { type: 'image', id: 'wren' }]);
    await expect(firstView('- image: host.portrait', more)).rejects.toThrow('`odo` has no `portrait`');
  });

  test('a refused answer has no cues, and another language has the same', async () => {
    const po = 'msgid "Odo"\nmsgstr "Odón"\n\nmsgid "Wipe your feet."\nmsgstr "Límpiate."\n';
    const { game } = play(await packOf({ 'pack.yaml': staged(PORCH), 'locales/es.po': po }), ['door']);
    expect(game.answer('nonsense').stage).toEqual({ backdrop: 'yard', music: 'rain', cues: [] });
    const view = game.setLanguage('es');
    expect([view.text, view.stage!.cues.map(({ type }) => type)]).toEqual([
      ['Odón: Límpiate.'],
      ['backdrop', 'sound', 'speech'],
    ]);
    expect(beatsOf(view)[0]!.items[2]).toMatchObject({ text: 'Límpiate.', speech: { name: 'Odón' } });
  });

  test('a save follows `renamed`, does without what is gone, and may be older than the stage', async () => {
    const save = savedJson(play(await packOf(staged(PORCH)), ['door']).game);
    const edited = staged(`${PORCH}\n  renamed: { images: { yard: court } }`)
      .replace('images.yard', 'images.court')
      .replace('  yard: { file', '  court: { file')
      .replaceAll('rain', 'storm')
      .replaceAll('odo', 'bob');
    const game = Game.restore(await packOf(edited), save);
    expect(game.warnings).toEqual([]);
    expect(game.view().stage).toEqual({
      backdrop: 'court',
      cues: [
        { type: 'backdrop', id: 'court', line: 0 },
        { type: 'sound', id: 'knock', line: 0 },
      ],
    });
    expect(Game.restore(game.pack, { ...save, stage: undefined }).view().stage).toEqual({ cues: [] });
    expect(() => Game.restore(game.pack, { ...save, stage: { cues: [{ type: 'x' }] } })).toThrow('damaged');
  });

  test('the solver tells no states apart by the stage', async () => {
    const scenes = (step: string) =>
      `scenes:\n  hall:\n    choices:\n      a: { label: A, do: [${step}], again: true }\n      b: { label: B, end: done }`;
    const states = async (step: string) => solve(await packOf(staged(scenes(step)))).states;
    expect(await states('{ backdrop: pick(images) }')).toBe(await states('{ say: Hm }'));
  });

  test("a pack's own plugin can give a cue", async () => {
    const storm = defineStep({
      key: 'storm',
      schema: schema.object({ storm: schema.boolean('Thunder.', true) }),
      compile: () => (game) => game.cue({ type: 'sound', id: 'rain' }),
    });
    const text = staged(inHall('- storm: true')).replace('[stage]', '[stage, weather]');
    const pack = await packOf(text, { plugins: [definePlugin({ id: 'weather', steps: [storm] })] });
    expect(play(pack).view.stage!.cues).toEqual([{ type: 'sound', id: 'rain', line: 0 }]);
  });

  test('panels stand where they say, and an image is a row or a tile', async () => {
    const pack = await packOf(
      staged(`
        variables: { wins: { start: 0, remember: now } }
        pieces: { wall: { symbol: '#', image: yard, blocks: true } }
        maps: { field: { name: Field, layout: '@#' } }
        panels:
          a: { title: A, in: [side, menu], rows: [{ image: images.wren }, { image: images.hall }] }
          b: { title: B, in: title, rows: ['\${wins} wins'] }
        scenes: { hall: { do: [{ enter: maps.field }], choices: { go: { label: Go, end: done } } } }`).replace(
        '[stage]',
        '[grid, stage]',
      ),
    );
    const { panels, menuPanels, picture } = play(pack).view;
    expect(panels).toEqual(menuPanels);
    expect(panels!.flatMap(({ rows }) => rows)).toEqual([
      { type: 'text', image: 'wren', text: '(o o)', label: 'A girl', drawing: { align: 'center' } },
      { type: 'text', image: 'hall', text: 'A hall' },
    ]);
    expect(picture!.legend.at(-1)).toMatchObject({ symbol: '#', image: 'yard' });
    expect(Game.titlePanels(pack, { set: { wins: 3 } })).toEqual([
      { id: 'b', title: 'B', rows: [{ type: 'text', text: '3 wins' }] },
    ]);
  });
});

describe('reading', () => {
  async function reader() {
    const controller = new Controller(await packOf(staged(PORCH)), { store: memoryStore() });
    controller.start({ seed: 1 });
    return controller;
  }

  test('a pause holds back the prompt, and a sound is due once', async () => {
    const player = await reader();
    player.answer('door');
    expect([player.isPaused, player.session!.game.turns, shownBeats(player).length, player.soundsDue]).toEqual([
      true,
      0,
      1,
      [],
    ]);
    player.setLanguage('es');
    expect(player.isPaused).toBe(true);
    player.choose(1);
    expect([player.isPaused, player.soundsDue.splice(0)]).toEqual([false, ['knock']]);
    player.answer('door');
    expect(player.soundsDue.splice(0)).toEqual(['knock']);
    player.setLanguage('en');
    expect(player.soundsDue).toEqual([]);
    player.undo();
    expect([player.isPaused, player.soundsDue, shownBeats(player).at(-1)!.backdrop]).toEqual([false, [], 'hall']);
  });

  test('undo cannot pass `block_undo`, though that answer can be told in another language', async () => {
    const player = await reader();
    player.skipPauses();
    player.answer('leave');
    player.undo();
    expect([player.notices, player.session!.game.turns]).toEqual([['That cannot be undone.'], 1]);
    expect(player.session!.game.setLanguage('en-XA').text[0]).toMatch(/Öðö.*Ƀýé/);
  });

  test('answers after a blocked one can be undone, back to it', async () => {
    const pack = await packOf(`
      scenes: { hall: { choices: { a: { label: A, again: true }, b: { label: B, do: [{ block_undo: true }], again: true }, c: { label: C, end: done } } } }
      endings: { done: { result: win, text: Done., do: [{ block_undo: true }] } }`);
    const { game } = play(pack, ['a', 'b', 'a', 'a']);
    expect([game.undo(), game.undo(), game.undo()].map(Boolean)).toEqual([true, true, false]);
    game.answer('c');
    expect([game.undo(), game.fork().undo()]).toEqual([undefined, undefined]);
  });
});

describe('links', () => {
  const runsOf = async (text: string) => {
    const more = "variables: { site: 'https://example.org', trick: '[a](https://example.org)' }\n";
    const view = await firstView(`- say: ${JSON.stringify(text)}`, more);
    return view.styled?.[0] ?? view.text[0];
  };

  test.each<[string, unknown]>([
    [
      '[*the* way](go)',
      [
        { text: 'the', italic: true, choice: 'go' },
        { text: ' way', choice: 'go' },
      ],
    ],
    ['[[a]{red}](https://e.org/a_(b)*c)', [{ text: 'a', color: 'red', url: 'https://e.org/a_(b)*c' }]],
    ['[me](mailto:a@e.org)', [{ text: 'me', url: 'mailto:a@e.org' }]],
    ['[a](nothing)', '[a](nothing)'],
    ['[a\\](go)', '[a](go)'],
    ['a](go)', 'a](go)'],
    ['[a](go.1)', '[a](go.1)'],
    ['[a](javascript:alert(1))', '[a](javascript:alert(1))'],
    ['[a](${site})', '[a](https://example.org)'],
    ['[a](https://e.org/${1})', '[a](https://e.org/1)'],
    ['${trick}', '[a](https://example.org)'],
  ])('%s', async (text, shown) => expect(await runsOf(text)).toEqual(shown));

  test('only an enabled choice of the open prompt is linked, and a save cannot bring in a script', async () => {
    const pack = await packOf(`
      markup: true
      scenes:
        hall:
          text: '[a](a) [b](b) [two](n.2) [ ](c) [site](https://e.org)'
          choices:
            a: { label: A, end: done }
            b: { label: B, enabled: false, end: done }
            c: { label: C, end: done }
            n: { for: i in 1..2, label: N, end: done }
      endings: { done: { result: win, text: Done. } }`);
    const { game, view } = play(pack);
    expect([...linkedChoices(view)]).toEqual(['a', 'n.2']);
    const save = JSON.parse(JSON.stringify(game.save()).replace('https://e.org', 'javascript:alert(1)'));
    expect(JSON.stringify(Game.restore(pack, save).view())).not.toContain('javascript');
  });
});

describe('counted lists', () => {
  const base = `${HEADER}${DONE}
kinds: { items: { fields: { needs: { list: items, default: { salt: 1 } } } } }
items: { salt: {}, honey: {}, syrup: { needs: { salt: 2, honey: 1 } } }
variables: { bag: { list: items, start: [honey, { salt: 2 }] } }
scenes: { hall: { text: '\${items.syrup.needs} / \${bag} / \${items.salt.needs}', end: done } }`;

  test.each([
    ['variables: {}', 'salt, salt, honey / honey, salt, salt / salt'],
    ['items: { syrup: { needs: { honey: 2, syrup: 0 } } }', 'honey, honey / honey, salt, salt / salt'],
    [
      'items: { syrup: { needs: { append: { syrup: 2 } } } }',
      'salt, salt, honey, syrup, syrup / honey, salt, salt / salt',
    ],
    ['variables: { bag: { syrup: 2 } }', 'salt, salt, honey / syrup, syrup / salt'],
    [
      'kinds: { items: { fields: { needs: { default: { honey: 2 } } } } }',
      'salt, salt, honey / honey, salt, salt / honey, honey',
    ],
  ])('with the patch %s', async (patch, text) => {
    const mod = `format: 1\nid: mod\ntitle: Mod\nextends: ../base\npatch:\n  ${patch}\n`;
    expect(play(await packOf({ 'base/pack.yaml': base, 'mod/pack.yaml': mod }, {}, 'mod')).text[0]).toBe(text);
  });

  test('`count` finds an item, and `capital` the first letter', async () => {
    const text =
      "${count([1, 2, 1], 1)} ${count([[1], [2]], [2])} ${count([n % 2 for n in 1..5], 1)} ${capital('¿él?')} ${capital('3 figs')}";
    expect((await firstView(`- say: "${text}"`)).text).toEqual(['2 1 3 ¿Él? 3 figs']);
  });
});

describe('a slip gets one message', () => {
  const bare = (yaml: string) => yaml + HEADER + DONE;
  test.each<[string, string, string]>([
    [staged(inHall('- backdrop: hall')), 'unknown-name', '`images.hall`'],
    [staged(inHall('- backdrop: pictures/hall.svg')), 'bad-value', 'Write `images.hall`'],
    [staged(inHall('- music: stop')), 'bad-value', '`music: false`'],
    [staged(inHall('- image: sounds.rain')), 'type-mismatch', 'entry of `images`'],
    [staged(inHall('- image: cast.odo.portrait')), 'unknown-field', 'has no `portrait`'],
    [staged(inHall('- background: images.hall')), 'unknown-step', '`backdrop`'],
    [staged(inHall('- wern: Hi')), 'unknown-step', '`wren`'],
    [staged(inHall('- butler: Hi')), 'unknown-step', 'under `cast`'],
    [staged(inHall('- wren: Hi\n  if: 1 > 2')), 'conflicting-keys', '`when`'],
    [staged(inHall('- wren: Hi\n- when: 1 > 2')), 'unknown-step', 'step above'],
    [staged(inHall('- say: Hi\n  portrait: images.wren')), 'missing-key', '`by`'],
    [staged(inHall('- say: Hi'), PROPS.replace('odo:', 'pause:')), 'reserved-name', '`the_pause`'],
    [staged(inHall('- say: Hi'), PROPS.replace('description: A hall', 'alt: A hall')), 'unknown-key', '`description`'],
    [staged(inHall('- say: Hi'), PROPS.replace('rain.mp3', 'rain.flac')), 'file-type', '`.mp3`'],
    [staged(inHall('- say: Hi'), PROPS.replace('rain.mp3', 'a/../../rain.mp3')), 'file-outside', 'inside'],
    [staged(inHall('- say: Hi'), PROPS.replace('rain.mp3', "'C:\\rain.mp3'")), 'file-outside', 'inside'],
    [staged(PORCH, PROPS.replace('plugins: [stage]\n', '')), 'unknown-key', '`plugins: [stage]`'],
    [bare(inHall('- pause: true')), 'unknown-step', '`plugins: [stage]`'],
    [staged(inHall('- say: Hi').replace('    do:', '    music: sounds.rain\n    do:')), 'unknown-key', 'under `do`'],
    [staged(inHall('- say: A [way](og).')), 'bad-link', '`go`'],
    [staged(inHall('- say: A [way](out).')), 'bad-link', 'never be taken'],
    [staged(inHall('- say: A [way](yard).')), 'bad-link', '`goto: yard`'],
    [staged(inHall('- say: A [way](javascript:go()).')), 'bad-link', 'only `https`'],
    [staged(inHall('- say: A [way](Go).')), 'bad-link', '`go`'],
    [staged(inHall('- say: A [way](Go on).').replace('label: Go', 'label: Go on')), 'bad-link', 'Write `go`'],
    [staged(inHall('- say: A [[way|go]].')), 'bad-link', '`[way](go)`'],
    [bare(inHall('- say: A [[way->Yard]].')), 'bad-link', '`goto: yard`'],
    [staged(inHall('- say: Hi\n  by: wren')), 'unknown-name', '`cast.wren`'],
    [staged(inHall('- say: Hi\n  by: Odo')), 'bad-value', 'Write `cast.odo`'],
    [staged(inHall('- Old Tom: Hi'), PROPS.replace('Odo', 'Old Tom')), 'unknown-step', '`odo`'],
    [staged(inHall('- cast.odo: Hi')), 'unknown-step', 'mean `odo`'],
    [staged(inHall('- butler: Hi\n  when: 1 > 2')), 'unknown-step', 'under `cast`'],
    [staged(inHall('- host: Hi', 'variables: { host: { of: cast, start: odo } }')), 'unknown-step', '`by: host`'],
    [staged(inHall('- show: images.hall')), 'unknown-step', '`image`'],
    [staged(inHall('- sound: sounds.rain\n  when: 1 > 2')), 'unknown-key', '`if:`'],
    [staged(inHall('- pause: 2')), 'bad-value', '`pause: true`'],
    [staged(inHall('- odo: Hi').replace('    do:', '    text:')), 'wrong-type', '`do` in place of `text`'],
    [staged(inHall('- odo: Hi'), PROPS.replace('cast:', 'characters:')), 'unknown-key', 'mean `cast`'],
    [
      staged(inHall('- odo: Hi'), PROPS.replace('portrait: wren', 'portrait: pictures/wren.svg')),
      'unknown-entry',
      'its id: `wren`',
    ],
    [staged(inHall('- odo: Hi', 'cover: a.png')), 'unknown-key', 'under `theme`'],
    [staged(inHall('- odo: Hi', 'theme: { cover: images.hall }')), 'file-type', 'id of an image'],
    [staged(inHall('- odo: Hi', 'theme: { fonts: { text: Georgia } }')), 'file-type', '`--font-text`'],
    [staged(inHall('- odo: Hi', 'panels: { a: { title: A, menu: true, rows: [B] } }')), 'unknown-key', '`in: menu`'],
    [bare(inHall('- say: A [way](go).')), 'bad-link', '`markup: true`'],
    [
      staged(inHall('- n = 1', "variables: { n: 0 }\npanels: { a: { title: A, in: title, rows: ['${1 / n}'] } }")),
      'division-by-zero',
      'title screen',
    ],
    [
      staged(inHall('- bag = []', 'variables: { bag: { list: cast, start: { odo: 1.5 } } }')),
      'wrong-type',
      'whole number',
    ],
  ])('number %#', async (text, code, words) => {
    const { diagnostics } = await load(text);
    expect(diagnostics.map((each) => each.code)).toEqual([code]);
    expect(`${diagnostics[0]!.message} ${diagnostics[0]!.help}`).toContain(words);
  });

  test('a link in an answer is to the prompt that the answer leads to', async () => {
    const text = inHall('- say: Hi').replace('goto: yard', "text: 'Go [out](out).', goto: yard");
    expect((await load(staged(text))).diagnostics).toEqual([]);
  });
});
