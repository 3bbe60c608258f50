import type { PanelView, RowView } from '@turnwright/engine/play-api';
import { headingsOf, isTableRow, runsOf, type TableRow } from '@turnwright/player';
import type { JSX } from 'preact';
import type { Player } from '../player';
import { Icon } from './controls';
import { Bar, Caption, Chart, Gauge, type Meter } from './meters';
import { fitted, isLaidOut, styled } from './text';

const MOST_AT_A_GLANCE = 4;

function Table({ player: { palette }, rows }: { player: Player; rows: TableRow[] }): JSX.Element {
  return (
    <table>
      <thead>
        <tr>
          <td />
          {headingsOf(rows[0]!).map((heading) => (heading ? <th scope="col">{heading}</th> : <td />))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ label, styledLabel, columns, color }) => (
          <tr style={{ color: palette.ink(color) }}>
            <th scope="row">{styled(label, styledLabel, palette)}</th>
            {columns.map(({ text, styledText }) => (
              <td>{styled(text, styledText, palette)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Rows({ player, rows }: { player: Player; rows: RowView[] }): JSX.Element {
  const { palette } = player;
  const row = rows[0]!;
  if (row.type === 'gauge') return <Gauge player={player} row={row} />;
  if (row.type === 'chart') return <Chart player={player} row={row} />;
  if (rows.every(isTableRow)) return <Table player={player} rows={rows} />;
  const { text, label, drawing } = row;
  const isDrawn = Boolean(drawing) || isLaidOut(text);
  const style = { color: palette.ink(row.color), ...(isDrawn && fitted(text.split('\n'))) };
  const alternative = label ? ({ role: 'img', 'aria-label': label } as const) : { 'aria-hidden': label === '' };
  return (
    <p class={isDrawn ? `drawn ${drawing?.align ?? ''}` : undefined} style={style} {...(drawing && alternative)}>
      {styled(text, row.styledText, palette)}
    </p>
  );
}

export function Panel({ player, panel }: { player: Player; panel: PanelView }): JSX.Element {
  return (
    <section class="card" lang={player.language.storyTag}>
      {panel.title && <h2>{styled(panel.title, panel.styledTitle, player.palette)}</h2>}
      {runsOf(panel.rows).map((rows) => (
        <Rows player={player} rows={rows} />
      ))}
    </section>
  );
}

/** What stays in sight of panels that are folded away: their meters, or else a line of each. It unfolds them. */
export function Glance({ player, panels }: { player: Player; panels: readonly PanelView[] }): JSX.Element {
  const meters = panels.flatMap(({ rows }) =>
    rows.filter((row): row is Meter => ['gauge', 'chart'].includes(row.type)),
  );
  const lines = panels.flatMap(({ title, rows }) => {
    const first = rows.find((row) => row.type === 'text' && !row.drawing && !row.columns && !isLaidOut(row.text));
    return first ? { ...first, label: title, styledLabel: undefined } : [];
  });
  const shown = (meters.length > 0 ? meters : (lines as Meter[])).slice(0, MOST_AT_A_GLANCE);
  const toggle = (): void => player.update(() => (player.showsPanels = !player.showsPanels));
  return (
    <button class="glance" aria-expanded={player.showsPanels} aria-controls="panels" onClick={toggle}>
      <span class={shown.length > 0 ? 'unseen' : undefined}>{player.words('panels')}</span>
      {shown.map((row) => (
        <span>
          <Caption player={player} row={row} />
          {row.type === 'gauge' && <Bar player={player} row={row} />}
        </span>
      ))}
      <Icon name="unfold" turn={player.showsPanels ? 180 : 0} />
    </button>
  );
}
