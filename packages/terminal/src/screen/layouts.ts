import type { Words } from '@turnwright/engine/model/words/index';

const QWERTY = "qwertyuiop[]asdfghjkl;'zxcvbnm,.";

/** What the same keys type on layouts without Latin letters. A space is a key that has no letter of its own. */
const LAYOUTS = {
  russian: 'йцукенгшщзхъфывапролджэячсмитьбю',
  ukrainian: 'йцукенгшщзхїфівапролджєячсмитьбю',
  greek: '  ερτυθιοπ  ασδφγηξκλ  ζχψωβνμ  ',
  hebrew: '  קראטוןםפ  שדגכעיחלךף זסבהנמצתץ',
  arabic: 'ضصثقفغعهخحجدشسيبلاتنمكطئءؤر ىةوز',
};

/** What the row of digits types without Shift on a French layout, from 0. */
const FRENCH_DIGITS = 'à&é"\'(-è_ç';

/** The key that types a character, as a US layout names it, so that commands work without a change of layout. */
export function keyNameOf(character: string): string {
  // An input method for Chinese or Japanese types letters and digits in their full-width forms.
  if (/[\uff01-\uff5e]/.test(character)) return character.normalize('NFKC');
  if (character < '\u0370') return character;
  const lower = character.toLowerCase();
  const layout = Object.values(LAYOUTS).find((letters) => letters.includes(lower));
  const key = layout ? QWERTY[layout.indexOf(lower)]! : character;
  return layout && lower !== character ? key.toUpperCase() : key;
}

/** Other layouts have the French signs elsewhere, so those get a hint and are never taken for an answer. */
export function layoutHint(name: string, words: Words): string | undefined {
  if (name.length === 1 && FRENCH_DIGITS.includes(name)) return words('holdShift', { n: FRENCH_DIGITS.indexOf(name) });
  return /^(?!\p{sc=Latin})[\p{L}\p{M}]$/u.test(name) ? words('useLatinKeys') : undefined;
}
