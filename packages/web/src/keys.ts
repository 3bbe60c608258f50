import { wayOf } from '@turnwright/player';
import { actionsOnShow } from './actions';
import { isComposing } from './components/controls';
import type { Player } from './player';
import { focusOn, focusWithin, isInSight, scrollersOf, scrollOn } from './sight';

const NAMES: Record<string, string> = { PageUp: 'page-up', PageDown: 'page-down', Clear: 'middle' };
/** In screenfuls. Left to the browser, these keys would go on to scroll the page round a frame. */
const SCROLLS: Record<string, number> = {
  '[': -1,
  ']': 1,
  'page-up': -1,
  'page-down': 1,
  ' ': 1,
  up: -0.2,
  down: 0.2,
  home: -Infinity,
  end: Infinity,
  'ctrl-home': -Infinity,
  'ctrl-end': Infinity,
  left: 0,
  right: 0,
};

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

const isControl = (target: Element): boolean => target.matches('button, summary, a, input');

/** What is out of sight is not answered: the key brings it into sight, and the same key again takes it. */
function takeInSight(element: HTMLElement | undefined, take?: () => void): void {
  if (element && !isInSight(element)) focusOn(element);
  else take?.();
}

/** Takes from the numbered list on show, or moves the focus along it. False for a key that is not the list's. */
function choose(name: string, target: HTMLElement, player: Player): boolean {
  if (!/^(up|down|enter|\d)$/.test(name)) return false;
  const actions = actionsOnShow(player);
  const within = document.querySelector('dialog[open]') ?? document.querySelector('main')!;
  const buttons = [...within.querySelectorAll<HTMLElement>('.choices button')];
  const first = actions.find(({ isDefault }) => isDefault) ?? actions.find(({ isDisabled }) => !isDisabled);
  if (name === 'up' || name === 'down') {
    const stops = [...within.querySelectorAll<HTMLElement>('.choices button, [data-choice]')];
    if (stops.length === 0 || target.matches('.panels')) return false;
    const at = stops.indexOf(target);
    focusOn(
      at < 0
        ? (buttons[actions.indexOf(first!)] ?? stops[0])
        : stops.at((at + (name === 'up' ? -1 : 1)) % stops.length),
    );
  } else if (!first) {
    // Where all the choices are links, Enter leads to the first.
    const link = name === 'enter' && within.querySelector<HTMLElement>('[data-choice]');
    if (!link) return false;
    focusOn(link);
  } else if (name === 'enter') takeInSight(buttons[actions.indexOf(first)], first.run);
  else if (actions.length < 10) takeInSight(buttons[Number(name) - 1], actions[Number(name) - 1]?.run);
  else {
    typed = actions[Number(typed + name) - 1] ? typed + name : name;
    focusOn(buttons[Number(typed) - 1]);
  }
  return true;
}

/** Scrolls the dialog, the panels if they have the focus, or else the screen. False if that goes no further. */
function scroll(screenfuls: number, target: Element): boolean {
  const shown =
    document.querySelector('.dialog-body') ??
    target.closest('.panels') ??
    document.querySelector('.story, .title-screen');
  return scrollOn(scrollersOf(shown)[0], screenfuls);
}

/** Unfolds the panels or folds them. Where they are in sight anyway, it moves the focus to them and back. */
function togglePanels(player: Player, target: Element): void {
  const beside = document.querySelector<HTMLElement>('.game > aside .panels');
  if (player.dialogs.length > 0) player.close();
  else if (document.querySelector('.glance')) player.open({ is: 'panels' });
  else if (target === beside) focusWithin(document.querySelector('main'));
  else focusOn(beside);
}

/** The keys that only the page has, and then those of every screen. */
function command(name: string, target: Element, player: Player): boolean {
  const dialog = player.dialogs.at(-1);
  if (Object.hasOwn(SCROLLS, name)) scroll(SCROLLS[name]!, target);
  else if (name === 'p' && player.session && (!dialog || dialog.is === 'panels')) togglePanels(player, target);
  else if (name === 'm' && player.session?.view.picture && (!dialog || dialog.is === 'panels'))
    player.showWholeMap(!player.isMapWhole);
  else return player.key(name);
  return true;
}

function handle(event: KeyboardEvent, player: Player): boolean {
  const name = nameOf(event);
  const target = event.target as HTMLElement;
  if (target.matches('select, [type=range]')) return false;
  if (target.matches('[type=text]')) {
    const isCommand = ['escape', 'f1', 'ctrl-s', 'page-up', 'page-down', 'up', 'down'].includes(name);
    return (isCommand || (name === 'ctrl-z' && !(target as HTMLInputElement).value)) && command(name, target, player);
  }
  if (player.isWalking) {
    const isPressed = isControl(target) && (name === 'enter' || (name === ' ' && !target.closest('.pad, .prompt')));
    const isWalkKey = player.cursor?.aim ? name !== 'shift' && name !== 'm' : name === 'enter' || wayOf(name);
    if (isWalkKey && !isPressed && player.key(name)) return true;
  }
  // Space reads on, and only at the end of the story presses the choice that has the focus, unless it is held down.
  if (name === ' ' && ((target.closest('.story') && scroll(1, target)) || event.repeat)) return true;
  if ((name === 'enter' || (name === ' ' && !target.matches('a'))) && isControl(target))
    return !isInSight(target) && (focusOn(target), true);
  if (!/^(\d|shift)$/.test(name)) typed = '';
  return choose(name, target, player) || command(name, target, player);
}

/** The terminal's keys, but for Tab, which is the browser's. */
export function onKey(event: KeyboardEvent, player: Player): void {
  if (!event.altKey && !isComposing(event) && handle(event, player)) event.preventDefault();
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
