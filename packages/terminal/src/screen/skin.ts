import type { Theme } from '@turnwright/engine';
import type { Words } from '@turnwright/engine/model/words/index';
import { printable } from '../printable';
import type { Display } from '../display';
import { isLight } from './colors';
import { toAscii, truncate } from './text';
import { wrap } from './wrap';

export interface Style {
  color?: string;
  background?: string;
  bold?: boolean;
  italic?: boolean;
  inverse?: boolean;
}

export type Span = readonly [text: string, style: Style];
export type Line = readonly Span[];

/** The corners clockwise from the top left, then the level and the upright line, then the two joints of a shelf. */
const FRAMES = { round: '╭╮╯╰─│├┤', square: '┌┐┘└─│├┤', double: '╔╗╝╚═║╠╣', heavy: '┏┓┛┗━┃┣┫', ascii: '++++-|++' };

const UNICODE = {
  pointer: '▸',
  fresh: '▎',
  answer: '›',
  dot: '·',
  ellipsis: '…',
  up: '↑',
  down: '↓',
  upDown: '↑↓',
  left: '←',
  right: '→',
  full: '█',
  empty: '░',
  /** From one eighth of a cell to a whole one. */
  heights: '▁▂▃▄▅▆▇█',
};

const ASCII: typeof UNICODE = {
  pointer: '>',
  fresh: '*',
  answer: '>',
  dot: '-',
  ellipsis: '~',
  up: '^',
  down: 'v',
  upDown: 'Up/Down',
  left: '<',
  right: '>',
  full: '#',
  empty: '.',
  heights: '__..::##',
};

const NO_THEME: Theme = { colors: {}, art: {}, endings: new Map(), gradient: [], fonts: {}, hide: [] };

/** A pack's theme, as far as this terminal can show it, and the engine's words in the player's language. */
export class Skin {
  readonly glyphs: typeof UNICODE;
  readonly frame: string;
  readonly text: Style;
  readonly strong: Style;
  readonly muted: Style;
  readonly accent: Style;
  readonly border: Style;
  readonly good: Style;
  readonly bad: Style;
  readonly selected: Style;
  readonly background: string | undefined;

  constructor(
    readonly display: Display,
    readonly words: Words,
    readonly theme: Theme = NO_THEME,
  ) {
    const { background, text, accent = 'cyan', border = 'gray', muted = 'gray', good, bad } = theme.colors;
    this.glyphs = display.unicode ? UNICODE : ASCII;
    this.frame = FRAMES[display.unicode ? (theme.frame ?? 'round') : 'ascii'];
    this.background = background;
    // The terminal's own text colour may not show on the pack's background.
    this.text = { color: text ?? (background && (isLight(background) ? '#000000' : '#eeeeee')) };
    this.strong = { ...this.text, bold: true };
    this.muted = { color: muted };
    this.accent = { color: accent, bold: true };
    this.border = { color: border };
    this.good = { color: good ?? 'green' };
    this.bad = { color: bad ?? 'red', bold: true };
    this.selected = { color: accent, bold: true, inverse: true };
  }

  /** A colour of styled text, which may be named after its part in the theme. */
  colorNamed(name: string): string | undefined {
    if (name === 'background' || name === 'ground') return this.theme.colors[name];
    const part = (['text', 'accent', 'border', 'muted', 'good', 'bad'] as const).find((each) => each === name);
    return part ? this[part].color : name;
  }

  /** Text from anywhere, with nothing left in it that the terminal would obey or could not show. */
  clean(text: string): string {
    const safe = printable(text)
      .replace(/\p{Surrogate}/gu, '\ufffd')
      .replaceAll('\t', '    ')
      .replace(/[\u2028\u2029]/g, '\n');
    return this.display.unicode ? safe : toAscii(safe);
  }

  /** Clean text on one line of at most `width` columns. */
  fit(text: string, width = Infinity): string {
    return truncate(this.clean(text).replaceAll('\n', ' '), width, this.glyphs.ellipsis);
  }

  wrap(text: string, width: number): string[] {
    return wrap(this.clean(text), width);
  }
}
