import fc from 'fast-check';
import { expect, test } from 'vitest';
import { contrast, Palette } from '../../packages/web/src/palette';

const color = fc.integer({ min: 0, max: 0xffffff }).map((value) => `#${value.toString(16).padStart(6, '0')}`);
const paletteOf = (colors: object, moreContrast = false) =>
  new Palette({ colors, art: {}, endings: new Map(), gradient: [] }, { dark: true, moreContrast });

test('contrast is as WCAG defines it', () => {
  expect([contrast('#000000', '#ffffff'), contrast('#ffffff', '#767676')].map((ratio) => ratio.toFixed(2))).toEqual([
    '21.00',
    '4.54',
  ]);
});

test('all text can be read on every surface, whatever the theme', () => {
  const theme = fc.record({ background: color, text: color, muted: color, accent: color, good: color, bad: color });
  const holds = fc.property(theme, color, fc.boolean(), (own, other, moreContrast) => {
    const palette = paletteOf(own, moreContrast);
    const { background, surface, raised, text, muted, accent, good, bad } = palette.colors;
    const ratios = [text, muted, accent, good, bad, palette.ink(other)!].flatMap((ink) =>
      [background, surface, raised].map((paper) => contrast(ink, paper)),
    );
    return Math.min(...ratios) >= (moreContrast ? 7 : 4.5);
  });
  fc.assert(holds, { seed: 1, numRuns: 300 });
});

test('a colour that can be read is kept, and what is no colour gives none', () => {
  const palette = paletteOf({ background: '#121212', accent: '#ffaf00' });
  expect([palette.colors.background, palette.ink('accent')]).toEqual(['#121212', '#ffaf00']);
  expect(['url(x)', 'constructor'].map((name) => palette.ink(name))).toEqual([undefined, undefined]);
});
