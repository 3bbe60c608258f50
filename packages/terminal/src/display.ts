/** What the terminal can show. */
export interface Display {
  color: boolean;
  unicode: boolean;
}

/** Whether the user has asked for no colour. */
export function refusesColor({ NO_COLOR, FORCE_COLOR = '' }: NodeJS.ProcessEnv): boolean {
  return Boolean(NO_COLOR) || /^(0|false)$/i.test(FORCE_COLOR);
}

export function displayOf(env: NodeJS.ProcessEnv, platform: string = process.platform): Display {
  const locale = env.LC_ALL || env.LC_CTYPE || env.LANG;
  return { color: !refusesColor(env), unicode: locale ? /utf-?8/i.test(locale) : platform === 'win32' };
}

/** Whether a person types the input and reads the output. */
export const isTerminal = (): boolean => Boolean(process.stdin.isTTY && process.stdout.isTTY);

/** False for a pipe, and for terminals from before xterm's escape codes. */
export function hasFullScreen(): boolean {
  const isOld = /^(dumb|unknown|vt\d+)(-|$)/i.test(process.env.TERM ?? '');
  return isTerminal() && !isOld;
}
