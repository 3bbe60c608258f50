import { refusesColor } from '@turnwright/terminal/display';
import { styleText } from 'node:util';

type Format = Parameters<typeof styleText>[0];
export type Paint = (format: Format, text: string) => string;

export const unpainted: Paint = (_, text) => text;

/** Colours text for a stream that shows them, unless the user has asked for none. */
export function painterFor(stream: NodeJS.WriteStream): Paint {
  const { env } = process;
  const wanted = env.FORCE_COLOR || (stream.isTTY && env.TERM !== 'dumb');
  return wanted && !refusesColor(env)
    ? (format, text) => styleText(format, text, { validateStream: false })
    : unpainted;
}

export { printable } from '@turnwright/terminal/printable';
export { counted } from '@turnwright/engine/base/numbers';
