import { themeOf } from '@turnwright/engine/play-api';
import type { EndingView, Game, PanelView, Picture, PromptView, RowView, TextRun, View } from '@turnwright/engine';
import type { Words } from '@turnwright/engine/model/words/index';
import { beatsOf, forPlayer, wantedAnswer } from '@turnwright/player';
import { panelsByName, type Presenter } from './lines';
import { toldItems, withAddresses } from './telling';

const inWords = (text: string, runs?: readonly TextRun[]): string =>
  runs
    ? withAddresses(runs)
        .map((run) => run.text)
        .join('')
    : text;

/** A gauge or a chart in words, since a screen reader makes nothing of bars. */
function rowText(row: RowView, words: Words): string {
  if (row.type === 'text') return row.drawing ? (row.label ?? row.text) : inWords(row.text, row.styledText);
  const named = row.label ? `${row.label}: ${row.text}` : row.text;
  if (row.type === 'gauge') {
    const isNumber =
      !Number.isNaN(Number(row.text)) || (!Number.isInteger(row.value) && row.text === words.number(row.value));
    return isNumber ? words('gaugeOf', { value: named, n: row.max }) : named;
  }
  const { values } = row;
  if (values.length < 2) return named;
  const change = values.at(-1)! - values.at(-2)!;
  const trend = change === 0 ? words('unchanged') : words(change > 0 ? 'upBy' : 'downBy', { n: Math.abs(change) });
  const [low, high] = [words.number(Math.min(...values)), words.number(Math.max(...values))];
  return `${named} (${trend}; ${words('chartRange', { low, high })})`;
}

function panelText({ title, rows }: PanelView, words: Words): string {
  // A drawing without a label is only for the eye.
  const told = rows.filter((row) => !(row.type === 'text' && row.drawing && row.label === ''));
  return [`${title}:`, ...told.map((row) => `  ${rowText(row, words)}`)].join('\n');
}

function pictureText({ title, rows, legend, caption }: Picture, words: Words): string {
  const key = legend
    .filter(({ name }) => name)
    .map(({ symbol, name, description }) => `${symbol} ${name}${description ? ` (${description})` : ''}`);
  return [
    `${title}:`,
    ...rows,
    ...(key.length > 0 ? [`${words('legend')}: ${key.join(', ')}`] : []),
    ...(caption ? [caption] : []),
  ].join('\n');
}

function promptText(prompt: PromptView, words: Words): string {
  const choices = prompt.choices?.map(({ label, enabled, reason }, index) => {
    const refusal = enabled ? '' : ` (${reason ? words('notPossibleBecause', { reason }) : words('notPossibleNow')})`;
    return `  ${index + 1}. ${label}${refusal}`;
  });
  return [
    ...(prompt.question ? [inWords(prompt.question, prompt.styledQuestion)] : []),
    ...(choices ?? [words('typeAnswer', { wanted: wantedAnswer(prompt, words) })]),
  ].join('\n');
}

const RESULTS = { win: 'youWinPlainly', lose: 'youLose', neutral: 'theEnd' } as const;

function endingText(
  { result, score, title, scoreLabel, scoreText }: EndingView,
  words: Words,
  hidesVerdict: boolean,
): string {
  const scored = score === undefined ? '' : ` ${scoreLabel ?? words('score')}: ${scoreText ?? words.number(score)}.`;
  return `${title ? `${title}\n` : ''}${words(RESULTS[hidesVerdict ? 'neutral' : result])}${scored}`;
}

function storyText(view: View, game: Game): string[] {
  return beatsOf(view).flatMap(({ items }) => toldItems(items, game).map(({ runs }) => inWords('', runs)));
}

export interface PlainOptions {
  /** Follows each prompt, for someone who types. */
  cue?: string;
  /** Whether someone answers, and so can ask for a panel. */
  isLive?: boolean;
}

/** Plain lines for pipes and screen readers. They wait at no pause. An edit may replace the game that is `playing`. */
export function plainPresenter(playing: { readonly game: Game }, { cue = '', isLive }: PlainOptions = {}): Presenter {
  return (view) => {
    const { game } = playing;
    const { words } = game.language;
    const state = [
      ...(view.picture ? [pictureText(view.picture, words)] : []),
      ...(view.panels ?? []).map((panel) => panelText(panel, words)),
    ];
    const titles = isLive
      ? panelsByName(game)
          .map(({ title }) => title)
          .join(', ')
      : '';
    const last = view.prompt
      ? [promptText(view.prompt, words), ...(titles ? [words('typeTitle', { titles })] : [])].join('\n')
      : endingText(view.ending!, words, themeOf(game.pack).hide.includes('verdict'));
    const reply = view.opened ? panelText(view.opened, words) : view.error && forPlayer(view.error);
    const paragraphs = reply ? [reply, last] : [...storyText(view, game), ...state, last];
    return `\n${paragraphs.filter(Boolean).join('\n\n')}\n${view.prompt ? cue : ''}`;
  };
}
