import type { Line } from '../canvas';
import { paragraph } from '../widgets/chrome';
import type { Content } from './dialogs';

type Keys = readonly (readonly [keys: string, meaning: string])[];

const CHOOSING: Keys = [
  ['1-9', 'Answer. With more than nine choices, add Enter.'],
  ['Up Down Enter', 'Move among the choices, and take one.'],
];
const LEAVING: Keys = [
  ['q', 'Leave.'],
  ['Ctrl-C', 'Leave at once.'],
  ['Mouse', 'Click a choice or a key below; the wheel scrolls.'],
];
const PLAYING: Keys = [
  ['s, Ctrl-S', 'Save under a name. Every prompt is also autosaved.'],
  ['Tab', 'Show every panel in full.'],
  ['Esc', 'A menu of all this, also while you are typing.'],
  ...LEAVING,
];

export const MENU_KEYS: Keys = [...CHOOSING, ['Esc', 'Go back.'], ...LEAVING];

export const STORY_KEYS: Keys = [
  ...CHOOSING,
  ['PgUp PgDn', 'Scroll the story; so do [ and ]. Space reads on.'],
  ['u, Ctrl-Z', 'Undo the last answer. The dice go back too.'],
  ...PLAYING,
];

export const WALK_KEYS: Keys = [
  ['y k i  7 8 9', 'Walk with the arrows, the number pad or these letters.'],
  ['h . l  4 5 6', 'The middle key waits, and so does Space.'],
  ['b j n  1 2 3', ''],
  ['t, click', 'Travel to a cell. It stops at danger, and at anything new.'],
  ['u, Ctrl-Z', 'Undo the last move. The dice go back too.'],
  ['[ ]', 'Scroll the story.'],
  ...PLAYING,
];

export const WATCH_KEYS: Keys = [
  ['r', 'Start again, with the same seed.'],
  ['!', 'Show all the problems in the files.'],
];

export const HELP_WIDTH = 74;
const KEYS_WIDTH = 15;

export function helpContent(keys: Keys, footer: string): Content {
  return (skin, width) => [
    ...keys.flatMap(([shown, meaning]) =>
      skin.wrap(meaning, width - KEYS_WIDTH).map((line, index): Line => [
        [(index === 0 ? shown : '').padEnd(KEYS_WIDTH), skin.accent],
        [line, skin.text],
      ]),
    ),
    [],
    ...paragraph(skin, footer, width, skin.muted),
  ];
}
