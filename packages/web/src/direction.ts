const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/gu;

/**
 * The way that a line runs. A browser goes by its first letter, which may be that of a typed name. In a right-to-left
 * language only an untranslated line runs the other way; elsewhere most of its letters decide.
 */
export function directionOf(line: string, languageDirection: string): 'ltr' | 'rtl' | undefined {
  const letters = line.replace(/\P{L}/gu, '');
  if (!letters) return undefined;
  const others = letters.replace(RIGHT_TO_LEFT, '').length;
  return others < (languageDirection === 'rtl' ? letters.length : letters.length / 2) ? 'rtl' : 'ltr';
}
