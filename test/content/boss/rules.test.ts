import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Game, type ChoiceView, type Pack } from 'turnwright';
import { beforeAll, describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { folderWith, jsonLines, ROOT } from '../../support/cli';
import { inProcess } from '../../support/in-process';
import { bundled, play } from '../../support/packs';
import { lengthsFrom, stateOf, walk, type Fight, type Moment } from './walk';

const FOLDER = join(ROOT, 'content/boss/bosses');
const BOSSES = readdirSync(FOLDER).map((file) => file.replace(/\.yaml$/, ''));

const fileOf = (boss: string) => parse(readFileSync(join(FOLDER, `${boss}.yaml`), 'utf8'));
const sceneOf = ({ view }: Moment) => view.prompt?.scene;
const bossOf = (game: Game) => game.view().prompt!.scene;

let pack: Pack;
beforeAll(async () => {
  pack = await bundled('boss');
});

describe('the doors', () => {
  test('are green and red', () => {
    expect(play(pack).view.prompt!.choices!.map(({ id }) => id)).toEqual(['green', 'red']);
  });

  test('hide the same boss, drawn evenly', () => {
    const behind = (door: string) =>
      Array.from({ length: 1000 }, (_, seed) => bossOf(play(pack, [door], { seed }).game));
    const green = behind('green');
    expect(behind('red')).toEqual(green);
    for (const boss of BOSSES)
      expect(Math.abs(green.filter((id) => id === boss).length / 1000 - 1 / BOSSES.length)).toBeLessThan(0.05);
  });

  test('prefer a boss that has not been beaten', () => {
    const set = { ledger_wins: ['Likewise'] };
    const met = Array.from({ length: 1000 }, (_, seed) => bossOf(play(pack, ['green'], { seed, set }).game));
    expect(met.filter((id) => id === 'likewise').length / 1000).toBeCloseTo(0.2 / (BOSSES.length - 0.8), 1);
  });

  test('offer a rematch with a boss that has been', () => {
    const set = { ledger_wins: ['Likewise', 'Commodore Tench'] };
    for (let seed = 0; seed < 20; seed++)
      expect(bossOf(play(pack, ['ledger_door', 'back', 'ledger_door', 'ring.commodore'], { seed, set }).game)).toBe(
        'commodore',
      );
  });

  test('hide four bosses or more, one of them a magician', () => {
    expect(BOSSES.length).toBeGreaterThanOrEqual(4);
    expect(BOSSES).toContain('magician');
  });
});

describe.each(BOSSES)('%s', (boss) => {
  let fight: Fight;
  let prompts: Moment[];
  beforeAll(() => {
    fight = walk(pack, boss);
    prompts = fight.moments.filter(({ view }) => view.prompt);
  }, 60_000);

  test('is one event of the deck, in a file of its own', () => {
    const { boss_cards: cards, images, ...rest } = fileOf(boss);
    expect(images).toHaveProperty(boss);
    expect(rest).toEqual({ events: { [boss]: expect.objectContaining({ deck: 'bosses' }) } });
    expect(cards).toHaveProperty(boss);
    for (const moment of prompts) expect(sceneOf(moment)!.split('.')[0]).toBe(boss);
  });

  test('has twelve scenes or more that ask for a counter', () => {
    expect(new Set(prompts.map(sceneOf)).size).toBeGreaterThanOrEqual(12);
  });

  test('has three ways to die or more', () => {
    const deaths = fight.steps.filter(({ to }) => to.view.ending?.id === 'defeat').map(({ text }) => text.at(-2));
    expect(new Set(deaths).size).toBeGreaterThanOrEqual(3);
  });

  test('is remembered by its name, and its card lists every death', () => {
    const { name, deaths } = fileOf(boss).boss_cards[boss];
    const endings = (id: string) => fight.moments.map(({ view }) => view).filter(({ ending }) => ending?.id === id);
    for (const { variables, ending } of endings('victory'))
      expect([variables.ledger_wins, ending!.title]).toEqual([[name], `Victory over ${name}`]);
    expect(new Set(endings('defeat').flatMap(({ variables }) => variables.ledger_deaths))).toEqual(new Set(deaths));
  });

  test('has a backdrop, and a portrait that fits the sidebar', () => {
    for (const { view } of prompts) {
      const { text, drawing, image } = view.panels![0]!.rows[0] as { text: string; drawing?: object; image?: string };
      expect([drawing, image, view.stage!.backdrop]).not.toContain(undefined);
      expect(text.split('\n').filter((line) => line.length <= 20)).toHaveLength(7);
    }
  });

  test('lasts four prompts or more, and cannot go on for ever', () => {
    for (const { to } of fight.openings) {
      const { fewest, most } = lengthsFrom(to);
      expect(fewest).toBeGreaterThanOrEqual(4);
      expect(most).toBeLessThanOrEqual(10);
    }
  });

  test('branches three deep', () => {
    const branches = (moment: Moment, depth: number): boolean => {
      if (depth === 0) return true;
      const next = [...moment.answers.values()].flat().filter(({ to }) => to.view.prompt);
      return new Set(next.map(({ to }) => sceneOf(to))).size > 1 && next.some(({ to }) => branches(to, depth - 1));
    };
    expect(branches(fight.openings[0]!.to, 3)).toBe(true);
  });

  test('has a twist of chance', () => {
    const results = prompts.flatMap(({ answers }) => [...answers.values()]);
    expect(results.some((steps) => new Set(steps.map(({ to }) => to)).size > 1)).toBe(true);
  });

  test('offers two to nine choices, at least two of them open', () => {
    for (const { view, answers } of prompts) {
      expect(view.prompt!.choices!.length, view.prompt!.scene).toBeLessThanOrEqual(9);
      expect(answers.size, view.prompt!.scene).toBeGreaterThanOrEqual(2);
    }
  });

  test('answers a wrong answer with a message and the same question', () => {
    const { game, view } = play(pack, [], { start: boss });
    for (const wrong of ['flee', '0', '9', ''])
      expect(game.answer(wrong)).toEqual({
        ...view,
        text: [],
        stage: { ...view.stage, cues: [] },
        error: expect.stringMatching(/\w/),
      });
  });

  test('ends in victory or defeat and no other way', () => {
    const endings = fight.moments.flatMap(({ view }) => view.ending ?? []).map(({ id, result }) => `${id} ${result}`);
    expect(new Set(endings)).toEqual(new Set(['victory win', 'defeat lose']));
  });

  test('keeps no roll secret', () => {
    for (const steps of [fight.openings, ...prompts.flatMap(({ answers }) => [...answers.values()])]) {
      const meaning = new Map(steps.map(({ text, to }) => [text.join(), stateOf(to.view)]));
      for (const { text, to } of steps) expect(stateOf(to.view), text.join()).toBe(meaning.get(text.join()));
    }
  });

  test('is not beaten by the place or the length of a label', () => {
    const byLength = (open: ChoiceView[]) => [...open].sort((a, b) => a.label.length - b.label.length);
    const habits: Record<string, (open: ChoiceView[]) => ChoiceView | undefined> = {
      first: (open) => open[0],
      second: (open) => open[1],
      third: (open) => open[2] ?? open[1],
      last: (open) => open.at(-1),
      shortest: (open) => byLength(open)[0],
      longest: (open) => byLength(open).at(-1),
    };
    for (const [name, habit] of Object.entries(habits)) {
      let wins = 0;
      for (let seed = 0; seed < 200; seed++) {
        const game = Game.start(pack, { seed, start: boss });
        while (game.view().prompt) game.answer(habit(game.view().prompt!.choices!.filter((c) => c.enabled))!.id);
        if (game.view().ending!.id === 'victory') wins++;
      }
      expect(wins, name).toBeLessThan(100);
    }
  });

  test('fits a small screen', () => {
    for (const { text } of fight.steps) expect(text.join(' ').split(/\s+/).length, text[0]).toBeLessThanOrEqual(90);
    for (const { label } of prompts.flatMap(({ view }) => view.prompt!.choices!))
      expect(label.length, label).toBeLessThanOrEqual(55);
  });
});

test('a victory scores 100 and the points for style', () => {
  const { view } = play(pack, ['aside', 'tureen', 'score', 'bow', 'leap'], { start: 'dowager' });
  expect(view.ending).toMatchObject({ id: 'victory', score: 100 + 20 + 15 + 40 });
});

test('a new boss is one file, and needs no shared variable', async () => {
  const mod = folderWith({
    'pack.yaml': 'format: 1\nid: goose\ntitle: Goose\nextends: boss\n',
    'goose.yaml': `events:
      goose:
        deck: bosses
        chance: 1
        text: It hisses.
        choices:
          stand: { label: Stand, end: victory }
          feed: { label: Feed it, end: defeat }`,
  });
  const [, met, end] = jsonLines((await inProcess(['play', mod, '--json'], { answers: ['red', 'stand'] })).stdout);
  expect(met.prompt.scene).toBe('goose');
  expect(end.ending).toMatchObject({ id: 'victory', result: 'win', score: 100 });
  const { stdout } = await inProcess(['play', mod, '--plain'], { answers: ['red'] });
  expect(stdout.split('It hisses.')[1]).toMatch(/Whatever is behind the door[^]*a sword/);
});
