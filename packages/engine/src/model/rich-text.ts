import { cleanText } from '../base/words';
import { isColor, THEME_COLORS } from './colors';
import type { TextRun } from './view';

/** Text as the player gets it: in their language, and with runs if any of it has a style. */
export interface RichText {
  readonly text: string;
  readonly runs?: TextRun[];
}

const STYLES = ['bold', 'italic', 'color', 'choice', 'url'] as const;

export const hasStyle = (run: TextRun): boolean => STYLES.some((style) => run[style]);

/** The only addresses that a link may lead to. Any other could run code in the page, or read the player's files. */
export const isWebAddress = (url: string): boolean => /^(https?:\/\/|mailto:)[^\s\p{C}]+$/iu.test(url);

export const runsOf = ({ text, runs }: RichText): TextRun[] => runs ?? [{ text }];

/** The words alone of what a prompt gives for a label or a reason. */
export const textOf = (given: string | RichText): string => (typeof given === 'string' ? given : given.text);

/** Joins runs into one text. Neighbours of one style become one run, and line breaks at the end are dropped. */
export function joinRuns(pieces: Iterable<TextRun>): RichText {
  const runs: TextRun[] = [];
  for (const piece of pieces) {
    const { text, bold, italic, color, choice, url } = piece;
    const last = runs.at(-1);
    if (last && STYLES.every((style) => last[style] === piece[style])) last.text += text;
    else if (text)
      runs.push({
        text,
        ...(bold && { bold }),
        ...(italic && { italic }),
        ...(color && { color }),
        ...(choice && { choice }),
        ...(url && { url }),
      });
  }
  for (let last = runs.at(-1); last?.text.endsWith('\n'); last = runs.at(-1))
    if ((last.text = last.text.slice(0, -1)) === '') runs.pop();
  const text = runs.map((run) => run.text).join('');
  return runs.some(hasStyle) ? { text, runs } : { text };
}

function soundRun({ color = '', url = '', ...run }: TextRun): TextRun {
  return {
    ...run,
    ...((isColor(color) || THEME_COLORS.includes(color)) && { color }),
    ...(isWebAddress(url) && { url }),
  };
}

/** For text from a save or a plugin. Runs that do not spell it are dropped, and so are unknown colours and addresses. */
export function soundText(given: RichText): RichText {
  const [text, styled] = [cleanText(given.text), joinRuns(given.runs?.map(soundRun) ?? [])];
  return styled.text === text ? styled : { text };
}
