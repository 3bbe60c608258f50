import { isColor, namedIndex, rgbOf } from '@turnwright/player';

export { isColor, mix } from '@turnwright/player';

const CUBE_LEVELS = [0, 95, 135, 175, 215, 255];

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

export function isLight(color: string): boolean {
  const [red, green, blue] = rgbOf(color);
  return 0.3 * red + 0.59 * green + 0.11 * blue > 140;
}
