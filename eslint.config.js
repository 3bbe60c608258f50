import js from '@eslint/js';
import globals from 'globals';
import { builtinModules } from 'node:module';
import ts from 'typescript-eslint';

/** What each folder of the engine may import besides itself. */
const foundation = ['base', 'schema', 'model'];
const layers = {
  base: [],
  schema: ['base'],
  model: ['base', 'schema'],
  expression: foundation,
  load: foundation,
  core: foundation,
  link: [...foundation, 'expression'],
  runtime: foundation,
  lint: foundation,
  analysis: [...foundation, 'runtime'],
  describe: [...foundation, 'core'],
  grid: ['plugin-api'],
};

const noNode = { regex: `^(node:|(${builtinModules.join('|')})$)`, message: 'The engine runs without Node.' };
const noCli = { regex: '(^|/)cli/|^turnwright$', message: 'The engine does not know the command line.' };
const restrict = (...patterns) => ({ 'no-restricted-imports': ['error', { patterns }] });

const layerRules = Object.entries(layers).flatMap(([layer, allowed]) =>
  [1, 2, 3].map((depth) => ({
    files: [`packages/engine/src/${layer}/${'*/'.repeat(depth - 1)}*.ts`],
    rules: restrict(noNode, noCli, {
      regex: `^(\\.\\./){${depth}}(?!(${[layer, ...allowed].join('|')})(/|$))`,
      message: `${layer}/ may import only from: ${allowed.join(', ') || 'itself'}.`,
    }),
  })),
);

const gameWords = '/\\b(zoo|tigers?|penguins?|turtles?|boss|bosses|honey|bees?|pooh|piglet|eeyore)\\b/i';

export default ts.config(
  { ignores: ['dist', 'coverage', 'test/fixtures/*/engine.d.ts', '**/node_modules'] },
  js.configs.recommended,
  ts.configs.recommended,
  {
    languageOptions: { globals: globals.node },
    rules: { eqeqeq: 'error', 'no-eval': 'error', 'no-new-func': 'error' },
  },
  {
    files: ['packages/**/*.ts'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  { files: ['**/*.cjs'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
  { files: ['test/**'], rules: { '@typescript-eslint/no-explicit-any': 'off' } },
  {
    files: ['packages/engine/**/*.ts'],
    rules: {
      ...restrict(noNode, noCli),
      'no-restricted-globals': ['error', 'process', 'Buffer', 'require', 'global', 'console', 'window', 'document'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random', message: 'Use the dice.' }],
      'no-restricted-syntax': [
        'error',
        ...['Literal[value=', 'TemplateElement[value.raw=', 'Identifier[name='].map((start) => ({
          selector: `${start}${gameWords}]`,
          message: 'The engine names no game.',
        })),
        { selector: 'ImportExpression', message: 'Code comes into the engine through its options.' },
      ],
    },
  },
  ...layerRules,
  {
    files: ['packages/cli/**/*.ts'],
    rules: restrict({
      regex: 'engine/src|^@turnwright/engine/(?!(play|internal(/.+)?)$)',
      message: "Use one of the engine's entries.",
    }),
  },
);
