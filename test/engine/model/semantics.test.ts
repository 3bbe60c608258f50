import { analysePack } from '@turnwright/engine/load-pack';
import { Parser } from '@turnwright/engine/expression/parser';
import type { AnalysedPack } from '@turnwright/engine/pipeline';
import { memorySource } from 'turnwright';
import { expect, test } from 'vitest';
import { literalsOf } from '../../../packages/playtest/src/simulate/bots/literals';
import { DONE, HEADER, load, packOf } from '../../support/packs';

const analyse = (text: string) => analysePack('.', { source: memorySource({ 'pack.yaml': HEADER + DONE + text }) });

/** Each use as the text at its span, and what it stands for. */
const usesOf = ({ model }: AnalysedPack) =>
  model.uses.map(({ node, start, end, definition }) => {
    const span = node.spanOf(start, end);
    return `${span.file.text.slice(span.start, span.end)}: ${definition ? `${definition.is} ${definition.id}` : '?'}`;
  });

test('a pack with errors still has its definitions, uses, types and scopes', async () => {
  const analysis = await analyse(`variables: { gold: 1, pet: { of: pets } }
kinds: { pets: { fields: { cost: { type: integer } } } }
pets: { cat: { cost: 2 } }
scenes:
  hall:
    variables: { seen: false }
    text: "\\u00e9 \${pet.cost + glod}"
    do:
      - let rest = gold -
      - seen = rest > pets.cat.cost
    goto: celar
`);
  expect(analysis.diagnostics.map(({ code }) => code)).toEqual(['unknown-name', 'expression-syntax', 'unknown-scene']);
  expect(usesOf(analysis)).toEqual(
    expect.arrayContaining([
      'pet: variable pet',
      'cost: field cost',
      'glod: ?',
      'gold: variable gold',
      'seen: variable hall.seen',
      'cat: entry cat',
      'celar: ?',
      'hall: scene hall',
    ]),
  );
  const { code } = analysis.model;
  expect(code[0]!.type).toEqual({ is: 'number' });
  expect([...code.at(-1)!.scope.keys()]).toEqual(['rest', 'pets', 'gold', 'pet', 'seen']);
});

test('a plugin that may not run leaves a model of the rest, and one message', async () => {
  const analysis = await analyse('plugins: [./own.ts]\nscenes:\n  hall: { do: [{ own_step: 1 }], end: done }\n');
  expect(analysis.diagnostics.map(({ code }) => code)).toEqual(['plugins-not-allowed']);
  expect(usesOf(analysis)).toContain('done: ending done');
});

test.each([
  ['gold +', { is: 'binary', left: { name: 'gold' }, right: { is: 'missing' } }],
  ['pet.', { is: 'property', of: { name: 'pet' }, name: { name: '' } }],
  ['max(a, , b', { is: 'call', args: [{ name: 'a' }, { is: 'missing' }, { name: 'b' }] }],
  ['[x.cost for x in', { is: 'comprehension', name: { name: 'x' }, source: { is: 'missing' } }],
  ["name == 'Od", { is: 'binary', left: { name: 'name' } }],
])('half-written text has a tree: %s', (text, tree) => {
  const parser = new Parser(text);
  expect(parser.whole()).toMatchObject(tree);
  expect(parser.error?.code).toBe('expression-syntax');
});

test('a file that cannot be parsed excuses the names that it could define, and no word of its prose', async () => {
  const broken = `variables: { lamps: 1 }
events:
  rain:
    deck: sky
scenes:
  cellar:
    text: |-
      A vault is here.
      attic: no
    question: Is the garden far,
      kitchen or not?
   goto: porch
`;
  const targets = ['cellar', 'vault', 'attic', 'garden', 'kitchen', 'porch'];
  const { diagnostics } = await load({
    'pack.yaml': `${HEADER}scenes:
  hall:
    text: \${lamps}
    choices:
      a: { label: A, goto: [${targets.join(', ')}] }
      b: { label: B, draw: sky }
      c: { label: C, draw: ski }
`,
    'more.yaml': broken,
  });
  const unknown = diagnostics.filter(({ code }) => code.startsWith('unknown'));
  expect(unknown.map((d) => d.excerpt.slice(d.column - 1, d.endColumn - 1))).toEqual([...targets.slice(1), 'ski']);
});

test('the bots learn what an answer is compared with, and nothing from prose', async () => {
  const { program } = await packOf(`${DONE}variables: { word: '', n: 0, spare: [kept] }
formulas: { secret: "'xyzzy' if n > -4 else 'plugh'" }
scenes:
  hall:
    text: Is 2 + 2 == 'five' or is x > 77?
    ask:
      into: word
      accept: lower(answer) in ['open', "sesame"] or answer == secret or answer in spare or n in [12, 13]
      end: done
`);
  const { compared, numbers } = literalsOf(program);
  expect(compared.toSorted()).toEqual(['kept', 'open', 'plugh', 'sesame', 'xyzzy']);
  expect(numbers).toEqual([-4, 12, 13]);
});
