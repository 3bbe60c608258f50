import type { EndingView, PanelView, Picture, PromptView, RowView, View } from '@turnwright/engine';
import type { Presenter } from './lines';

export const number = (value: number): string => value.toLocaleString('en-US', { maximumFractionDigits: 2 });

/** A gauge or a chart in words, since a screen reader makes nothing of bars. */
function rowText(row: RowView): string {
  if (row.type === 'text') return row.text;
  const named = row.label ? `${row.label}: ${row.text}` : row.text;
  if (row.type === 'gauge') return Number.isNaN(Number(row.text)) ? named : `${named} of ${number(row.max)}`;
  const { values } = row;
  if (values.length < 2) return named;
  const change = values.at(-1)! - values.at(-2)!;
  const trend = change === 0 ? 'unchanged' : `${change > 0 ? 'up' : 'down'} ${number(Math.abs(change))}`;
  return `${named} (${trend}; lowest ${number(Math.min(...values))}, highest ${number(Math.max(...values))})`;
}

function panelText({ title, rows }: PanelView): string {
  return [`${title}:`, ...rows.map((row) => `  ${rowText(row)}`)].join('\n');
}

function pictureText({ title, rows, legend, caption }: Picture): string {
  const key = legend.filter(({ name }) => name).map(({ symbol, name }) => `${symbol} ${name}`);
  return [
    `${title}:`,
    ...rows,
    ...(key.length > 0 ? [`Legend: ${key.join(', ')}`] : []),
    ...(caption ? [caption] : []),
  ].join('\n');
}

/** What an `ask` wants, such as "a whole number from 1 to 100". */
export function wantedAnswer({ type, min, max, integer }: PromptView): string {
  const [low, high] = [min, max].map((bound) => bound?.toLocaleString('en-US', { maximumFractionDigits: 10 }));
  const bounds = low && high ? `from ${low} to ${high}` : low ? `at least ${low}` : high ? `at most ${high}` : '';
  if (type === 'text') return bounds ? `text, ${bounds} character${(max ?? min) === 1 ? '' : 's'}` : 'text';
  return `a ${integer ? 'whole ' : ''}number${bounds && `, ${bounds}`}`;
}

function promptText(prompt: PromptView): string {
  const choices = prompt.choices?.map(({ label, enabled, reason }, index) => {
    const refusal = enabled ? '' : ` (not possible${reason ? `: ${reason}` : ' now'})`;
    return `  ${index + 1}. ${label}${refusal}`;
  });
  return [...(prompt.question ? [prompt.question] : []), ...(choices ?? [`Type ${wantedAnswer(prompt)}.`])].join('\n');
}

const RESULTS = { win: 'You win.', lose: 'You lose.', neutral: 'The end.' };

function endingText({ result, score }: EndingView): string {
  return `${RESULTS[result]}${score === undefined ? '' : ` Score: ${number(score)}.`}`;
}

/** Plain lines for pipes and screen readers. `cue` follows each prompt, for someone who types. */
export function plainPresenter(cue = ''): Presenter {
  return (view: View) => {
    const state = [...(view.picture ? [pictureText(view.picture)] : []), ...(view.panels ?? []).map(panelText)];
    const last = view.prompt ? promptText(view.prompt) : endingText(view.ending!);
    const paragraphs = view.error ? [view.error, last] : [...view.text, ...state, last];
    return `\n${paragraphs.filter(Boolean).join('\n\n')}\n${view.prompt ? cue : ''}`;
  };
}
