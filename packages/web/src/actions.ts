// The page's numbered lists, as data: the components draw them, and the keys take from them.
import type { ChoiceView } from '@turnwright/engine/play-api';
import {
  confirmationActions,
  copyAction,
  latestOf,
  linkedChoices,
  listSaves,
  progressInWords,
  type Action,
  type Dialog,
} from '@turnwright/player';
import type { Player } from './player';

const present = (actions: readonly (Action | false | undefined)[]): Action[] =>
  actions.filter((action): action is Action => Boolean(action));

export function titleActions(player: Player): Action[] {
  const { words } = player;
  const latest = latestOf(listSaves(player.store, player.pack));
  const copying = copyAction(player);
  return present([
    { label: words('newGame'), isDefault: !latest, run: () => player.start() },
    latest && {
      label: words('continue'),
      note: progressInWords(latest, words, player.hides('turns')),
      isDefault: true,
      run: () => player.resume(latest),
    },
    copying?.isPressing && copying,
  ]);
}

/** The choices of the open prompt, but for those that a link in the story takes. */
export function listedChoices(player: Player): (ChoiceView & Action)[] {
  const { view } = player.session!;
  const linked = linkedChoices(view);
  const actions = player.choiceActions;
  return (view.prompt?.choices ?? [])
    .map((choice, index) => ({ ...choice, ...actions[index]! }))
    .filter(({ id }) => !linked.has(id));
}

export function endingActions(player: Player): Action[] {
  return [
    { label: player.words('playAgain'), run: () => player.start() },
    { label: player.words('toTitle'), run: () => player.leave() },
  ];
}

export function menuActions(player: Player): Action[] {
  const { words } = player;
  const isOver = Boolean(player.session?.view.ending);
  return present([
    { label: words('backToGame'), run: () => player.close() },
    ...player.panelActions,
    !isOver && { label: words('saveUnderName'), run: () => player.open({ is: 'save' }) },
    !isOver && { label: words('download'), run: () => player.downloadSave() },
    { label: words('savedGames'), run: () => player.open({ is: 'saves' }) },
    { label: words('help'), run: () => player.open({ is: 'help' }) },
    { label: words('toTitle'), run: () => player.leave() },
  ]);
}

export function dialogActions(player: Player, dialog: Dialog): Action[] {
  const { words, pack, session } = player;
  if (dialog.is === 'menu') return menuActions(player);
  if (dialog.is === 'confirm') return confirmationActions(dialog, words, () => player.close());
  if (dialog.is !== 'problem') return [];
  return present([
    { label: words('back'), run: () => player.close() },
    dialog.isInPlay && {
      label: words('downloadRecording'),
      run: () => player.download(`${pack.id}-fault.json`, session!.recording()),
    },
  ]);
}

/** The list that digits and Enter take from now. */
export function actionsOnShow(player: Player): Action[] {
  const { session, dialogs } = player;
  if (dialogs.length > 0) return dialogActions(player, dialogs.at(-1)!);
  if (!session) return titleActions(player);
  if (player.isPaused) return player.choiceActions;
  if (session.view.ending) return endingActions(player);
  return player.isWalking ? [] : listedChoices(player);
}
