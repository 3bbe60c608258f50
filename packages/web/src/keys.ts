import { wayOf } from '@turnwright/player';
import { actionsOnShow } from './actions';
import { turnPage } from './components/story';
import type { Player } from './player';

const NAMES: Record<string, string> = { PageUp: 'page-up', PageDown: 'page-down', Clear: 'middle' };
const SCROLLS: Record<string, number> = { '[': -1, ']': 1, 'page-up': -1, 'page-down': 1 };

/** In pixels. */
const FINGERTIP = 40;

/** A key by the terminal's name for it. Where a layout has no digit or Latin letter there, its place tells. */
function nameOf({ key, code, ctrlKey, metaKey, shiftKey }: KeyboardEvent): string {
  const place = /^Digit(\d)$/.exec(shiftKey ? '' : code) ?? /^Key(.)$/.exec(/^[ -~]+$/.test(key) ? '' : code);
  const name = place?.[1]!.toLowerCase() ?? NAMES[key] ?? key.replace('Arrow', '').toLowerCase();
  return ctrlKey || metaKey ? `ctrl-${name}` : name;
}

/** The digits so far, in a list too long for one digit to answer. */
let typed = '';

/** Takes from the numbered list on show, or moves the focus along it. False for a key that is not the list's. */
function choose(name: string, { target }: KeyboardEvent, player: Player): boolean {
  if (!/^(up|down|enter|\d)$/.test(name)) return false;
  const actions = actionsOnShow(player);
  const first = actions.find(({ isDefault }) => isDefault) ?? actions.find(({ isDisabled }) => !isDisabled);
  if (!first) return false;
  const within = document.querySelector('dialog[open]') ?? document;
  const buttons = [...within.querySelectorAll<HTMLElement>('.choices button')];
  const at = buttons.indexOf(target as HTMLElement);
  if (name === 'up' || name === 'down')
    buttons.at(at < 0 ? actions.indexOf(first) : (at + (name === 'up' ? -1 : 1)) % buttons.length)?.focus();
  else if (name === 'enter') {
    if (isControl(target)) return false;
    first.run();
  } else if (actions.length < 10) actions[Number(name) - 1]?.run();
  else {
    typed = actions[Number(typed + name) - 1] ? typed + name : name;
    buttons[Number(typed) - 1]?.focus();
  }
  return true;
}

const isControl = (target: EventTarget | null): boolean => (target as Element).matches('button, summary, a');

/** The keys that only the page has, and then those of every screen. */
function command(name: string, player: Player): boolean {
  if (!player.session) return player.key(name);
  if (name === 'p' || (name === 'escape' && player.showsPanels))
    player.update(() => (player.showsPanels = !player.showsPanels));
  else if (Object.hasOwn(SCROLLS, name)) turnPage(SCROLLS[name]!);
  // Space reads on, and only at the end of the story presses the choice that has the focus.
  else if (name === ' ') return Boolean(document.activeElement?.closest('.story')) && turnPage(1);
  else return player.key(name);
  return true;
}

function handle(event: KeyboardEvent, player: Player): boolean {
  const name = nameOf(event);
  const { target, repeat } = event;
  const isOpen = player.dialogs.length > 0;
  if (target instanceof HTMLSelectElement) return false;
  if (target instanceof HTMLInputElement) {
    const isCommand = ['escape', 'f1', 'ctrl-s', 'page-up', 'page-down'].includes(name);
    return !isOpen && (isCommand || (name === 'ctrl-z' && target.value === '')) && command(name, player);
  }
  const isTravel = player.cursor?.aim ? name !== 'shift' : name === 'enter' && !isControl(target);
  if (player.isWalking && isTravel && player.key(name)) return true;
  if (player.isWalking && wayOf(name) && !(name === ' ' && isControl(target))) return player.key(name);
  // Space that is held down to read on must not go on to press a choice.
  if (repeat && name === ' ') return true;
  if (!/^(\d|shift)$/.test(name)) typed = '';
  return choose(name, event, player) || (!isOpen && command(name, player));
}

/** The terminal's keys, but for Tab, which is the browser's. */
export function onKey(event: KeyboardEvent, player: Player): void {
  if (!event.altKey && !event.isComposing && handle(event, player)) event.preventDefault();
}

function drop(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

/** Stops a key that only trails after the last answer, before any element gets it. */
export function onKeyFirst(event: KeyboardEvent, player: Player): void {
  if (!player.admits({ time: event.timeStamp, key: nameOf(event), isRepeat: event.repeat })) drop(event);
}

/** Stops the second half of a double click or tap. A click without a count comes from a key or a screen reader. */
export function onClick(event: MouseEvent, player: Player): void {
  const spot = { x: event.clientX / FINGERTIP, y: event.clientY / FINGERTIP };
  if (event.detail > 0 && !player.admits({ time: event.timeStamp, spot })) drop(event);
}
