import type { PanelView, RowView, View } from '@turnwright/engine/play-api';
import { headingsOf, isTableRow, runsOf, type TableRow } from '@turnwright/player';
import type { JSX } from 'preact';
import { directionOf } from '../direction';
import type { Player } from '../player';
import { Chart, Gauge } from './meters';
import { fitted, isLaidOut, styled } from './text';

function Table({ player, rows }: { player: Player; rows: TableRow[] }): JSX.Element {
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
          <tr style={{ color: player.palette.ink(color) }}>
            <th scope="row">{styled(label, styledLabel, player, 'live')}</th>
            {columns.map(({ text, styledText }) => (
              <td>{styled(text, styledText, player, 'live')}</td>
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
  const { text, label, drawing, image } = row;
  const { stage } = player.components;
  if (image && stage) return <stage.Illustration player={player} id={image} />;
  const isDrawn = Boolean(drawing) || isLaidOut(text);
  const style = { color: palette.ink(row.color), ...(isDrawn && fitted(text.split('\n'))) };
  const alternative = label ? ({ role: 'img', 'aria-label': label } as const) : { 'aria-hidden': label === '' };
  return (
    <p
      dir={directionOf(text, player.language.dir)}
      class={isDrawn ? `drawn ${drawing?.align ?? ''}` : undefined}
      style={style}
      {...(drawing && alternative)}
    >
      {styled(text, row.styledText, player, drawing ? 'none' : 'live')}
    </p>
  );
}

export function Panel({ player, panel }: { player: Player; panel: PanelView }): JSX.Element {
  return (
    <section class="card panel" data-panel={panel.id} lang={player.language.storyTag}>
      {panel.title && <h2>{styled(panel.title, panel.styledTitle, player)}</h2>}
      {runsOf(panel.rows).map((rows) => (
        <Rows player={player} rows={rows} />
      ))}
    </section>
  );
}

/** The id of the backdrop of the moment. */
export const backdropOf = (player: Player): string | undefined =>
  player.components.stage?.shownBeats(player).at(-1)?.backdrop;

export function Backdrop({ player }: { player: Player }): JSX.Element | null {
  const [{ stage }, id] = [player.components, backdropOf(player)];
  return stage && id ? <stage.Illustration class="backdrop" player={player} id={id} /> : null;
}

interface PanelsProps {
  player: Player;
  view: View;
  /** Whether the map is among them, having no room beside the story. */
  hasMap: boolean;
  /** Whether they scroll by themselves, which a keyboard must be able to do. */
  isScrolled?: boolean;
}

/** Every panel in full, at the side of the story or in a dialog. */
export function Panels({ player, view: { panels = [], picture }, hasMap, isScrolled }: PanelsProps): JSX.Element {
  const { map } = player.components;
  return (
    <div class="panels" tabIndex={isScrolled ? 0 : undefined}>
      {panels.map((panel) => (
        <Panel key={panel.id} player={player} panel={panel} />
      ))}
      {picture && hasMap && map && <map.MapView player={player} picture={picture} />}
      {picture && map && <map.Legend player={player} picture={picture} isTitled />}
    </div>
  );
}
