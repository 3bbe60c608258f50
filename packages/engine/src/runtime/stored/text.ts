import { cleanText } from '../../base/words';
import { isColor, THEME_COLORS } from '../../model/colors';
import { joinRuns } from '../../model/presenter';
import type { TextRun } from '../../model/view';
import type { Save } from './formats';

function soundRun({ color = '', ...run }: TextRun): TextRun {
  return isColor(color) || THEME_COLORS.includes(color) ? { ...run, color } : run;
}

/** The text of a save, and the runs of each item that has a style. Runs that do not spell their text are dropped. */
export function restoreText(save: Save): { text: string[]; styles: (TextRun[] | undefined)[] } {
  const text = save.text.map(cleanText);
  const styles = text.map((line, index) => {
    const shown = joinRuns(save.styled?.[index]?.map(soundRun) ?? []);
    return shown.text === line ? shown.runs : undefined;
  });
  return { text, styles: styles.some(Boolean) ? styles : [] };
}
