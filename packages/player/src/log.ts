import { Game, type PromptView, type TextRun, type View } from '@turnwright/engine/play-api';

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
/** Playing more again would keep the player waiting. */
export const MOST_REPLAYED = 2_000;

/** How the log shows an answer that was accepted. */
export function echoOf({ type, choices, question }: PromptView, input: string): Echo {
  const given = input.trim();
  if (!choices) return { answer: given, asked: question };
  if (type === 'walk') return {};
  const named = choices.find(({ id, enabled }) => enabled && id.toLowerCase() === given.toLowerCase());
  const choice = /^\d+$/.test(given) ? choices[Number(given) - 1] : named;
  return { answer: choice?.label, styledAnswer: choice?.styledLabel };
}

function passageOf(game: Game, { answer, styledAnswer, asked }: Echo = {}): Passage {
  const { text, styled, stage, prompt } = game.view();
  const { question, styledQuestion } = prompt ?? {};
  return { turn: game.turns, answer, styledAnswer, asked, text, styled, stage, question, styledQuestion };
}

/** The log up to where the game stands. A turn that is already there, as after an undo, keeps its answer. */
export function logUpTo(log: readonly Passage[], game: Game, echo?: Echo): Passage[] {
  const { turns } = game;
  const found = log.findLastIndex(({ turn }) => turn < turns) + 1;
  const passages = log.slice(Math.max(0, found + 1 - MOST_PASSAGES), found);
  passages.push(passageOf(game, echo ?? (log[found]?.turn === turns ? log[found] : undefined)));
  return passages;
}

/** The log in the game's present language and wording, by playing its answers again. What came with its save stays. */
export function retold(log: readonly Passage[], game: Game): Passage[] {
  const recording = game.recording();
  if (recording.answers.length > MOST_REPLAYED) return logUpTo(log, game);
  const typed = new Map(log.map(({ turn, answer }) => [turn, answer]));
  const again = Game.begin(game.pack, recording, { language: game.language });
  const passages = logUpTo(log, again);
  for (const answer of recording.answers) {
    const prompt = again.view().prompt!;
    again.answer(answer);
    passages.push(passageOf(again, echoOf(prompt, (!prompt.choices && typed.get(again.turns)) || answer)));
  }
  return logUpTo(passages, game);
}
