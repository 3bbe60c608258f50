type Rgb = readonly [number, number, number];

const BASIC = ['black', 'red', 'green', 'yellow', 'blue', 'magenta', 'cyan', 'white'];
const NAMES = [...BASIC, 'gray', ...BASIC.slice(1).map((name) => `bright-${name}`)];
/** Roughly how terminals show the named colours, for mixing them. */
const NAMED_AS = (
  '#000000 #d75f5f #5faf5f #d7af5f #5f87d7 #af5faf #5fafaf #d0d0d0 ' +
  '#808080 #ff5f5f #87ff87 #ffff5f #87afff #ff87ff #87ffff #ffffff'
).split(' ');
const CUBE_LEVELS = [0, 95, 135, 175, 215, 255];

const namedIndex = (color: string): number => NAMES.indexOf(color === 'grey' ? 'gray' : color);

/** A plugin's picture can give any text as a colour. */
export const isColor = (color: string | undefined): color is string =>
  color !== undefined && (namedIndex(color) >= 0 || /^#[0-9a-f]{6}$/i.test(color));

function rgbOf(color: string): Rgb {
  const value = parseInt((NAMED_AS[namedIndex(color)] ?? color).slice(1), 16);
  return [value >> 16, (value >> 8) & 255, value & 255];
}

function nearestIndex(color: string): number {
  const rgb = rgbOf(color);
  const steps = rgb.map((value) => (value < 48 ? 0 : value < 115 ? 1 : Math.floor((value - 35) / 40)));
  const grayStep = Math.max(0, Math.min(23, Math.round(((rgb[0] + rgb[1] + rgb[2]) / 3 - 8) / 10)));
  const error = (level: (channel: number) => number): number =>
    rgb.reduce((total, value, channel) => total + (value - level(channel)) ** 2, 0);
  const isGray = error(() => 8 + 10 * grayStep) < error((channel) => CUBE_LEVELS[steps[channel]!]!);
  return isGray ? 232 + grayStep : 16 + 36 * steps[0]! + 6 * steps[1]! + steps[2]!;
}

const indexes = new Map<string, number | undefined>();

/** Its place among a terminal's 256 colours. A named colour is the terminal's own. */
export function paletteIndex(color: string): number | undefined {
  if (!indexes.has(color)) {
    const named = namedIndex(color);
    indexes.set(color, named >= 0 ? named : isColor(color) ? nearestIndex(color) : undefined);
  }
  return indexes.get(color);
}

/** The colour that is `share` of the way from one to the other. */
export function mix(from: string, to: string, share: number): string {
  const target = rgbOf(to);
  const channels = rgbOf(from).map((value, channel) => Math.round(value + (target[channel]! - value) * share));
  return `#${channels.map((value) => value.toString(16).padStart(2, '0')).join('')}`;
}

export function isLight(color: string): boolean {
  const [red, green, blue] = rgbOf(color);
  return 0.3 * red + 0.59 * green + 0.11 * blue > 140;
}
