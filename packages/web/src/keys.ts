import { isWalk, WAYS } from '@turnwright/player';
import { turnPage } from './components/story';
import type { Player } from './player';

const NAMES: Record<string, string> = { PageUp: 'page-up', PageDown: 'page-down', Clear: 'middle' };
const SCROLLS: Record<string, number> = { '[': -1, ']': 1, 'page-up': -1, 'page-down': 1 };

/** A key by the terminal's name for it. Where a layout has no digit or Latin letter there, its place tells. */
function nameOf({ key, code, ctrlKey, metaKey, shiftKey }: KeyboardEvent): string {
  const place = /^Digit(\d)$/.exec(shiftKey ? '' : code) ?? /^Key(.)$/.exec(/^[ -~]+$/.test(key) ? '' : code);
  const name = place?.[1]!.toLowerCase() ?? NAMES[key] ?? key.replace('Arrow', '').toLowerCase();
  return ctrlKey || metaKey ? `ctrl-${name}` : name;
}

/** The digits so far, in a list too long for one digit to answer. */
let typed = '';

/** Moves among the numbered buttons on show, and takes one. False for a key that is not theirs. */
function choose(name: string, event: KeyboardEvent): boolean {
  const within = document.querySelector('dialog[open]') ?? document;
  const buttons = [...within.querySelectorAll<HTMLElement>('.choices button')];
  const at = buttons.indexOf(event.target as HTMLElement);
  const first = buttons.find(({ ariaDisabled }) => ariaDisabled !== 'true');
  if (!first) return false;
  if (name === 'up' || name === 'down')
    (at < 0 ? first : buttons.at((at + (name === 'up' ? -1 : 1)) % buttons.length))!.focus();
  else if (name === 'enter' && !isControl(event.target)) first.click();
  else if (!/^\d$/.test(name)) return false;
  else if (buttons.length < 10) buttons[Number(name) - 1]?.click();
  else {
    typed = buttons[Number(typed + name) - 1] ? typed + name : name;
    buttons[Number(typed) - 1]?.focus();
  }
  return true;
}

const isControl = (target: EventTarget | null): boolean => (target as Element).matches('button, summary, a');

function command(name: string, player: Player): boolean {
  const { session } = player;
  if (name === '?' || name === 'f1') player.open({ is: 'help' });
  else if (!session) return false;
  else if (name === 'u' || name === 'ctrl-z') player.undo();
  else if ((name === 's' || name === 'ctrl-s') && !session.view.ending) player.open({ is: 'save' });
  else if (name === 'p' || (name === 'escape' && player.showsPanels))
    player.update(() => (player.showsPanels = !player.showsPanels));
  else if (name === 'escape') player.open({ is: 'menu' });
  else if (name === 'q') player.leave();
  else if (Object.hasOwn(SCROLLS, name)) turnPage(SCROLLS[name]!);
  // Space reads on, and only at the end of the story presses the choice that has the focus.
  else if (name === ' ') return Boolean(document.activeElement?.closest('.story')) && turnPage(1);
  else return false;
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
  const prompt = player.session?.view.prompt;
  const way = !isOpen && prompt && isWalk(prompt) && WAYS.find(({ keys }) => keys.includes(name));
  if (way && !(name === ' ' && isControl(target))) return (player.answer(way.id), true);
  // A key that is held down must not answer prompts that the player has not seen.
  if (repeat && /^(\d|enter| )$/.test(name)) return true;
  if (!/^(\d|shift)$/.test(name)) typed = '';
  return choose(name, event) || (!isOpen && command(name, player));
}

/** The terminal's keys, but for Tab, which is the browser's. */
export function onKey(event: KeyboardEvent, player: Player): void {
  if (!event.altKey && !event.isComposing && handle(event, player)) event.preventDefault();
}
