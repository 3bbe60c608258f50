import { cleanText } from '@turnwright/engine/base/words';
import type { Answer } from '@turnwright/engine/model/flow';

/** `prompt` is a scene that asks something, and `note` a place that is no scene, such as the start. */
export type Shape = 'scene' | 'prompt' | 'deck' | 'note' | 'win' | 'lose' | 'neutral';

export interface Box {
  /** What it stands for: `scene`, `ending`, `deck` or `note`, a space, and the id. */
  readonly key: string;
  /** Letters, digits and `_`, after a prefix that keeps it from being a keyword. */
  readonly name: string;
  readonly label: string;
  readonly shape: Shape;
  /** The room that it needs in a layout, if that is more than its label does. */
  readonly size?: { readonly width: number; readonly height: number };
}

/** One exit along an arrow. */
export interface Way {
  readonly answer?: Answer;
  /** What it takes besides that answer, and what else it does: `if gold > 3`, `25%`, `clear`. */
  readonly notes: readonly string[];
  readonly isUncertain: boolean;
}

export interface Arrow {
  readonly from: Box;
  readonly to: Box;
  readonly ways: Way[];
  /** The words of each of its ways. */
  readonly labels: Set<string>;
  /** Whether each of those ways depends on a condition or on chance. */
  dashed: boolean;
}

/** A scene together with the scenes that it holds, or else the whole chart. */
export interface Frame {
  readonly name: string;
  readonly label: string;
  readonly boxes: Box[];
  readonly frames: Frame[];
}

export interface Chart {
  readonly root: Frame;
  readonly arrows: readonly Arrow[];
}

export const FILLS: Readonly<Record<Shape, string>> = {
  scene: '#f4f4f4',
  prompt: '#dcebfa',
  deck: '#fdf0c9',
  note: '#ffffff',
  win: '#c9ecc9',
  lose: '#f7cfcf',
  neutral: '#e3dcf2',
};

const LONGEST_LABEL = 200;

/** Text from content as one line, without what XML cannot hold or what would turn the text around it. */
export function oneLine(text: string): string {
  const line = cleanText(text)
    .replace(/[\p{Surrogate}\p{Noncharacter_Code_Point}\u202a-\u202e\u2066-\u2069]/gu, '\ufffd')
    .replace(/\s+/g, ' ')
    .trim();
  const characters = [...line];
  return characters.length > LONGEST_LABEL ? `${characters.slice(0, LONGEST_LABEL - 3).join('')}...` : line;
}

const LINE = /(?=\S)(?:.{1,40}(?= |$)|\S+)/gu;

/** Conditions that do not fit beside their choice begin a line of their own. */
function wrapped(text: string, bullet: string): string[] {
  const parts = text.length > 40 ? text.split(/ (?=\[[^[]*$)/) : [text];
  return parts.flatMap((part) => part.match(LINE) ?? []).map((line, index) => (index === 0 ? bullet + line : line));
}

/** An arrow's words in lines, for the formats that do not wrap a label themselves. */
export function labelLines({ labels }: Arrow): string[] {
  return [...labels].flatMap((text) => wrapped(text, labels.size > 1 ? '• ' : ''));
}
