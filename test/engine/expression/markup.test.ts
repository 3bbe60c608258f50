import { Game, simulate, storyMap, type TextRun } from 'turnwright';
import { expect, test } from 'vitest';
import { dedent, DONE, HEADER, load, packOf, play } from '../../support/packs';

const saying = (text: string) =>
  `${HEADER}markup: true\n${DONE}variables: { who: '*Sam*' }\nscenes:\n  hall:\n    text: |-\n      ${text}\n    choices:\n      go: { label: '\${who}', end: done }\n`;

const written = (runs: TextRun[] = []) =>
  runs.map(({ text, bold, italic, color }) => `<${bold ? 'b' : ''}${italic ? 'i' : ''}${color ?? ''}>${text}`).join('');

test.each([
  ['a *b* **c** ***d***', '<>a <i>b<> <b>c<> <bi>d'],
  ['**a *b***, *a **b***', '<b>a <bi>b<>, <i>a <bi>b'],
  ['[a [b]{red} **c**]{good}', '<good>a <red>b<good> <bgood>c'],
  ['[a]{#ff8800}[b]{bright-red}', '<#ff8800>a<bright-red>b'],
  ['un*believ*able', '<>un<i>believ<>able'],
  ['**${who}** and [${2 * 3}]{bad}', '<b>*Sam*<> and <bad>6'],
  ['*a* [sic] [1]${who} 2 * 3 ** 4', '<i>a<> [sic] [1]*Sam* 2 * 3 ** 4'],
  ['*a* \\*b\\* \\[c\\]{red} \\\\ \\${who} C:\\dos', '<i>a<> *b* [c]{red} \\ ${who} C:\\dos'],
])('%s', async (text, runs) => {
  const { view } = play(await packOf(saying(text)));
  expect(written(view.styled![0])).toBe(runs);
  expect(view.text).toEqual([runs.replace(/<.*?>/g, '')]);
  expect(view.prompt!.choices).toEqual([{ id: 'go', label: '*Sam*', enabled: true }]);
});

test('a view has runs only where something is styled', async () => {
  const { view } = play(await packOf(saying('* * * [a] \\*')));
  expect(view.text).toEqual(['* * * [a] *']);
  expect(JSON.stringify(view)).not.toContain('styled');
});

test.each([
  ['a **b', 'markup-syntax', 3],
  ['a 5* inn', 'markup-syntax', 4],
  ['*a *b', 'markup-syntax', 4],
  ['a]{red}', 'markup-syntax', 2],
  ['[a]{red', 'markup-syntax', 3],
  ['[a]{rde}', 'unknown-color', 5],
  ['[a]{who}', 'unknown-color', 5],
])('%s is one error', async (text, code, column) => {
  const { diagnostics } = await load(saying(text));
  expect(diagnostics).toMatchObject([{ code, severity: 'error', column: column + 6 }]);
});

const STYLED = `
  markup: true
  variables: { n: 0 }
  kinds: { pets: { fields: { name: { type: string } } } }
  messages: { hum: ['*Hum.*'] }
  panels:
    side:
      title: '*Side*'
      rows:
        - '**Row**'
        - { gauge: n, label: '*Life*', text: '**\${n}**' }
        - { label: '*Inn*', columns: { price: '**6**' } }
  scenes:
    hall:
      text: Plain.
      do: [{ message: hum }, { create: pets, with: { name: '*Rex*' } }, { say: '\${first(pets)}' }]
      question: '*Well?*'
      choices:
        go: { label: '**Go**', goto: bet }
        same: { label: Go, enabled: n > 0, reason: '[No.]{bad}', again: true }
    bet:
      ask: { into: n, min: 1, max: 2, integer: true, accept: answer == 1, reason: '*Not* that.', end: done }
  endings:
    done: { result: win, text: '**Done.**' }`;

test('questions, labels, reasons, messages, panels and endings have styles, and stored values none', async () => {
  const { game, view } = play(await packOf(STYLED));
  const [go, same] = view.prompt!.choices!;
  const [row, gauge, table] = view.panels![0]!.rows as any[];
  expect(view.styled!.map(written)).toEqual(['<>Plain.', '<i>Hum.', '<>*Rex*']);
  expect([view.prompt!.styledQuestion, go!.styledLabel, same!.styledLabel, same!.styledReason].map(written)).toEqual([
    '<i>Well?',
    '<b>Go',
    '',
    '<bad>No.',
  ]);
  expect(
    [
      view.panels![0]!.styledTitle,
      row.styledText,
      gauge.styledLabel,
      gauge.styledText,
      table.styledLabel,
      table.columns[0].styledText,
    ].map(written),
  ).toEqual(['<i>Side', '<b>Row', '<i>Life', '<b>0', '<i>Inn', '<b>6']);
  expect(table.text).toBe('Inn: price 6');
  expect(game.answer('same')).not.toHaveProperty('styled');
  game.answer('go');
  expect(game.answer('2')).toMatchObject({
    error: 'Not that.',
    styledError: [{ text: 'Not', italic: true }, { text: ' that.' }],
  });
  expect(game.answer('1').styled).toEqual([[{ text: 'Done.', bold: true }]]);
});

test('styles survive a save and an undo, and a save cannot bring other text by them', async () => {
  const pack = await packOf(STYLED);
  const { game, view } = play(pack);
  const save = JSON.parse(JSON.stringify(game.save()));
  expect(Game.restore(pack, save).view()).toEqual(view);
  game.answer('go');
  expect(game.undo()).toEqual(view);
  save.styled[1][0].text = '\x1b[2J';
  expect(Game.restore(pack, save).view()).not.toHaveProperty('styled');
});

test('tools see plain text', async () => {
  const pack = await packOf(STYLED);
  expect(JSON.stringify(storyMap(pack))).not.toContain('*');
  expect(JSON.stringify(simulate(pack, { runs: 5 }))).not.toContain('*');
});

test.each([
  [true, false, ['a', '*b*', '*c*']],
  [false, true, ['*a*', 'b', 'c']],
])('text follows the pack that it is written in: base %s, mod %s', async (base, mod, text) => {
  const files = {
    'game/pack.yaml': `${HEADER}markup: ${base}\n${DONE}scenes:\n  hall: { text: '*a*', goto: yard }\n  yard: { text: Old., end: done }`,
    'mod/pack.yaml': dedent(`
      { format: 1, id: mod, title: Mod, extends: ../game, markup: ${mod},
        patch: { scenes: { yard: { text: '*b*' } }, endings: { done: { text: '*c*' } } } }`),
  };
  expect(play(await packOf(files, {}, 'mod')).text).toEqual(text);
});
