import fc from 'fast-check';

/** Seeded and quick. For a long search, as after changing a parser: FUZZ_SECONDS=120 npx vitest run test/properties */
export function runs(numRuns: number): fc.Parameters<any> {
  const seconds = Number(process.env.FUZZ_SECONDS ?? 0);
  return seconds > 0 ? { numRuns: 1e9, interruptAfterTimeLimit: seconds * 1000 } : { numRuns, seed: 20261225 };
}

export const TIMEOUT = (Number(process.env.FUZZ_SECONDS ?? 0) + 180) * 1000;

const WORDS =
  `n t xs pet pets home f cat name type id age x constructor __proto__ toString 0 1 2.5 1e308 007 10,000 'a' "b" '' true
  false null + - * / % .. . , ( ) [ ] == != < >= = += -= *= in not and or if else for let count sum first any min max abs round money
  plural join lower length random chance pick ' " $ \${ { } ! ? # : é 😀 \\`.split(/\s+/);

/** Mostly the words of the language in any order, which gets far deeper into the parser than random characters do. */
export const soup = fc.oneof(
  {
    weight: 6,
    arbitrary: fc
      .array(fc.tuple(fc.constantFrom(...WORDS), fc.constantFrom(' ', ' ', '')), { maxLength: 14 })
      .map((parts) => parts.flat().join('')),
  },
  { weight: 1, arbitrary: fc.string({ unit: 'binary' }) },
);

/** Expressions that parse, so that the type checker and the closures get their turn. */
export const { expression } = fc.letrec<{ expression: string }>((tie) => {
  const inner = tie('expression');
  const operator = fc.constantFrom('+', '-', '*', '/', '%', '..', '==', '!=', '<', 'in', 'not in', 'and', 'or');
  const name = fc.constantFrom(
    ...'count sum first any all min max abs round money plural join lower length random chance pick'.split(' '),
  );
  return {
    expression: fc.oneof(
      { depthSize: 'small', maxDepth: 4 },
      fc.constantFrom(
        'n',
        't',
        'xs',
        'pet',
        'pets',
        'home',
        'f',
        'x',
        '0',
        '1',
        '-2.5',
        '1e308',
        "'a'",
        'true',
        '[]',
        'pets.cat',
      ),
      fc.tuple(inner, operator, inner).map((parts) => `(${parts.join(' ')})`),
      fc.tuple(name, fc.array(inner, { minLength: 1, maxLength: 2 })).map(([callee, args]) => `${callee}(${args})`),
      fc
        .tuple(inner, fc.constantFrom('.name', '.type', '.id', '.age', '.pats', '[0]', '[1]'))
        .map((parts) => parts.join('')),
      fc.array(inner, { maxLength: 2 }).map((items) => `[${items}]`),
      fc.tuple(inner, inner).map(([item, list]) => `[${item} for x in ${list}]`),
      fc.tuple(inner, inner).map(([a, b]) => `(${a} if n > 0 else ${b})`),
    ),
  };
});
