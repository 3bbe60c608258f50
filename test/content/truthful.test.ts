import { Game, themeOf, type View } from 'turnwright';
import { expect, test } from 'vitest';
import { bundled, play, someAnswer } from '../support/packs';

/** The views of some games with seeded answers, each with the answer that led to it. */
async function gamesOf(id: string, count: number) {
  const pack = await bundled(id);
  return Array.from({ length: count }, (_, seed) => {
    const game = Game.start(pack, { seed });
    const steps: { answer: string; view: View }[] = [];
    for (let roll = seed + 1; game.view().prompt && steps.length < 400; roll = (roll * 16_807) % 2_147_483_647) {
      const answer = someAnswer(game.view(), roll);
      steps.push({ answer, view: game.answer(answer) });
    }
    return steps;
  });
}

const dollars = (text: string) => Number(text.replace(/[$,]/g, ''));

test.each(['zoo-safari', 'zoo-season'])("a day's profit in %s is what the bank has gained, less loans", async (id) => {
  let daysWithCosts = 0;
  for (const steps of await gamesOf(id, 12)) {
    let morning = 0;
    for (const { answer, view } of steps) {
      const text = view.text.join('\n');
      if (answer === 'borrow') morning += 5000;
      const [, word, amount, bank] = /a (profit|loss) of (\S+), and the bank holds (\S+)\./.exec(text) ?? [];
      if (word) expect(dollars(amount!) * (word === 'loss' ? -1 : 1)).toBeCloseTo(dollars(bank!) - morning, 1);
      if (text.includes('events have cost')) daysWithCosts++;
      if (view.prompt?.scene === 'morning') morning = view.variables.bank as number;
    }
  }
  expect(daysWithCosts).toBeGreaterThan(5);
});

test.each([
  ['zoo-season', /At this rate|Review on day/],
  ['boss', /for style, added/],
])('an ending of %s looks ahead to nothing', async (id, forecast) => {
  const views = (await gamesOf(id, 12)).flat().map(({ view }) => view);
  const showing = views.filter(({ panels }) => forecast.test(JSON.stringify(panels)));
  expect(views.filter(({ ending }) => ending).length).toBeGreaterThan(10);
  expect(showing.length).toBeGreaterThan(0);
  expect(showing.filter(({ ending }) => ending)).toEqual([]);
});

test('Zoo Season warns of a bill that the bank cannot pay, and has a win of its own', async () => {
  const pack = await bundled('zoo-season');
  const pond = (bank: number) => play(pack, [], { start: 'foundling', set: { bank } }).view.prompt!.choices![0]!.label;
  expect([pond(150), pond(5000)]).toEqual([
    expect.stringContaining('a debt at closing time ends the game'),
    'Pay $200 for a pond, and keep them',
  ]);
  expect(play(pack, [], { set: { bank: 200_000 } }).view.ending!.title).toMatch(/^Second mortgage paid/);
});

test('The Honey Walk says no line twice running', async () => {
  const lines = (await gamesOf('honey', 12)).map((steps) => steps.flatMap(({ view }) => view.text));
  expect(lines.flat().length).toBeGreaterThan(40);
  expect(lines.flatMap((told) => told.filter((line, index) => line === told[index - 1]))).toEqual([]);
});

test.each(['zoo', 'zoo-safari', 'zoo-season', 'boss', 'honey'])('%s has a cover and an icon of its own', async (id) => {
  const pack = await bundled(id);
  const [{ cover, icon }, own] = [themeOf(pack), pack.packs.length - 1];
  expect([cover, icon]).toEqual([`${own}/pictures/cover.svg`, `${own}/pictures/icon.svg`]);
});
