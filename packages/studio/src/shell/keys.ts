import type { Studio } from '../studio';

/** Moves the focus to the previous or the next of some elements, if the key is one of these two. */
export function moveAmong(
  event: KeyboardEvent,
  selector: string,
  previous: string,
  next: string,
): HTMLElement | undefined {
  if (event.key !== previous && event.key !== next) return undefined;
  const all = [...(event.currentTarget as HTMLElement).querySelectorAll<HTMLElement>(selector)];
  const target = all[all.indexOf(event.target as HTMLElement) + (event.key === next ? 1 : -1)];
  event.preventDefault();
  target?.focus();
  return target;
}

/** Where the focus goes in each part of the window. */
const PARTS = { '.outline': '[data-row][tabindex="0"]', main: '.view', '.game-pane:not([hidden])': 'iframe' };

/** From the game's frame, the key comes as a message. */
export function focusNextPart(step: number): void {
  const parts = Object.entries(PARTS).filter(([part]) => document.querySelector(part));
  const now = parts.findIndex(([part]) => document.activeElement?.closest(part));
  const [part, inner] = parts.at((now + step) % parts.length)!;
  document.querySelector<HTMLElement>(`${part} ${inner}`)?.focus();
}

/** A search box or a dialog's field is not in the files, so it has the browser's own undo. */
function hasOwnUndo(target: Element): boolean {
  const isTyped = target.matches('textarea, input:not([type=checkbox], [type=radio], [type=range], [type=color])');
  return isTyped && !target.closest('[data-in-files]');
}

/** The keys that work everywhere. */
export function onStudioKey(event: KeyboardEvent, studio: Studio): void {
  const target = event.target as Element;
  if (event.defaultPrevented || document.querySelector('dialog[open]')) return;
  // On a keyboard without Latin letters, the key's place says which it is.
  const letter = /^[ -~]+$/.test(event.key) ? event.key.toLowerCase() : event.code.replace('Key', '').toLowerCase();
  const isCommand = (event.ctrlKey || event.metaKey) && !event.altKey;
  const name = `${isCommand ? 'ctrl+' : ''}${event.shiftKey ? 'shift+' : ''}${letter}`;
  const step = (way: 'undo' | 'redo'): (() => unknown) | undefined =>
    hasOwnUndo(target) ? undefined : () => studio.step(way);
  const run = new Map<string, (() => unknown) | undefined>([
    ['ctrl+z', step('undo')],
    ['ctrl+shift+z', step('redo')],
    ['ctrl+y', step('redo')],
    ['ctrl+s', () => studio.saver.sync()],
    ['ctrl+k', () => document.querySelector<HTMLInputElement>('.outline [type=search]')?.select()],
    ['ctrl+shift+f', () => studio.open({ is: 'search' })],
    ['f6', () => focusNextPart(1)],
    ['shift+f6', () => focusNextPart(-1)],
  ]).get(name);
  if (!run) return;
  event.preventDefault();
  run();
}
