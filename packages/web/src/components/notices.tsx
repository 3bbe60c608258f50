import { forPlayer, type Session } from '@turnwright/player';
import type { JSX } from 'preact';
import type { Player } from '../player';
import { Icon } from './controls';

export function Notices({ player, session }: { player: Player; session: Session }): JSX.Element {
  const { notices } = player;
  const { isSaved, view } = session;
  return (
    <div role="status" class="notices">
      <span class="unseen">{player.announcement}</span>
      {notices.length > 0 && (
        <div>
          <p>
            {forPlayer(notices.join('\n'))}{' '}
            {!isSaved && !view.ending && (
              <button onClick={() => player.downloadSave()}>{player.words('download')}</button>
            )}
          </p>
          <button class="tool" aria-label={player.words('close')} onClick={() => player.dismissNotices()}>
            <Icon name="close" />
          </button>
        </div>
      )}
    </div>
  );
}
