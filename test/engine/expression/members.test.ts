import { expect, test } from 'vitest';
import { DONE, packOf, play } from '../../support/packs';

async function textAfter(steps: string[], text: string): Promise<string> {
  const pack = await packOf(`
kinds: { pets: { fields: { food: { type: number } } } }
pets: { cat: { food: 0.1 }, dog: { food: 0.2 } }
groups: { home: { of: pets, state: { age: 0.1, joy: { start: 1, max: 2 } } } }
scenes:
  hall:
    do: [{ for: p in pets, do: [{ spawn: p, into: home }] }, ${steps.map((step) => `${step}, `).join('')}{ say: "${text}" }]
    end: done
${DONE}`);
  return play(pack).game.view().text[0]!;
}

test('a sum over a group is exact, and reads the member that it is told to', async () => {
  const text = '${sum(a.food for a in home) == 0.3} ${sum(one.food for a in home)} ${sum(a.age for a in home)}';
  expect(await textAfter(['let one = last(home)', 'one.age += 1'], text)).toBe('true 0.4 1.2');
});

test("adding to a member's state is exact, and keeps its bounds", async () => {
  const loop = '{ for: a in home, do: [a.age += 0.3, a.age -= 0.1, a.joy += 5] }';
  expect(await textAfter([loop], '${all(a.age == 0.3 for a in home)} ${first(home).joy}')).toBe('true 2');
});
