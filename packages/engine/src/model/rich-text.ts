import { cleanText } from '../base/words';
import { isColor, THEME_COLORS } from './colors';
import type { TextRun } from './view';

/** Text as the player gets it: in their language, and with runs if any of it has a style. */
export interface RichText {
  readonly text: string;
  readonly runs?: TextRun[];
}

export const hasStyle = ({ bold, italic, color }: TextRun): boolean => Boolean(bold || italic || color);

export const runsOf = ({ text, runs }: RichText): TextRun[] => runs ?? [{ text }];

/** The words alone of what a prompt gives for a label or a reason. */
export const textOf = (given: string | RichText): string => (typeof given === 'string' ? given : given.text);

/** Joins runs into one text. Neighbours of one style become one run, and line breaks at the end are dropped. */
export function joinRuns(pieces: Iterable<TextRun>): RichText {
  const runs: TextRun[] = [];
  for (const { text, bold, italic, color } of pieces) {
    const last = runs.at(-1);
    if (last && last.bold === bold && last.italic === italic && last.color === color) last.text += text;
    else if (text) runs.push({ text, ...(bold && { bold }), ...(italic && { italic }), ...(color && { color }) });
  }
  for (let last = runs.at(-1); last?.text.endsWith('\n'); last = runs.at(-1))
    if ((last.text = last.text.slice(0, -1)) === '') runs.pop();
  const text = runs.map((run) => run.text).join('');
  return runs.some(hasStyle) ? { text, runs } : { text };
}

function soundRun({ color = '', ...run }: TextRun): TextRun {
  return isColor(color) || THEME_COLORS.includes(color) ? { ...run, color } : run;
}

/** For text from a save or a plugin. Runs that do not spell it are dropped, and so are unknown colours. */
export function soundText(given: RichText): RichText {
  const [text, styled] = [cleanText(given.text), joinRuns(given.runs?.map(soundRun) ?? [])];
  return styled.text === text ? styled : { text };
}
