// Each row makes one slip in a sound pack, which must give exactly one message, on that line, that says what to write.
import { describe, expect, test } from 'vitest';
import { dedent, load } from '../../support/packs';

const SOUND = dedent(`
  format: 1
  id: case
  title: Case
  start: hall
  variables:
    gold: 10
    lit: false
  kinds:
    pets:
      fields:
        name: { type: string }
        cost: { type: integer, minimum: 1 }
        tame: { type: boolean, default: true }
  pets:
    cat:
      name: Cat
      cost: 5
  messages:
    rain:
      - It rains.
      - It pours.
  scenes:
    hall:
      text: Hello there
      do:
        - gold += 1
        - if: lit
          then:
            - say: Light.
        - message: rain
      choices:
        go:
          label: Go
          when: gold > 0
          goto: cellar
        stay:
          label: Stay
          again: true
    cellar:
      end: done
  endings:
    done:
      result: win
      text: Done.
`);

/** What is written, the code, what the message or help says, and how many lines further down it points. */
type Slip = [written: string, code: string, says: string, below?: number];

const slips: Record<string, Slip[]> = {
  'Hello there': [
    ['Owl says: hurry', 'yaml-syntax', '`"Owl says: hurry"`'],
    ['Note:', 'yaml-syntax', '`"Note:"`'],
    ['"Run," she says.', 'yaml-syntax', `'"Run," she says.'`],
    ["'Tis the season", 'yaml-syntax', 'never closed'],
    ["'It's late'", 'yaml-syntax', 'quotes'],
    ['"C:\\dir"', 'yaml-syntax', 'backslash'],
    ...[
      '*growls* and leaves',
      '[Enter] to go',
      '{gold} coins',
      '@home',
      '% of it',
      '- well',
      '> he says',
      '`x` marks',
      '!!! Danger',
    ].map((text): Slip => [text, 'yaml-syntax', 'quotes']),
    ['*growls*', 'unknown-alias', 'quotes'],
    ['&c and so on', 'unused-anchor', '"&c and so on"'],
    ['!Bang', 'yaml-tag', '"!Bang"'],
    ['{gold}', 'wrong-type', '${gold}'],
    ['{{gold}}', 'wrong-type', '${gold}'],
    ['[sighs]', 'wrong-type', '"[sighs]"'],
    ['#1 fan', 'empty-value', 'comment'],
    ['Cage #3 today', 'cut-by-comment', '"Cage #3 today"'],
    ['', 'empty-value', 'no value'],
    ['You have {gold}', 'missing-dollar', '${gold}'],
    ['You have ${gold coins', 'expression-syntax', '`${gold}`'],
    ['You have ${glod}', 'unknown-name', 'Did you mean `gold`?'],
    ['${random(1, 6)}', 'dice-not-allowed', 'dice'],
    ['Hi\n      label: x', 'yaml-syntax', 'indent it less', 1],
    ['|\n    not indented', 'yaml-syntax', 'indented too little', 1],
  ],
  'gold += 1': [
    ['gold ++', 'unknown-step', '`gold += 1`'],
    ['gold + 1', 'unknown-step', '`gold += 1`'],
    ['gold == 5', 'expression-syntax', 'assigns'],
    ['gold: 5', 'unknown-step', '`gold = 5`'],
    ['gold += $500', 'bad-number', '`500`'],
    ['gold += 10,000', 'bad-number', '`10000`'],
    ['gold = min(1, 10,000)', 'bad-number', '`10000`'],
    ['gold *= 20%', 'bad-number', '`0.2`'],
    ['gold = 0,5', 'bad-number', '`0.5`'],
    ['goto cellar', 'unknown-step', '`goto: cellar`'],
    ['sya: hi', 'unknown-step', 'Did you mean `say`?'],
    ['text: hi', 'unknown-step', 'Did you mean `say`?'],
    ['The sum = great', 'unknown-step', 'say:'],
    ['var x = 1', 'expression-syntax', '`let x = 1`'],
    ['gold = ${gold}', 'expression-syntax', 'the name alone'],
    ["let sign = 'cage #3'", 'expression-syntax', 'as a comment'],
    ['gold = True', 'unknown-name', '`true`'],
    ['gold += lit', 'type-mismatch', 'a number'],
    ['pets.cat.cost = 1', 'not-assignable', '`state`'],
    ['gold = pets.cta.cost', 'unknown-entry', 'Did you mean `cat`?'],
    ['gold = pets.cat.cots', 'unknown-field', 'Did you mean `cost`?'],
    ['gold = cuont(pets)', 'unknown-function', 'Did you mean `count`?'],
    ['gold = count(pets', 'expression-syntax', '`)`'],
    ['else:\n          - say: x', 'unknown-step', 'belongs to the step above'],
    ['if lit:\n          - gold = 1', 'unknown-step', '`if: lit`'],
    ['if: lit\n        do: gold = 1', 'unknown-key', 'Did you mean `then`?', 1],
    ['if: lit\n        goto: cellar', 'conflicting-keys', '`then:`', 1],
    ['if: lit && gold > 0\n        then: gold = 1', 'expression-syntax', '`lit and gold > 0`'],
    ['if: !lit\n        then: gold = 1', 'yaml-tag', '`not lit`'],
    ['if: gold\n        then: gold = 1', 'type-mismatch', '`gold > 0`'],
    ['if: 1 < gold < 5\n        then: gold = 1', 'expression-syntax', 'chained'],
    ['if: chance(25)\n        then: gold = 1', 'out-of-bounds', '`0.25`'],
    ['for: p in pet\n        do: gold += p.cost', 'unknown-name', 'Did you mean `pets`?'],
    ['gold += 1\n        - gold += 2', 'swallowed-line', 'indent it less', 1],
    ['say: one\n          two', 'swallowed-line', 'both lines', 1],
    ['message: rian', 'unknown-message', 'Did you mean `rain`?'],
    ['end: dnoe', 'unknown-ending', 'Did you mean `done`?'],
    ['again: true', 'misplaced-key', 'choice'],
  ],
  '    cost: 5': [
    ['    cost:5', 'yaml-syntax', '`cost: 5`'],
    ['    cost 5', 'yaml-syntax', '`cost: 5`'],
    ['    cost = 5', 'yaml-syntax', '`cost: 5`'],
    ['    cost: $500', 'bad-number', '`500`'],
    ['    cost: 0', 'out-of-bounds', 'at least 1'],
    ['    cost: 2.5', 'wrong-type', 'whole number'],
    ['    cost: .inf', 'wrong-type', 'whole number'],
    ['    Cost: 5', 'unknown-key', 'Did you mean `cost`?'],
    ['    price: 5', 'unknown-key', 'Did you mean `cost`?'],
    ['    cost:', 'empty-value', '`cost: 1`'],
    ['   cost: 5', 'yaml-syntax', '3 spaces'],
    ['     cost: 5', 'yaml-syntax', 'indent it less'],
    ['  cost: 5', 'bad-indentation', 'belongs to `cat`'],
    ['\tcost: 5', 'yaml-syntax', 'spaces'],
    ['\u00a0\u00a0\u00a0\u00a0cost: 5', 'bad-indentation', 'ordinary spaces'],
    ['    cost:\u00a05', 'yaml-syntax', 'ordinary spaces'],
  ],
  '  cat:\n    name: Cat\n    cost: 5': [
    ['  cat: { name: Cat, cost: 10,000 }', 'bad-number', '`10000`'],
    ['  cat: { name: Cat, the great, cost: 1 }', 'unknown-key', '"Cat, the great"'],
    ['  cat: { name: Cat, cost: 1', 'yaml-syntax', '`}`'],
    ['  - name: Cat\n    cost: 5', 'wrong-type', 'Take out the `-`', -1],
    ['  Big Cat: { name: Cat, cost: 1 }', 'bad-id', '`big_cat`'],
    ['cat: { name: Cat, cost: 1 }', 'unknown-key', 'indent it'],
    ['  cat: { extnds: lynx }\n  lynx: { name: Lynx, cost: 1 }', 'unknown-key', 'Did you mean `extends`?'],
  ],
  'gold: 10': [
    ['gold: 10,000', 'bad-number', '`10000`'],
    ['gold:', 'empty-value', 'starting value'],
    ['gold: { start: 10, max: 5 }', 'out-of-bounds', 'at most 5'],
    ['gold: { strat: 10 }', 'unknown-key', 'Did you mean `start`?'],
    ['Gold: 10', 'bad-id', '`gold`'],
    ['gold: 10\n  in: 1', 'reserved-name', 'reserved', 1],
    ['gold: 10\n  pets: 1', 'duplicate-id', 'pack.yaml:10', 1],
  ],
  '- It pours.': [
    ['- Owl says: rain', 'wrong-type', '"Owl says: rain"'],
    ['  - It pours.', 'swallowed-line', 'indented too far'],
    ['-It pours.', 'yaml-syntax', '`- It pours.`'],
    ['It pours.', 'yaml-syntax', 'has no `-`'],
  ],
  '        goto: cellar': [
    ['      goto: cellar', 'wrong-type', 'indent it further'],
    ['    goto: cellar', 'yaml-syntax', '4 spaces'],
    ['        goto: done', 'unknown-scene', '`end: done`'],
    ['        next: cellar', 'unknown-key', 'Did you mean `goto`?'],
    ['        goto: cellar\n        end: done', 'conflicting-keys', 'more than one exit', 1],
    ['        goto: [hall, cellar]', 'scenes-pile-up', '`clear: true`'],
  ],
  '  cellar:\n    end: done': [['    cellar:\n      end: done', 'unknown-key', 'indent it less']],
  'format: 1': [['```yaml\nformat: 1', 'yaml-syntax', 'code sample']],
  'scenes:': [['scene:', 'unknown-key', 'Did you mean `scenes`?']],
  'kinds:': [['kind:', 'unknown-key', 'Did you mean `kinds`?']],
  'title:': [['titel:', 'unknown-key', 'Did you mean `title`?']],
  'fields:': [['feilds:', 'unknown-key', 'Did you mean `fields`?']],
  'choices:': [['options:', 'unknown-key', 'Did you mean `choices`?']],
  'type: integer': [
    ['type: int', 'bad-value', 'Did you mean `integer`?'],
    ['type: integer, pattern: a', 'unknown-key', '`pattern`'],
  ],
  'result: win': [['result: won', 'bad-value', 'Did you mean `win`?']],
};

