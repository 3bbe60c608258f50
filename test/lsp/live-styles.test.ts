import { expect, test } from 'vitest';
import { DONE, dedent, packOf, play } from '../support/packs';

async function runsOf(...steps: string[]) {
  const yaml = dedent(`
    markup: true
    variables: { kept: '' }
    kinds:
      cards:
        fields:
          name: { type: string, default: '3' }
          power: { type: string, live: true }
          rules: { type: string, live: true, default: '\${this.power}!' }
    cards:
      heal: { power: '[3]{good}' }
      burn: { power: '[3]{bad}' }
    scenes:
      hall: { do: ${JSON.stringify(steps.map((step) => (step.includes('${') ? { say: step } : step)))}, end: done }
  `);
  const { styled, text } = play(await packOf(yaml + DONE)).view;
  return styled?.[0]!.map((run) => `${run.text}:${run.color ?? ''}`) ?? [`${text[0]}:`];
}

test('live fields of one wording keep their own styles', async () => {
  expect(await runsOf('${cards.heal.power}${cards.burn.power}')).toEqual(['3:good', '3:bad']);
  expect(await runsOf('${cards.heal.rules}${cards.burn.rules}')).toEqual(['3:good', '!:', '3:bad', '!:']);
});

test('a stored text does not take the style of a live field of its wording', async () => {
  expect(await runsOf('let card = cards.burn', '${card}${card.name}${card.power}')).toEqual(['33:', '3:bad']);
  expect(await runsOf('kept = cards.burn.power', '${kept}')).toEqual(['3:']);
});

test('a local keeps the style', async () => {
  expect(await runsOf('let power = cards.burn.power', '${power}')).toEqual(['3:bad']);
});
