import type { Picture } from './plugin';
import type { Result } from './scene';
import type { PlainValue } from './values';

/** A stretch of text in one style. A view has runs, under a key that starts with `styled`, only where some have a style. */
export interface TextRun {
  text: string;
  bold?: boolean;
  italic?: boolean;
  /** The name of one of the theme's colours, such as `good`, or a colour as panels have it. */
  color?: string;
  /** Makes it a link that takes the choice with this id, while the prompt has that and it is enabled. */
  choice?: string;
  /** Makes it a link to this `https`, `http` or `mailto` address. */
  url?: string;
}

export interface ChoiceView {
  id: string;
  label: string;
  styledLabel?: TextRun[];
  enabled: boolean;
  /** Why it is not enabled, where the content says. */
  reason?: string;
  styledReason?: TextRun[];
}

export interface PromptView {
  /** `choice`, `number`, `text`, or a plugin's own, such as `walk`. */
  type: string;
  scene: string;
  question?: string;
  styledQuestion?: TextRun[];
  /** There unless the type is `number` or `text`. */
  choices?: ChoiceView[];
  /** For text, these bound its length. */
  min?: number;
  max?: number;
  integer?: boolean;
}

export interface EndingView {
  id: string;
  result: Result;
  score?: number;
  title?: string;
  /** What the score is, and how it is written. */
  scoreLabel?: string;
  scoreText?: string;
}

interface RowStyles {
  styledText?: TextRun[];
  styledLabel?: TextRun[];
}

export interface CellView {
  heading: string;
  text: string;
  styledText?: TextRun[];
}

/** For a text row whose lines are never wrapped. Its `label`, if it has one, says in words what it shows. */
interface Drawing {
  align: 'left' | 'center';
}

export type RowView = RowStyles &
  /** With `label` and `columns` it can be drawn as a row of a table. */
  (
    | {
        type: 'text';
        text: string;
        color?: string;
        label?: string;
        columns?: CellView[];
        drawing?: Drawing;
        /** The id of an image to show in place of the row, which is then its `art` or its description. */
        image?: string;
      }
    | { type: 'gauge'; label: string; value: number; min: number; max: number; text: string; color?: string }
    | {
        type: 'chart';
        label: string;
        values: readonly number[];
        text: string;
        color?: string;
        min?: number;
        max?: number;
        height?: number;
      }
  );

export interface PanelView {
  id: string;
  title: string;
  styledTitle?: TextRun[];
  rows: RowView[];
}

/** The next line is spoken. In a view it begins with the `name`, a colon and a space. */
export interface Speech {
  type: 'speech';
  /** The id of one of the cast. */
  speaker: string;
  name: string;
  color?: string;
  /** The id of an image. */
  portrait?: string;
}

/** What a step asks of the stage. Images and sounds go by id; without one, a backdrop is cleared and music stopped. */
export type Cue =
  | Speech
  | { type: 'image' | 'sound'; id: string }
  | { type: 'backdrop' | 'music'; id?: string }
  /** In a view it has the backdrop and the music of the part that it ends. */
  | { type: 'pause'; backdrop?: string; music?: string };

/** `line` is the index in `text` of the line that the cue comes before, or the number of lines if it comes after all. */
export type CueView = Cue & { line: number };

export interface StageView {
  /** The ids of an image and a sound, as they are after the last pause. */
  backdrop?: string;
  music?: string;
  /** In order. Those of a backdrop or music tell of a change, and stand first in their part between pauses. */
  cues: CueView[];
}

/** What was shown since the last answer. */
export type Passage = Pick<View, 'text' | 'styled' | 'stage'>;

/** All that can be seen of a game at one moment, as plain JSON. It has either `prompt` or `ending`. */
export interface View {
  /** What was shown since the last answer. */
  text: string[];
  /** The runs of each item of `text`. */
  styled?: TextRun[][];
  /** Only in a pack with the stage. */
  stage?: StageView;
  variables: Record<string, PlainValue>;
  /** The state of every entry that has any, by kind and id. */
  entries: Record<string, Record<string, Record<string, PlainValue>>>;
  groups: Record<string, Record<string, PlainValue>[]>;
  /** The panels beside the story. */
  panels?: PanelView[];
  /** Those that the player opens from the menu. */
  menuPanels?: PanelView[];
  picture?: Picture;
  prompt?: PromptView;
  ending?: EndingView;
  /** Why the last answer was refused. */
  error?: string;
  styledError?: TextRun[];
}
