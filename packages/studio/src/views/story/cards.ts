// The part of a story that is on show, as plain data, and the room that it takes. The worker and the page share this.
import type { Shape } from '@turnwright/playtest/story-map/chart';
import type { Point } from '@turnwright/playtest/story-map/layout';
import type { Location, Subject } from '../../subject';

export interface Mark {
  is: 'error' | 'warning' | 'deadEnd' | 'unreached';
  message: string;
  help?: string;
}

/** Somewhere that an arrow leads to, or comes from. It need not be on show. */
export interface Lead {
  key: string;
  title: string;
  notes: string;
}

/** A choice, another answer to a prompt, or the way on from a scene that asks nothing. */
export interface Row {
  /** The id of its answer, or `THEN`. */
  id: string;
  label: string;
  /** Its `when` and the like. */
  condition: string;
  at?: Location;
  /** Whether the map can set its exit, and whether it has one of its own. */
  canLead: boolean;
  hasExit: boolean;
  /** Whether it puts the same prompt again, and whether it may go on with whatever scene is waiting. */
  repeats: boolean;
  finishes: boolean;
  leads: Lead[];
  marks: Mark[];
}

export const THEN = '';
export const START_KEY = 'note start';

/** A file, or a scene with the scenes inside it. */
export interface Group {
  key: string;
  title: string;
}

export interface Card {
  /** That of its box in the chart, or of the group that is folded into it. */
  key: string;
  shape: Shape | 'folded';
  title: string;
  /** The start of its text. Of a folded group, how much it holds. */
  text: string;
  subject?: Subject;
  isOwn: boolean;
  canTakeChoice: boolean;
  rows: Row[];
  /** The choices that it has besides. */
  moreRows: number;
  marks: Mark[];
  /** Those that it is in, the outermost first. */
  groups: Group[];
  /** The first few places that lead to it. */
  sources: Lead[];
  /** How many of its neighbours are beyond what is on show. */
  beyond: number;
}

/** All the ways from one card to another. */
export interface Link {
  from: string;
  to: string;
  /** Where they leave: by the index of a row, or -1 for the card as a whole. */
  exits: { row: number; isUncertain: boolean }[];
  label: string;
}

export interface Size {
  width: number;
  height: number;
}

/** By its top left corner. */
export type Area = Point & Size;

/** All that a layout depends on. */
export interface Plan {
  /** `frames` are the keys of those round it, the outermost first. */
  cards: (Size & { key: string; rowsTop: number; frames: string[] })[];
  links: Link[];
}

/** In CSS pixels. A card is never measured, so its style sheet gets these. */
export const HEAD_HEIGHT = 30;
export const TEXT_HEIGHT = 38;
export const ROW_HEIGHT = 26;

export const isEnding = ({ shape }: Pick<Card, 'shape'>): boolean => ['win', 'lose', 'neutral'].includes(shape);

export function sizeOf(card: Card): Size & { rowsTop: number } {
  const { shape, title, text, rows, moreRows } = card;
  if (shape === 'note') return { width: 30 + title.length * 7.5, height: HEAD_HEIGHT, rowsTop: 0 };
  if (shape !== 'scene' && shape !== 'prompt') return { width: isEnding(card) ? 150 : 180, height: 52, rowsTop: 0 };
  const rowsTop = HEAD_HEIGHT + (text ? TEXT_HEIGHT : 0);
  return { width: 216, height: rowsTop + (rows.length + Math.sign(moreRows)) * ROW_HEIGHT, rowsTop };
}

export const idOf = (key: string): string => key.slice(key.indexOf(' ') + 1);
export const sortOf = (key: string): string => key.slice(0, key.indexOf(' '));
export const choiceKey = (scene: string, answer: string): string => `choice ${scene}/${answer}`;
