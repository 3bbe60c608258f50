import { describe, expect, test } from 'vitest';
import { forestText, loadMod } from './forest';

/** Each diagnostic as `severity code line:column`. */
async function check(text: string) {
  const { diagnostics } = await loadMod(text);
  const found = diagnostics.map(({ severity, code, line, column }) => `${severity} ${code} ${line}:${column}`);
  return { found, words: diagnostics.map(({ message, help }) => `${message} ${help}`).join('\n') };
}

const raw = (layout: string) => `maps:\n  test:\n    name: Test\n    layout:${layout}`;

describe('one mistake gives one message, at its cell', () => {
  test.each([
    ['a short row', forestText('##### #@H# #####'), 'bad-layout 6:10', 'row 2 has 4 cells'],
    ['a long row', forestText('#### #@..H# ####'), 'bad-layout 6:11', 'Take 2 cells out'],
    ['an odd first row', forestText('### #@H# ####'), 'bad-layout 5:9', 'row 1 has 3 cells'],
    ['an unknown symbol', forestText('#@x# #xH#'), 'unknown-symbol 5:9', '`x`.*used 2 times.*`h` \\(Honey\\)'],
    ['a symbol in the wrong case', forestText('@B.H'), 'unknown-symbol 5:8', 'Did you mean `b`'],
    ['an extra symbol', forestText('#### #@?H# ####'), 'unknown-symbol 6:9', '`\\?`'],
    ['an emoji', forestText('@🍯.H ....'), 'unknown-symbol 5:8', '🍯'],
    ['no start', forestText('#.H#'), 'bad-layout 4:5', 'no start'],
    ['two starts', forestText('@.H .@.'), 'bad-layout 6:8', 'second start'],
    ['a folded layout', raw(' >\n      ####\n      #@H#\n      ####\n'), 'bad-layout 4:13', 'folds.*`layout: \\|`'],
    ['a layout without |', raw('\n      .@..\n      ..H.\n'), 'bad-layout 5:7', 'Without a `\\|`'],
    ['a # row indented less', raw(' |\n      ####\n     #@H#\n      ####\n'), 'bad-layout 6:6', 'comment'],
    ['the last row indented less', raw(' |-\n      ####\n      #@H#\n    ####\n'), 'bad-layout 7:5', 'cut short'],
    ['a first row indented more', raw(' |\n       ####\n      #@H#\n      ####\n'), 'bad-layout 6:7', 'comment'],
    ['rows that are not indented', raw(' |\n    ####\n    #@H#\n'), 'bad-layout 5:5', 'further than `layout`'],
    ['a row indented more', raw(' |\n      ####\n       #@H#\n      ####\n'), 'bad-layout 6:8', 'starts with a space'],
    ['a tab before a row', raw(' |\n      ####\n      \t#@H#\n      ####\n'), 'bad-layout 6:8', 'a tab'],
    ['a tab in a row', forestText('####### #@\tH# #######'), 'unknown-symbol 6:9', 'a tab'],
    ['a space in a row', raw(' |\n      @ .H\n'), 'unknown-symbol 5:8', 'a space.*`.` for open ground'],
    ['a blank line', raw(' |\n      #@H#\n\n      ####\n'), 'bad-layout 6:1', 'Row 2 is empty'],
    ['a short # row indented less', raw(' |\n      #@H#\n     ###\n'), 'bad-layout 6:6', 'comment'],
    ['# rows without |', raw('\n      ####\n      #@H#\n'), 'empty-value 4:5', '`layout: \\|`'],
    ['a comment beside a row', raw(' |\n      #@H#  # the start\n      ####\n'), 'bad-layout 5:13', 'this comment'],
    ['a key among the rows', raw(' |\n      #@H#\n      dusk: 90\n'), 'bad-layout 6:7', 'the key `dusk`'],
    ['too many bees', forestText(`@H${'.'.repeat(998)}${` ${'b'.repeat(1000)}`.repeat(11)}`), 'limit 16:7', '10,000'],
    ['no rows', raw(' ""\n'), 'bad-layout 4:5', 'no rows'],
    ['too wide', forestText(`@H${'.'.repeat(1023)}`), 'limit 5:1031', '1,024'],
    ['too tall', forestText(`@ H${' .'.repeat(1023)}`), 'limit 1029:7', '1,024'],
    ['a home behind trees', forestText('@.#h ..#H'), 'unreachable-goal 6:10', 'row 2, column 4'],
    ['a home across a corner', forestText('@# ~H'), 'unreachable-goal 6:8', 'diagonal'],
    ['a station with no Owl', forestText('@.#SH'), 'unreachable-goal 5:11', 'Home'],
    ['an Owl beside home', forestText('@#OSH'), 'unreachable-goal 5:11', 'Home'],
    ['a station that is never the nearest', forestText('@OS###SH'), 'unreachable-goal 5:14', 'Home'],
  ])('%s', async (_, text, place, words) => {
    const result = await check(text);
    expect(result.found).toEqual([`error ${place}`]);
    expect(result.words).toMatch(new RegExp(words));
    expect(await check(text.replaceAll('\n', '\r\n'))).toEqual(result);
  });

  test('a row indented with a tab alone', async () => {
    const { found, words } = await check(raw(' |\n      ####\n\t#@H#\n      ####\n'));
    expect(found).toEqual([expect.stringMatching(/^error \S+ 6:[12]$/)]);
    expect(words).toContain('tab');
  });

  test('separate mistakes all come in one run', async () => {
    const { found } = await check(forestText('##### #x.H# ####'));
    expect(found).toEqual(['error bad-layout 4:5', 'error unknown-symbol 6:8', 'error bad-layout 7:10']);
    expect((await check(forestText('h#@#hH'))).found).toEqual([
      'warning unreachable-pickup 5:7',
      'error unreachable-goal 5:12',
    ]);
  });
});

