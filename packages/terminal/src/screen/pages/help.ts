import type { Words } from '@turnwright/engine/model/words/index';
import type { Line } from '../canvas';
import { blank, paragraph } from '../styled';
import { widthOf } from '../text';
import type { Content } from './dialogs';

type Keys = (words: Words) => (readonly [keys: string, meaning: string])[];

const CHOOSING: Keys = (words) => [
  ['1-9', words('helpAnswer')],
  [words('pickKeys'), words('keysPick')],
];
const LEAVING: Keys = (words) => [
  ['q', words('helpLeave')],
  ['Ctrl-C', words('helpLeaveNow')],
  [words('mouse'), words('helpMouse')],
];
const PLAYING: Keys = (words) => [
  ['s, Ctrl-S', words('helpSave')],
  ['Tab', words('helpPanels')],
  ['Esc', words('helpMenu')],
  ...LEAVING(words),
];

export const MENU_KEYS: Keys = (words) => [...CHOOSING(words), ['Esc', words('helpBack')], ...LEAVING(words)];

export const STORY_KEYS: Keys = (words) => [
  ...CHOOSING(words),
  [words('pageKeys'), words('helpScroll')],
  ['u, Ctrl-Z', words('keysUndo')],
  ...PLAYING(words),
];

export const WALK_KEYS: Keys = (words) => [
  ['y k i  7 8 9', words('helpWalk')],
  ['h . l  4 5 6', words('helpWait')],
  ['b j n  1 2 3', ''],
  [words('travelKeys'), words('helpTravel')],
  ['u, Ctrl-Z', words('helpUndoMove')],
  ['[ ]', words('keysScroll')],
  ...PLAYING(words),
];

export const WATCH_KEYS: Keys = (words) => [
  ['r', words('helpRestart')],
  ['!', words('helpProblems')],
];

export const HELP_WIDTH = 74;
const KEYS_WIDTH = 15;

export function helpContent(keys: readonly Keys[], footer: string): Content {
  return (skin, width) => [
    ...keys
      .flatMap((some) => some(skin.words))
      .flatMap(([shown, meaning]) =>
        skin
          .wrap(meaning, width - KEYS_WIDTH)
          .map((line, index): Line => [
            [index === 0 ? skin.fit(shown, KEYS_WIDTH - 1) : '', skin.accent],
            blank(KEYS_WIDTH - (index === 0 ? widthOf(skin.fit(shown, KEYS_WIDTH - 1)) : 0), skin.text),
            [line, skin.text],
          ]),
      ),
    [],
    ...paragraph(skin, footer, width, skin.muted),
  ];
}
