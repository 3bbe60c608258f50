import type { Picture } from './plugin';
import type { Result } from './scene';
import type { PlainValue } from './values';

export interface ChoiceView {
  id: string;
  label: string;
  enabled: boolean;
  /** Why it is not enabled, where the content says. */
  reason?: string;
}

export interface PromptView {
  /** `choice`, `number`, `text`, or a plugin's own, such as `walk`. */
  type: string;
  scene: string;
  question?: string;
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
}

export type RowView =
  /** With `label` and `columns` it can be drawn as a row of a table. */
  | { type: 'text'; text: string; color?: string; label?: string; columns?: { heading: string; text: string }[] }
  | { type: 'gauge'; label: string; value: number; min: number; max: number; text: string; color?: string }
  | { type: 'chart'; label: string; values: readonly number[]; text: string; color?: string };

export interface PanelView {
  id: string;
  title: string;
  rows: RowView[];
}

/** All that can be seen of a game at one moment, as plain JSON. It has either `prompt` or `ending`. */
export interface View {
  /** What was shown since the last answer. */
  text: string[];
  variables: Record<string, PlainValue>;
  /** The state of every entry that has any, by kind and id. */
  entries: Record<string, Record<string, Record<string, PlainValue>>>;
  groups: Record<string, Record<string, PlainValue>[]>;
  panels?: PanelView[];
  picture?: Picture;
  prompt?: PromptView;
  ending?: EndingView;
  /** Why the last answer was refused. */
  error?: string;
}
