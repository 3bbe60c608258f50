import type { Theme } from '@turnwright/engine/play-api';
import { isColor, mix, rgbOf } from '@turnwright/player';

const [BLACK, WHITE] = ['#000000', '#ffffff'];
/** For what a theme leaves out. */
const USUAL = {
  dark: { background: '#16181d', text: '#e8e6e1', accent: '#6cc5d9', good: '#7ccf87', bad: '#ff8f7d' },
  light: { background: '#faf7f0', text: '#25221e', accent: '#0b6580', good: '#26722f', bad: '#b3261e' },
};
/** WCAG's ratios for text, at AA and AAA, with a margin for rounding. */
const [ENOUGH, HIGH] = [4.6, 7.1];

function luminance(color: string): number {
  const [red, green, blue] = rgbOf(color).map((value) =>
    value <= 10 ? value / 3294.6 : ((value / 255 + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red! + 0.7152 * green! + 0.0722 * blue!;
}

export function contrast(one: string, other: string): number {
  const ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

/** Black or white, whichever shows better on a colour. */
const poleOf = (color: string): string => (contrast(color, WHITE) > contrast(color, BLACK) ? WHITE : BLACK);

/** The nearest colour, on the way to `pole`, that passes. */
function nudged(color: string, pole: string, passes: (color: string) => boolean): string {
  for (let step = 0; step < 25; step++) if (passes(mix(color, pole, step / 25))) return mix(color, pole, step / 25);
  return pole;
}

export function readableOn(color: string, background: string, ratio = ENOUGH): string {
  return nudged(color, poleOf(background), (each) => contrast(each, background) >= ratio);
}

export interface Preferences {
  dark: boolean;
  moreContrast: boolean;
}

/** A theme's colours, moved as little as it takes for all text to be readable on every surface. */
export class Palette {
  readonly isDark: boolean;
  /** By the name of their CSS variables. */
  readonly colors: Record<
    'background' | 'surface' | 'raised' | 'border' | 'ground' | 'text' | 'muted' | 'accent' | 'good' | 'bad',
    string
  >;
  private readonly ratio: number;
  /** Of the surfaces, the one on which text shows least. */
  private readonly worst: string;

  constructor({ colors: own }: Theme, { dark, moreContrast }: Preferences) {
    const wanted = own.background ?? USUAL[dark ? 'dark' : 'light'].background;
    const pole = poleOf(wanted);
    this.isDark = pole === WHITE;
    this.ratio = moreContrast ? HIGH : ENOUGH;
    const usual = USUAL[this.isDark ? 'dark' : 'light'];
    // A middling background leaves no room for any colour of text.
    const background = nudged(wanted, poleOf(pole), (each) => contrast(mix(each, pole, 0.1), pole) >= this.ratio + 1.5);
    const raised = (this.worst = mix(background, pole, 0.1));
    const text = this.readable(own.text ?? usual.text);
    this.colors = {
      background,
      surface: mix(background, pole, 0.045),
      raised,
      border: mix(own.border ?? mix(background, text, 0.4), moreContrast ? pole : background, 0.3),
      ground: mix(own.ground ?? raised, background, 0.3),
      text,
      muted: this.readable(own.muted ?? mix(text, background, 0.35)),
      accent: this.readable(own.accent ?? usual.accent),
      good: this.readable(own.good ?? usual.good),
      bad: this.readable(own.bad ?? usual.bad),
    };
  }

  /** The CSS colour for text, given the name of one of the theme's colours or a colour as content writes it. */
  ink(color: string | undefined): string | undefined {
    const value = color && Object.hasOwn(this.colors, color) ? this.colors[color as 'text'] : color;
    return isColor(value) ? this.readable(value) : undefined;
  }

  private readable(color: string): string {
    return readableOn(color, this.worst, this.ratio);
  }
}