describe('warnings', () => {
  test.each([
    ['honey on an island', '@H~h .~~~', 'unreachable-pickup 5:10'],
    ['a flower in the trees', '@.H ### .f.', 'unreachable-pickup 7:8'],
    ['a friend on an island', 'H@~P', 'unreachable-pickup 5:10'],
    ['honey that lies beyond home', '@Hh', 'unreachable-pickup 5:9'],
    ['a second home out of reach', 'H@#H', 'unreachable-goal 5:10'],
    ['no home', '@.h', 'unreachable-goal 4:5'],
  ])('%s', async (_, rows, place) => {
    expect((await check(forestText(rows))).found).toEqual([`warning ${place}`]);
  });
});

describe('no false alarm', () => {
  test.each([
    ['a bee on an island', forestText('@H~b~')],
    ['a bee in the trees', forestText('@H#b#')],
    ['a station that Owl flies to', forestText('H@O#S')],
    ['what can be reached from a station', forestText('@O#ShPH')],
    ['one Owl after another', forestText('@O##S....O#SH')],
    ['a station that is nearest once Owl has wandered', forestText('S#@O.......#SH')],
    ['an Owl that turns up later', forestText('@.#SH', 'scatter: { owl: { chance: 0.1 } }')],
    ['a home two cells wide', forestText('@.HH')],
    ['spaces at the ends of rows', raw(' |\n      ####   \n      #@H# \n      ####\n\n')],
    ['a comment after the rows', raw(' |\n      #@H#\n    # hm\n    ##########\n    dusk: 9\n')],
    ['a ruler after the rows', raw(' |\n      #@H#\n##########\n')],
    ['rows in quotes', raw(' "#@H#\\n####"\n')],
    ['the largest map', forestText(`@H${'.'.repeat(1022)}${` ${'.'.repeat(1024)}`.repeat(1023)}`)],
  ])('%s', async (_, text) => {
    expect((await check(text)).found).toEqual([]);
  });
});
