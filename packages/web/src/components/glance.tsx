import type { PanelView, RowView } from '@turnwright/engine/play-api';
import type { ComponentChild, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Player } from '../player';
import { Icon } from './controls';
import { useResize } from './measure';
import { Bar, Caption } from './meters';
import { isLaidOut, styled } from './text';

/** More rows of one panel than this could never fit. */
const MOST_ROWS = 16;

/** Whether a row can be told in a few words, as a table or a drawing cannot. */
function isBrief(row: RowView): boolean {
  if (row.type === 'text')
    return !row.image && !row.drawing && !row.columns && !isLaidOut(row.text) && row.text.trim() !== '';
  return row.type === 'gauge' || row.type === 'chart';
}

function briefly(player: Player, row: RowView): ComponentChild {
  if (row.type === 'gauge') return [<Caption player={player} row={row} />, <Bar player={player} row={row} />];
  if (row.type === 'chart') return <Caption player={player} row={row} />;
  return <span style={{ color: player.palette.ink(row.color) }}>{styled(row.text, row.styledText, player)}</span>;
}

/** A row as it reads, with its panel. A chart's past grows unasked, and an image is in sight as the thumbnail. */
const keyOf = ({ id }: PanelView, row: RowView): string =>
  row.type === 'text' && row.image ? '' : JSON.stringify([id, { ...row, values: undefined }]);
const keysOf = (panels: readonly PanelView[]): string[] => [
  '',
  ...panels.flatMap((panel) => panel.rows.map((row) => keyOf(panel, row))),
];

/** Sets the rows closer if they do not fit, and then keeps those that do: what has just changed, and then each panel's first. */
function fit(summaries: HTMLElement): void {
  const fits = (): boolean => summaries.scrollHeight <= summaries.clientHeight + 2;
  const rows = [...summaries.querySelectorAll<HTMLElement>('[data-rank]')];
  for (const row of rows) row.hidden = false;
  summaries.classList.remove('close');
  summaries.classList.toggle('close', !fits());
  if (fits()) return;
  for (const row of rows) row.hidden = true;
  for (const row of rows.sort((one, other) => Number(one.dataset.rank) - Number(other.dataset.rank))) {
    row.hidden = false;
    row.hidden = !fits();
  }
}

interface Props {
  player: Player;
  panels: readonly PanelView[];
  /** A small picture for what is folded away. */
  thumbnail?: ComponentChild;
}

/** What stays in sight of panels that are folded away: each title, and as many of its rows as fit. It unfolds them. */
export function Glance({ player, panels, thumbnail }: Props): JSX.Element {
  const summaries = useRef<HTMLSpanElement>(null);
  const isOpen = player.dialogs.some(({ is }) => is === 'panels');
  // What the player has had in sight: a row that is not among these is news.
  const seen = useRef(new Set(keysOf(panels)));
  const wasSeen = seen.current;

  const refit = (): void => {
    fit(summaries.current!);
    const shown = new Set(
      [...summaries.current!.querySelectorAll<HTMLElement>('[data-row]:not([hidden])')].map(
        ({ dataset }) => dataset.row,
      ),
    );
    seen.current = new Set(keysOf(panels).filter((key) => isOpen || shown.has(key) || seen.current.has(key)));
    panels.forEach((panel, index) => {
      const hasNews = panel.rows.some((row) => !seen.current.has(keyOf(panel, row)));
      summaries.current!.children[index]!.toggleAttribute('data-changed', hasNews);
    });
  };
  useLayoutEffect(refit, [player.session!.view, isOpen]);
  useResize([summaries], refit);

  return (
    <button class="glance" aria-haspopup="dialog" onClick={() => player.open({ is: 'panels' })}>
      <span class={panels.length > 0 ? 'unseen' : undefined}>{player.words('panels')}</span>
      {thumbnail}
      <span class="summaries" ref={summaries} lang={player.language.storyTag}>
        {panels.map((panel) => (
          <span class="summary" key={panel.id}>
            <b>{panel.title}</b>{' '}
            {panel.rows
              .filter(isBrief)
              .slice(0, MOST_ROWS)
              .map((row, index) => {
                const key = keyOf(panel, row);
                const rank = index + (wasSeen.has(key) ? MOST_ROWS : 0);
                return [
                  <span data-type={row.type} data-row={key} data-rank={rank}>
                    {briefly(player, row)}
                  </span>,
                  ' ',
                ];
              })}
          </span>
        ))}
      </span>
      <Icon name="unfold" />
    </button>
  );
}
