import { describe, expect, test } from 'vitest';
import { defineFunction, definePlugin, definePrompt, defineSection, defineState, defineStep } from 'turnwright';
import { Game, SaveError, schema, simulate, solve } from 'turnwright';
import { dedent, HEADER, load, packOf, play } from '../../support/packs';
import { faultOf } from '../../support/plugins';

const faces = defineSection({
  key: 'faces',
  schema: schema.list('The faces of the die.', [1], { type: 'integer' }),
  compile: (node) => node.items.map((item) => item.number!),
});

const state = defineState({
  id: 'race',
  start: () => ({ rolls: [] as number[] }),
  schema: { type: 'object', required: ['rolls'], properties: { rolls: { type: 'array' } } },
  restore(data, loading) {
    if (data.rolls.some((roll) => !loading.section(faces).includes(roll)))
      loading.refuse('Another die.', 'Start anew.');
    return data;
  },
});

const race = definePlugin({
  id: 'race',
  sections: [faces],
  state,
  kinds: { runners: { description: 'A runner.', fields: { pace: { type: 'integer', default: 1 } } } },
  steps: [
    defineStep({
      key: 'roll',
      schema: schema.object({ roll: schema.name('Takes the roll.', 'last') }),
      compile(node, compiler) {
        const die = compiler.section(faces);
        const target = compiler.target(node.get('roll'));
        return (now) => {
          const face = die[now.dice.int(die.length)]!;
          state.of(now).rolls.push(face);
          target.set(now, face);
        };
      },
    }),
  ],
  prompts: [
    definePrompt({
      key: 'urge',
      schema: schema.block(),
      compile(node, compiler) {
        const run = compiler.block(node, { answer: { id: 'on', label: 'On', conditional: false } });
        const options = [
          { id: 'on', enabled: true, label: () => 'On!', take: run },
          { id: 'back', enabled: false, label: () => 'Back', reason: () => 'Never.', take: run },
        ];
        return () => ({ type: 'urge', options });
      },
    }),
  ],
  functions: [
    defineFunction({
      name: 'rolls_of',
      parameters: ['number'],
      returns: 'number',
      compile: () => (now, least) => state.of(now).rolls.filter((roll) => roll >= least).length,
    }),
    defineFunction({
      name: 'toss',
      parameters: [],
      returns: 'boolean',
      dice: true,
      compile: () => (now) => now.dice.chance(0.5),
    }),
  ],
  checks: [
    (compiler) => {
      for (const runner of compiler.kind('runners')!.entries.filter((each) => each.field('pace') === 0))
        compiler.warning('idle-runner', runner.node!.head, 'This one never moves.', 'Give it a pace.');
    },
  ],
  picture: () => (now) => ({ title: 'Track', rows: [`>${state.of(now).rolls.join('')}`], legend: [{ symbol: '>' }] }),
});

const RACE = dedent(`
  plugins: [race]
  faces: [1, 2, 3, 4, 5, 6]
  variables: { last: 0 }
  kinds:
    runners: { fields: { name: { type: string } } }
  runners:
    hare: { name: Hare, pace: 3 }
  scenes:
    hall:
      text: \${runners.hare} has a pace of \${runners.hare.pace}.
      urge:
        do: [{ roll: last }]
        again: true
  endings:
    six: { when: rolls_of(6) > 0, result: win, text: Six. }
    tired: { when: rolls_of(1) == 4, result: lose, text: Tired. }
`);
const options = { plugins: [race] };
const endless = () => packOf(RACE.replace('> 0', '> 99').replace('== 4', '== 99'), options);

describe('what a plugin adds', () => {
  test('a kind, a prompt, a step and a picture all play', async () => {
    const { game, text, view } = play(await endless(), ['on']);
    expect(text).toEqual(['Hare has a pace of 3.']);
    expect(view.prompt).toMatchObject({ type: 'urge', choices: [{ id: 'on' }, { enabled: false, reason: 'Never.' }] });
    expect(view.variables.last).toBeGreaterThan(0);
    expect(view.picture!.rows).toEqual([`>${view.variables.last}`]);
    expect(game.answer('back').error).toContain('Never.');
  });

  test('a section is joined across files', async () => {
    const files = { 'pack.yaml': HEADER + RACE.replace('[1, 2, 3, 4, 5, 6]', '[1]'), 'more.yaml': 'faces: [6]' };
    expect(solve(await packOf(files, options)).random.win).toBeCloseTo(15 / 16, 12);
  });

  test.each([
    ['faces: [1,', 'faces: [one,', 'wrong-type'],
    ['pace: 3', 'pace: 0', 'idle-runner'],
    ['pace: 3', 'pcae: 3', 'unknown-key'],
    ['roll: last', 'rol: last', 'unknown-step'],
    ['roll: last', 'roll: lats', 'unknown-name'],
    ['rolls_of(6)', "rolls_of('6')", 'type-mismatch'],
    ['rolls_of(6) > 0', 'toss()', 'dice-not-allowed'],
    ['again: true', 'goto: nowhere', 'unknown-scene'],
  ])('%s written as %s is found', async (right, wrong, code) => {
    const { diagnostics } = await load(RACE.replace(right, wrong), options);
    const line = RACE.slice(0, RACE.indexOf(right)).split('\n').length;
    expect(diagnostics).toMatchObject([{ code, line }]);
  });
});

