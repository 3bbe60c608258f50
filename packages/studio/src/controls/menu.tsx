import type { ComponentProps, VNode } from 'preact';
import { Fragment } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Button } from './button';
import { Icon, type IconName } from './icon';
import { Words } from './note';

export interface MenuItem {
  label: string;
  hint?: string;
  icon?: IconName;
  /** The heading that it stands under. */
  section?: string;
  run(): unknown;
}

const MARGIN = 8;

/** Below the button or above it, whichever has room, and inside the window. */
function placeBy(button: Element, popup: HTMLElement): void {
  const { top, bottom, left } = button.getBoundingClientRect();
  const [above, below] = [top - MARGIN, innerHeight - bottom - MARGIN];
  const isBelow = popup.offsetHeight <= below || below >= above;
  popup.style.maxHeight = `min(32rem, ${isBelow ? below : above}px)`;
  popup.style.top = `${isBelow ? bottom + 2 : top - 2 - popup.offsetHeight}px`;
  popup.style.left = `${Math.max(MARGIN, Math.min(left, innerWidth - popup.offsetWidth - MARGIN))}px`;
}

function Popup({ items, button, onClose }: { items: MenuItem[]; button: HTMLElement; onClose(): void }): VNode {
  const popup = useRef<HTMLDivElement>(null);
  const buttons = (): HTMLElement[] => [...popup.current!.querySelectorAll('button')];
  useLayoutEffect(() => {
    popup.current!.showPopover();
    placeBy(button, popup.current!);
    buttons()[0]?.focus({ preventScroll: true });
    const onPointer = (event: Event): unknown => event.composedPath().includes(button.parentElement!) || onClose();
    addEventListener('pointerdown', onPointer);
    addEventListener('blur', onClose);
    return () => {
      removeEventListener('pointerdown', onPointer);
      removeEventListener('blur', onClose);
    };
  }, []);
  const close = (): void => {
    button.focus();
    onClose();
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const { key } = event;
    if (key === 'Tab') return close();
    if (event.ctrlKey || event.metaKey || key === ' ' || key === 'Enter') return;
    event.preventDefault();
    event.stopPropagation();
    if (key === 'Escape') return close();
    const all = buttons();
    const now = all.indexOf(event.target as HTMLElement);
    const begins = (index: number): boolean => items[index]!.label.toLowerCase().startsWith(key.toLowerCase());
    const byLetter = all.map((_, step) => (now + 1 + step) % all.length).find(begins);
    const next = { ArrowDown: (now + 1) % all.length, ArrowUp: now - 1, Home: 0, End: -1 }[key] ?? byLetter;
    if (next !== undefined) all.at(next)?.focus();
  };
  return (
    <div
      ref={popup}
      class="menu"
      popover="manual"
      role="menu"
      aria-label={button.ariaLabel ?? button.textContent}
      onKeyDown={onKeyDown}
    >
      {items.map(({ label, hint, icon, section, run }, index) => (
        <Fragment key={index}>
          {section !== items[index - 1]?.section && (
            <div class="menu-heading" aria-hidden="true">
              {section}
            </div>
          )}
          <div class="menu-item">
            <button
              type="button"
              class="row"
              role="menuitem"
              tabIndex={index === 0 ? 0 : -1}
              aria-description={hint?.replaceAll('`', '')}
              onClick={() => (close(), run())}
            >
              {icon && <Icon name={icon} />}
              {label}
            </button>
            {hint && (
              <p class="muted small" aria-hidden="true">
                <Words text={hint} />
              </p>
            )}
          </div>
        </Fragment>
      ))}
    </div>
  );
}

/** A button that offers a list of things to do. */
export function Menu({ items, ...button }: ComponentProps<typeof Button> & { items: MenuItem[] }): VNode {
  const [opener, setOpener] = useState<HTMLElement>();
  return (
    <span class="menu-holder">
      <Button
        look="quiet"
        {...button}
        aria-haspopup="menu"
        aria-expanded={Boolean(opener)}
        onClick={({ currentTarget }) => setOpener(opener ? undefined : currentTarget)}
      />
      {opener && <Popup items={items} button={opener} onClose={() => setOpener(undefined)} />}
    </span>
  );
}
