import type { Game, PromptView, TextRun, View } from '@turnwright/engine/play-api';

/** What one answer brought. It never changes, so a screen may keep its layout. */
export interface Passage {
  readonly turn: number;
  /** The label of the choice that led here, or what was typed. The moves of a walk have none. */
  readonly answer?: string;
  readonly styledAnswer?: TextRun[];
  /** The question that a typed answer replied to, without which it would mean little. */
  readonly asked?: string;
  readonly text: readonly string[];
  readonly styled?: View['styled'];
  readonly stage?: View['stage'];
  /** The question that it ends with. */
  readonly question?: string;
  readonly styledQuestion?: TextRun[];
}

type Echo = Pick<Passage, 'answer' | 'styledAnswer' | 'asked'>;

const MOST_PASSAGES = 1000;

/** How the log shows an answer that was accepted. */
export function echoOf({ type, choices, question }: PromptView, input: string): Echo {
  const given = input.trim();
  if (!choices) return { answer: given, asked: question };
  if (type === 'walk') return {};
  const named = choices.find(({ id, enabled }) => enabled && id.toLowerCase() === given.toLowerCase());
  const choice = /^\d+$/.test(given) ? choices[Number(given) - 1] : named;
  return { answer: choice?.label, styledAnswer: choice?.styledLabel };
}

/** The log up to where the game stands. A turn that is already there, as after an undo, keeps its answer. */
export function logUpTo(log: readonly Passage[], game: Game, echo?: Echo): Passage[] {
  const { turns } = game;
  const { text, styled, stage, prompt } = game.view();
  const { question, styledQuestion } = prompt ?? {};
  const found = log.findLastIndex(({ turn }) => turn < turns) + 1;
  const { answer, styledAnswer, asked } = echo ?? (log[found]?.turn === turns ? log[found] : {});
  const passages = log.slice(Math.max(0, found + 1 - MOST_PASSAGES), found);
  passages.push({ turn: turns, answer, styledAnswer, asked, text, styled, stage, question, styledQuestion });
  return passages;
}