describe("a plugin's state", () => {
  test('is saved', async () => {
    const pack = await endless();
    const { game } = play(pack, ['on', 'on']);
    const loaded = Game.restore(pack, JSON.parse(JSON.stringify(game.save())));
    const after = loaded.answer('on');
    expect(after.picture!.rows[0]).toHaveLength(4);
    expect(after).toEqual(game.answer('on'));
  });

  test("in a save is checked by its schema and by the plugin's `restore`", async () => {
    const pack = await endless();
    const save = play(pack).game.save();
    expect(() => Game.restore(pack, { ...save, plugins: { race: { rolls: 3 } } })).toThrow(SaveError);
    expect(() => Game.restore(pack, { ...save, plugins: { race: { rolls: [9] } } })).toThrow('Another die.');
  });

  test('is undone, with the dice', async () => {
    const { game, view } = play(await endless(), ['on']);
    const second = game.answer('on');
    expect(game.undo()).toEqual(view);
    expect(game.answer('on')).toEqual(second);
  });

  test('is forked, and shared with no other game', async () => {
    const pack = await endless();
    const { game } = play(pack, ['on']);
    const before = structuredClone(game.save());
    const forked = game.fork().answer('on');
    expect(game.save()).toEqual(before);
    expect(game.answer('on')).toEqual(forked);
    expect(play(pack).view.picture!.rows).toEqual(['>']);
  });
});

describe("a plugin's dice", () => {
  test('replay from a recording, and differ by seed', async () => {
    const pack = await endless();
    const answers = Array(12).fill('on');
    const { game, view } = play(pack, answers, { seed: 7 });
    const again = Game.begin(pack, JSON.parse(JSON.stringify(game.recording())));
    expect(answers.map((answer) => again.answer(answer)).at(-1)).toEqual(view);
    expect(play(pack, answers, { seed: 8 }).view.picture).not.toEqual(view.picture);
  });

  test('give exact odds: a six in four rolls', async () => {
    const pack = await packOf(RACE, options);
    expect(solve(pack).best.win).toBeCloseTo(671 / 1296, 12);
    expect(Math.abs(simulate(pack, { runs: 4000 }).winRate - 671 / 1296)).toBeLessThan(0.03);
  });
});

describe('variables and entries by name', () => {
  const content = `
    plugins: [probe]
    variables:
      life: { start: 5, max: 10 }
      held: { of: items }
      bag: { list: items }
    kinds:
      items: { fields: { cost: { type: number } }, state: { uses: 2 } }
    items: { lamp: { cost: 1 }, key: { cost: 4, uses: 7 } }
    scenes:
      hall:
        variables: { word: '' }
        do: [items.lamp.uses += 1, { probe: 1 }]
        end: done
    endings:
      done: { result: win, text: Done. }`;
  const probing = (values: Record<string, any>) => {
    const compile = (_: unknown, compiler: any) => {
      const variables = Object.keys(values).map((name) => [compiler.variable(name), values[name]]);
      const items = compiler.entries('items');
      return (now: any) => {
        for (const [variable, value] of variables) variable.set(now, value);
        now.say(JSON.stringify([variables.map(([variable]) => variable.get(now)), items(now)]));
      };
    };
    return { plugins: [{ id: 'probe', steps: [{ key: 'probe', schema: {}, compile }] }] };
  };

  test('are plain values, clamped, and count as used', async () => {
    const { pack, diagnostics } = await load(
      content,
      probing({ life: 99, held: 'key', bag: ['key'], 'hall.word': 'a' }),
    );
    expect(diagnostics).toEqual([]);
    const { text, view } = play(pack!);
    expect(view.variables).toEqual({ life: 10, held: 'key', bag: ['key'], 'hall.word': 'a' });
    expect(JSON.parse(text[0]!)).toEqual([
      [10, 'key', ['key'], 'a'],
      [
        { id: 'lamp', cost: 1, uses: 3 },
        { id: 'key', cost: 4, uses: 7 },
      ],
    ]);
  });

  test.each([{ life: '3' }, { life: NaN }, { held: 'sword' }, { bag: ['key', 1] }, { 'hall.word': undefined }])(
    'refuse %o',
    async (values) => {
      const pack = await packOf(content, probing(values));
      expect(faultOf(() => play(pack)).message).toMatch(/^The plugin `probe` failed: .* cannot be set to/);
    },
  );
});
