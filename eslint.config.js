import js from '@eslint/js';
import globals from 'globals';
import ts from 'typescript-eslint';
import { layers } from './scripts/lint/layers.mjs';

const gameWords = '/\\b(zoo|tigers?|penguins?|turtles?|boss|bosses|honey|bees?|pooh|piglet|eeyore)\\b/i';

export default ts.config(
  { ignores: ['**/dist', 'coverage', 'test/fixtures/*/engine.d.ts', '**/node_modules'] },
  js.configs.recommended,
  ts.configs.recommended,
  {
    languageOptions: { globals: globals.node },
    rules: { eqeqeq: 'error', 'no-eval': 'error', 'no-new-func': 'error' },
  },
  {
    files: ['packages/*/src/**/*.{ts,tsx}'],
    plugins: { turnwright: { rules: { layers } } },
    rules: {
      'turnwright/layers': 'error',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  { files: ['**/*.cjs'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
  { files: ['test/**'], rules: { '@typescript-eslint/no-explicit-any': 'off' } },
  {
    files: ['packages/{engine,playtest,player}/**/*.ts'],
    rules: {
      'no-restricted-globals': ['error', 'console'],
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
  {
    files: ['packages/{engine,playtest}/**/*.ts'],
    rules: { 'no-restricted-properties': ['error', { object: 'Math', property: 'random', message: 'Use the dice.' }] },
  },
);
