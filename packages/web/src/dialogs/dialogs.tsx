import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Choices, focusWithin, Icon, LanguageSwitch } from '../components/controls';
import type { Dialog, Player } from '../player';
import { Help } from './help';
import { Problem } from './problem';
import { SaveAs, Saves } from './saves';

function Menu({ player }: { player: Player }): JSX.Element {
  const { words } = player;
  const isOver = Boolean(player.session?.view.ending);
  return (
    <>
      <Choices
        actions={[
          { label: words('backToGame'), run: () => player.close() },
          !isOver && { label: words('saveUnderName'), run: () => player.open({ is: 'save' }) },
          !isOver && { label: words('download'), run: () => player.downloadSave() },
          { label: words('savedGames'), run: () => player.open({ is: 'saves' }) },
          { label: words('help'), run: () => player.open({ is: 'help' }) },
          { label: words('toTitle'), run: () => player.leave() },
        ]}
      />
      <LanguageSwitch player={player} />
    </>
  );
}

function contentOf(dialog: Dialog, player: Player): [title: string, body: ComponentChildren] {
  const { words } = player;
  if (dialog.is === 'problem') return [dialog.title, <Problem player={player} {...dialog} />];
  if (dialog.is === 'confirm') {
    const yes = (): void => player.update(() => (player.dialogs.pop(), dialog.run()));
    const no = { label: words('noGoBack'), run: () => player.close() };
    return [dialog.title, [<p>{dialog.text}</p>, <Choices actions={[no, { label: dialog.yes, run: yes }]} />]];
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
      onCancel={({ target }) => target === box.current && player.update(() => (player.dialogs = []))}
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
