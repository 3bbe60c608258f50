import type { Pack } from '@turnwright/engine';
import type { Words } from '@turnwright/engine/model/words/index';
import { forget, hasRemembered } from '@turnwright/player';
import type { App } from '../app';
import { confirm, noticeContent, Reader, type Action } from './dialogs';

/** The way to forget a pack's remembered values, if it has any. In a game, `restart` follows, or its end would bring them back. */
export function forgetActions(app: App, pack: Pack, words: Words, restart?: () => void): Action[] {
  const label = words('forget');
  const run = (): void => {
    if (forget(app.store, pack)) restart?.();
    else app.open(new Reader(app, label, noticeContent({ message: words('notForgotten'), help: app.store.folder })));
  };
  const ask = (): void =>
    confirm(app, label, words('forgetWarning'), words(restart ? 'forgetAndRestart' : 'forgetThem'), run);
  return hasRemembered(app.store, pack) ? [{ label, run: ask }] : [];
}
