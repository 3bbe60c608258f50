// What is typed while the control that it is meant for is not drawn yet.

const FOCUSABLE = ':is(input, select, textarea, button):enabled:not(.key-holder)';

/** Waits until the page is drawn again, which is in a microtask, so that no key can come between. */
export async function redrawn(): Promise<void> {
  for (let turn = 0; turn < 2; turn++) await Promise.resolve();
}

export function selectText(control: Element | null | undefined): void {
  if (control?.matches('input:not([type]), textarea')) (control as HTMLInputElement).select();
}

/** Takes the focus at once, and keeps what is typed, with the keys that move on between. */
export class HeldKeys {
  private readonly box = document.createElement('input');
  private readonly held: (string | KeyboardEvent)[] = [];

  constructor(
    private readonly root: HTMLElement,
    label: string,
  ) {
    const { box } = this;
    Object.assign(box, { className: 'unseen key-holder', ariaLabel: label }).dataset.inFiles = '';
    box.onkeydown = (event): void => {
      if ((event.key !== 'Tab' && event.key !== 'Enter') || event.isComposing) return;
      event.preventDefault();
      event.stopPropagation();
      this.held.push(box.value, event);
      box.value = '';
    };
    root.append(box);
    box.focus({ preventScroll: true });
  }

  /** Unless the author has gone elsewhere, moves the focus and types there what was held. */
  async release(moveFocus: () => unknown): Promise<void> {
    const isAwaited = document.activeElement === this.box;
    if (isAwaited) moveFocus();
    this.box.remove();
    for (const each of isAwaited ? [...this.held, this.box.value] : []) {
      // Unlike setting a value, this is typing, as far as the control can tell.
      if (typeof each !== 'string') this.press(each);
      else if (each) document.execCommand('insertText', false, each);
      await redrawn();
    }
  }

  /** A key that a script presses does only what the page's own listeners do, so the browser's part is done here. */
  private press({ key, shiftKey, ctrlKey, metaKey }: KeyboardEvent): void {
    const control = document.activeElement as HTMLElement;
    if (
      !control.dispatchEvent(
        new KeyboardEvent('keydown', { key, shiftKey, ctrlKey, metaKey, bubbles: true, cancelable: true }),
      )
    )
      return;
    if (key === 'Enter') return void (control.matches('textarea') && document.execCommand('insertText', false, '\n'));
    const all = [...this.root.querySelectorAll<HTMLElement>(FOCUSABLE)];
    const next = all[all.indexOf(control) + (shiftKey ? -1 : 1)];
    next?.focus();
    if (next?.matches('input')) selectText(next);
  }
}
