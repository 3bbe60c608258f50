import type { Dialog } from '@turnwright/player';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { dialogActions, menuActions } from '../actions';
import { Choices, focusWithin, Icon, LanguageSwitch } from '../components/controls';
import { Panel } from '../components/panels';
import type { Player } from '../player';
import { Help } from './help';
import { Problem } from './problem';
import { SaveAs, Saves } from './saves';

function Menu({ player }: { player: Player }): JSX.Element {
  return (
    <>
      <Choices actions={menuActions(player)} />
      <LanguageSwitch player={player} />
    </>
  );
}

function contentOf(dialog: Dialog, player: Player): [title: string, body: ComponentChildren] {
  const { words } = player;
  if (dialog.is === 'problem') return [dialog.title, <Problem player={player} dialog={dialog} />];
  if (dialog.is === 'confirm')
    return [dialog.title, [<p>{dialog.text}</p>, <Choices actions={dialogActions(player, dialog)} />]];
  if (dialog.is === 'panel') {
    const panel = player.panelsToOpen.find(({ id }) => id === dialog.id);
    return [panel?.title ?? '', panel && <Panel player={player} panel={panel} />];
  }
  const [title, Body] = (
    {
      menu: ['menu', Menu],
      help: ['help', Help],
      save: ['saveUnderName', SaveAs],
      saves: ['savedGames', Saves],
    } as const
  )[dialog.is];
  return [words(title), <Body player={player} />];
}

/** One element shows each dialog in turn, so that the browser gives the focus back when the last has closed. */
export function Dialogs({ player }: { player: Player }): JSX.Element {
  const dialog = player.dialogs.at(-1);
  const box = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = box.current!;
    if (dialog && !element.open) element.showModal();
    element.scrollTop = 0;
    if (dialog) return focusWithin(element, true);
    if (!element.open) return;
    element.close();
    // What had the focus may have gone meanwhile.
    if (!document.activeElement?.closest('header, main, aside')) focusWithin(document.querySelector('main'), true);
  }, [dialog]);
  const [title, body] = dialog ? contentOf(dialog, player) : [];
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape') return;
    event.preventDefault();
    event.stopPropagation();
    player.close();
  };
  return (
    <dialog
      ref={box}
      aria-labelledby={dialog && 'dialog-title'}
      onKeyDown={onKeyDown}
      onCancel={({ target }) => target === box.current && player.closeAll()}
      onMouseDown={({ target }) => target === box.current && player.close()}
    >
      {dialog && (
        <div key={dialog}>
          <h2 id="dialog-title">{title}</h2>
          <button class="close" aria-label={player.words('close')} onClick={() => player.close()}>
            <Icon name="close" />
          </button>
          {body}
        </div>
      )}
    </dialog>
  );
}