test('the pack that the slips are made in is sound', async () => {
  expect((await load(SOUND)).diagnostics).toEqual([]);
});

describe.each(Object.entries(slips))('in place of %j', (right, rows) => {
  test.each(rows)('%j', async (written, code, says, below = 0) => {
    const line = SOUND.slice(0, SOUND.indexOf(right)).split('\n').length + below;
    const { diagnostics } = await load({ 'pack.yaml': SOUND.replace(right, () => written) });
    expect(diagnostics).toMatchObject([{ code, line }]);
    expect(`${diagnostics[0]!.message} ${diagnostics[0]!.help}`).toContain(says);
  });
});

test('all problems come in one run, syntax errors among them', async () => {
  const text = SOUND.replace('name: Cat', 'name: Cat: the great')
    .replace('cost: 5', 'cost: 0')
    .replace('Hello there', '"Run," she says')
    .replace('gold += 1', 'glod += 1')
    .replace('goto: cellar', 'goto: celar');
  const { diagnostics } = await load({ 'pack.yaml': text });
  expect(diagnostics.map(({ line }) => line)).toEqual([16, 17, 24, 26, 35]);
});

test('a file that cannot be read does not make what it defines unknown', async () => {
  const pack = SOUND.replace('goto: cellar', 'goto: [attic, celar]');
  const { diagnostics } = await load({ 'pack.yaml': pack, 'more.yaml': 'scenes:\n\tattic: {}\n' });
  expect(diagnostics).toMatchObject([
    { file: 'more.yaml', code: 'yaml-syntax' },
    { code: 'unknown-scene', help: 'Did you mean `cellar`?' },
  ]);
});

test.each([
  ['plain text', 'A ${glod} b', 24, 15],
  ['double quotes with escapes', '"\\u00e9\\n\\" ${glod}"', 24, 25],
  ['single quotes', "'it''s ${glod}'", 24, 20],
  ['a literal block', '|-\n      one\n\n        two ${1 + glod}', 27, 19],
  ['a folded block', '>-\n      one\n      two ${glod}', 26, 13],
  ['plain text over two lines', 'one\n      two ${glod}', 25, 13],
])('the span is exact inside %s', async (_, text, line, column) => {
  const { diagnostics } = await load({ 'pack.yaml': SOUND.replace('Hello there', () => text) });
  expect(diagnostics).toMatchObject([{ line, column, endLine: line, endColumn: column + 4 }]);
});
