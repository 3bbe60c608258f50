export type Rgb = readonly [number, number, number];

const BASIC = ['black', 'red', 'green', 'yellow', 'blue', 'magenta', 'cyan', 'white'];
const NAMES = [...BASIC, 'gray', ...BASIC.slice(1).map((name) => `bright-${name}`)];
/** Roughly how terminals show the named colours. */
const NAMED_AS = (
  '#000000 #d75f5f #5faf5f #d7af5f #5f87d7 #af5faf #5fafaf #d0d0d0 ' +
  '#808080 #ff5f5f #87ff87 #ffff5f #87afff #ff87ff #87ffff #ffffff'
).split(' ');

/** A colour's place among the sixteen that have names, or -1. */
export const namedIndex = (color: string): number => NAMES.indexOf(color === 'grey' ? 'gray' : color);

/** A plugin's picture can give any text as a colour. */
export const isColor = (color: string | undefined): color is string =>
  color !== undefined && (namedIndex(color) >= 0 || /^#[0-9a-f]{6}$/i.test(color));

export function rgbOf(color: string): Rgb {
  const value = parseInt((NAMED_AS[namedIndex(color)] ?? color).slice(1), 16);
  return [value >> 16, (value >> 8) & 255, value & 255];
}

/** The colour that is `share` of the way from one to the other. */
export function mix(from: string, to: string, share: number): string {
  const target = rgbOf(to);
  const channels = rgbOf(from).map((value, channel) => Math.round(value + (target[channel]! - value) * share));
  return `#${channels.map((value) => value.toString(16).padStart(2, '0')).join('')}`;
}
