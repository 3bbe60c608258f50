import { styleText } from 'node:util';

type Format = Parameters<typeof styleText>[0];
export type Paint = (format: Format, text: string) => string;

export const unpainted: Paint = (_, text) => text;

/** Whether the user has asked for no colour. */
export function refusesColor({ NO_COLOR, FORCE_COLOR = '' }: NodeJS.ProcessEnv): boolean {
  return Boolean(NO_COLOR) || /^(0|false)$/i.test(FORCE_COLOR);
}

/** Colours text for a stream that shows them, unless the user has asked for none. */
export function painterFor(stream: NodeJS.WriteStream): Paint {
  const { env } = process;
  const wanted = env.FORCE_COLOR || (stream.isTTY && env.TERM !== 'dumb');
  return wanted && !refusesColor(env)
    ? (format, text) => styleText(format, text, { validateStream: false })
    : unpainted;
}

/** Text from content, a file name or a player, with nothing left in it that a terminal would obey. */
export function printable(text: string): string {
  // eslint-disable-next-line no-control-regex -- these are what is to be found
  return text.replace(/[\u0000-\u0008\u000b-\u001f\u007f-\u009f\u202a-\u202e\u2066-\u2069]/g, '\ufffd');
}

export { counted } from '@turnwright/engine/base/numbers';
