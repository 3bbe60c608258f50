import type { EndingView, PanelView, Picture, PromptView, RowView, View } from '@turnwright/engine';
import type { Words } from '@turnwright/engine/model/words/index';
import { forPlayer, wantedAnswer } from '@turnwright/player';
import type { Presenter } from './lines';

/** A gauge or a chart in words, since a screen reader makes nothing of bars. */
function rowText(row: RowView, words: Words): string {
  if (row.type === 'text') return row.drawing ? (row.label ?? row.text) : row.text;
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
    ...(prompt.question ? [prompt.question] : []),
    ...(choices ?? [words('typeAnswer', { wanted: wantedAnswer(prompt, words) })]),
  ].join('\n');
}

const RESULTS = { win: 'youWinPlainly', lose: 'youLose', neutral: 'theEnd' } as const;

function endingText({ result, score, title, scoreLabel, scoreText }: EndingView, words: Words): string {
  const scored = score === undefined ? '' : ` ${scoreLabel ?? words('score')}: ${scoreText ?? words.number(score)}.`;
  return `${title ? `${title}\n` : ''}${words(RESULTS[result])}${scored}`;
}

/** Plain lines for pipes and screen readers. `cue` follows each prompt, for someone who types. */
export function plainPresenter(words: Words, cue = ''): Presenter {
  return (view: View) => {
    const state = [
      ...(view.picture ? [pictureText(view.picture, words)] : []),
      ...(view.panels ?? []).map((panel) => panelText(panel, words)),
    ];
    const last = view.prompt ? promptText(view.prompt, words) : endingText(view.ending!, words);
    const paragraphs = view.error ? [forPlayer(view.error), last] : [...view.text, ...state, last];
    return `\n${paragraphs.filter(Boolean).join('\n\n')}\n${view.prompt ? cue : ''}`;
  };
}
