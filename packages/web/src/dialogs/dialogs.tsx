import type { Dialog } from '@turnwright/player';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { dialogActions } from '../actions';
import { Choices, Icon, LanguageSwitch } from '../components/controls';
import { Backdrop, Panel, Panels } from '../components/panels';
import type { Player } from '../player';
import { focusOn, focusWithin, wantedIn } from '../sight';
import { Help } from './help';
import { Problem } from './problem';
import { SaveAs, SaveAsText, Saves } from './saves';

function contentOf(dialog: Dialog, player: Player): [title: string, body: ComponentChildren] {
  const { words, session } = player;
  const { map, stage } = player.components;
  const choices = <Choices actions={dialogActions(player, dialog)} />;
  switch (dialog.is) {
    case 'menu':
      return [
        words('menu'),
        [choices, stage && <stage.SoundSettings player={player} />, <LanguageSwitch player={player} />],
      ];
    case 'help':
      return [words('help'), <Help player={player} />];
    case 'save':
      return [words('saveUnderName'), <SaveAs player={player} />];
    case 'saves':
      return [words('savedGames'), <Saves player={player} />];
    case 'text':
      return [words(dialog.text ? 'copy' : 'loadText'), <SaveAsText player={player} text={dialog.text} />];
    case 'confirm':
      return [dialog.title, [<p>{dialog.text}</p>, choices]];
    case 'problem':
      return [dialog.title, <Problem player={player} dialog={dialog} />];
    case 'panels':
      return [
        words('panels'),
        <aside aria-label={words('panels')}>
          {!document.querySelector('.game .backdrop') && <Backdrop player={player} />}
          <Panels player={player} view={session!.view} hasMap={!document.querySelector('main .map')} />
        </aside>,
      ];
    case 'panel': {
      const panel = player.panelsToOpen.find(({ id }) => id === dialog.id);
      return [panel?.title ?? '', panel && <Panel player={player} panel={{ ...panel, title: '' }} />];
    }
    case 'image':
      return [words('picture'), stage && <stage.Image class="whole-image" player={player} id={dialog.id} />];
    case 'legend':
      return [
        words('legend'),
        map && session!.view.picture && <map.Legend player={player} picture={session!.view.picture} />,
      ];
  }
}

/** One element shows each dialog in turn, so that the browser gives the focus back when the last has closed. */
export function Dialogs({ player }: { player: Player }): JSX.Element {
  const dialog = player.dialogs.at(-1);
  const box = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = box.current!;
    if (dialog) {
      if (!element.open) element.showModal();
      const body = element.querySelector<HTMLElement>('.dialog-body')!;
      // With no control in it, a keyboard could not reach it to scroll.
      if (!body.querySelector('button, input, select, a[href]')) body.tabIndex = 0;
      return wantedIn(body) ? focusWithin(body) : focusOn(element.querySelector('button'));
    }
    if (!element.open) return;
    element.close();
    // What had the focus may have gone meanwhile, or belong to a game that has.
    if (!document.activeElement?.closest('header, main, aside')) focusWithin(document.querySelector('main'));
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
        <>
          <div class="dialog-head">
            <h2 id="dialog-title">{title}</h2>
            <button class="tool" aria-label={player.words('close')} onClick={() => player.close()}>
              <Icon name="close" />
            </button>
          </div>
          <div class="dialog-body" key={dialog}>
            {body}
          </div>
        </>
      )}
    </dialog>
  );
}
