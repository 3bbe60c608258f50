import { expect, test } from 'vitest';
import { directionOf } from '../../packages/web/src/direction';

test.each([
  ['Robin Hood הלך לשוק.', 'rtl', 'rtl'],
  ['Not yet translated.', 'rtl', 'ltr'],
  ['Bo ذهب إلى السوق', 'ltr', 'rtl'],
  ['رامي went to the market.', 'ltr', 'ltr'],
  ['12, 13…', 'rtl', undefined],
])('%s, in a language that runs %s, runs %s', (line, language, direction) => {
  expect(directionOf(line, language)).toBe(direction);
});
