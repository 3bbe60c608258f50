import type { Player } from './player';

const OVER_GAME = 'dialog';

/**
 * Lets the browser's Back close the dialogs, by an entry in its history. The entry stays when a dialog is closed in
 * another way, since taking it out could race with the next dialog, so Back then passes through it.
 */
export function closeDialogsOnBack(player: Player): void {
  let isOnEntry = history.state === OVER_GAME;
  player.subscribe(() => {
    if (isOnEntry || player.dialogs.length === 0) return;
    // Going back to a seed in the address would begin its game again.
    history.replaceState(null, '', location.href.split('#')[0]);
    history.pushState(OVER_GAME, '');
    isOnEntry = true;
  });
  addEventListener('popstate', () => {
    const hasLeftEntry = isOnEntry && !location.hash;
    isOnEntry = history.state === OVER_GAME;
    if (!hasLeftEntry || isOnEntry) return;
    if (player.dialogs.length > 0) player.closeAll();
    else history.back();
  });
}
