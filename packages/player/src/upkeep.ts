// What a player can do about the things that are kept for a pack, each after a question.
import type { Words } from '@turnwright/engine/model/words/index';
import type { Pack } from '@turnwright/engine/play-api';
import type { Action } from './dialogs';
import { copyEarlierVersion, earlierVersion, hasProgress, type EarlierVersion } from './earlier-version';
import { forget, hasRemembered } from './remembered';
import type { ScreenState } from './screen-state';
import type { Session } from './session';
import type { Store } from './store';
import { whenInWords } from './wording';

/** What upkeep needs of a controller. */
interface Upkept extends ScreenState {
  readonly store: Store;
  readonly pack: Pack;
  readonly words: Words;
  readonly title: string;
  readonly session: Session | undefined;
  start(): void;
}

/** A game in play starts again, or its end would bring the values back. */
function askToForget(controller: Upkept): void {
  const { words, store, pack, session } = controller;
  const run = (): void => {
    if (!forget(store, pack)) controller.notify(words('notForgotten'));
    else if (session) controller.start();
    else controller.update();
  };
  const yes = words(session ? 'forgetAndRestart' : 'forgetThem');
  controller.confirm({ title: words('forget'), text: words('forgetWarning'), yes, run });
}

function askToCopy(controller: Upkept, earlier: EarlierVersion): void {
  const { words, store, pack, session } = controller;
  const run = (): void => {
    try {
      copyEarlierVersion(store, pack, earlier);
    } catch (error) {
      const message = words('notCopied', { reason: (error as Error).message });
      return controller.open({ is: 'problem', title: words('copyEarlier'), advice: message });
    }
    // A game that has only been opened should begin from what has now been remembered.
    if (session?.game.turns === 0 && session.labels.began) controller.start();
    controller.notify(words('copied'));
  };
  const text = words('earlierFound', {
    title: earlier.saves[0]?.title ?? controller.title,
    when: whenInWords(earlier.time, words),
  });
  controller.confirm({ title: words('copyEarlier'), text, yes: words('copyThem'), run });
}

/** `isPressing` says that the player has nothing of this version, so that a screen should put the offer forward. */
export function copyAction(controller: Upkept): (Action & { isPressing: boolean }) | undefined {
  const { store, pack, words } = controller;
  const earlier = earlierVersion(store, pack);
  const run = (): void => askToCopy(controller, earlier!);
  return earlier && { label: words('copyEarlier'), isPressing: !hasProgress(store, pack), run };
}

/** For a title screen or a menu. */
export function upkeepActions(controller: Upkept): Action[] {
  const { store, pack, words } = controller;
  const forgetting = hasRemembered(store, pack) ? [{ label: words('forget'), run: () => askToForget(controller) }] : [];
  return [...forgetting, ...[copyAction(controller)].filter((action) => action !== undefined)];
}
