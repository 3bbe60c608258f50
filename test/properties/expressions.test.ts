import fc from 'fast-check';
import { Fault, Game, type Diagnostic } from 'turnwright';
import { expect, test } from 'vitest';
import { Parser } from '../../packages/engine/src/expression/parser';
import { HEADER, load } from '../support/packs';
import { expression, runs, soup, TIMEOUT } from './arbitraries';

test('the parser gives a tree for any text, and any error is inside the text', { timeout: TIMEOUT }, () => {
  const property = fc.property(fc.oneof(soup, expression), (text) => {
    const parser = new Parser(text);
    expect(parser.whole()).toHaveProperty('is');
    const { error } = parser;
    if (error)
      expect(error.start >= 0 && error.start <= error.end && error.end <= text.length && error.help !== '').toBe(true);
  });
  fc.assert(property, runs(3000));
});

const world = (steps: unknown[]) => `${HEADER}variables: { n: 1, t: a, xs: [1, 2], pet: { of: pets } }
formulas: { f: n * 2 }
kinds: { pets: { fields: { name: { type: string } }, state: { pats: 0 } } }
pets: { cat: { name: Cat } }
groups: { home: { of: pets, state: { age: 1 } } }
scenes:
  hall:
    do: ${JSON.stringify([{ spawn: 'pets.cat', into: 'home' }, 'let x = []', ...steps])}
    choices: { go: { label: Go, again: true } }
`;

const isLocated = ({ line, column, help }: Diagnostic) => line === 12 && column >= 9 && help !== '';

const source = fc.oneof(soup, expression, expression);
const step = fc.oneof(
  soup,
  fc.tuple(soup, source, soup).map(([before, inside, after]) => ({ say: `${before}\${${inside}}${after}` })),
  source.map((inside) => ({ say: `\${${inside}}` })),
  fc
    .tuple(
      fc.constantFrom('let y', 'n', 't', 'xs', 'x', 'pet', 'pet.pats', 'home[0].age'),
      fc.constantFrom('=', '=', '+=', '-='),
      source,
    )
    .map((parts) => parts.join(' ')),
);

test(
  'any step or text is refused at its place, faults, or runs and keeps every value to its type',
  { timeout: TIMEOUT },
  async () => {
    const property = fc.asyncProperty(fc.array(step, { minLength: 1, maxLength: 2 }), async (steps) => {
      const { pack, diagnostics } = await load({ 'pack.yaml': world(steps) });
      expect(diagnostics.filter((each) => each.severity === 'error' && !isLocated(each))).toEqual([]);
      if (!pack) return;
      try {
        const game = Game.start(pack, { seed: 1 });
        // Loading checks the type of every value.
        expect(Game.restore(pack, JSON.parse(JSON.stringify(game.save()))).view().text).toEqual(game.view().text);
      } catch (error) {
        if (!(error instanceof Fault)) throw error;
        expect(isLocated(error.diagnostic)).toBe(true);
      }
    });
    await fc.assert(property, runs(500));
  },
);
