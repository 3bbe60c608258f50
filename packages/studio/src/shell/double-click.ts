/** Buttons that people press again and again have only an icon, as undo and zoom do. */
const REPEATS = '.bare:not([aria-haspopup], [data-icon="trash"])';

/**
 * Makes a double click on a button one click. The second would do its work again, shut the menu that the first opened,
 * or press whatever has come to lie under the pointer.
 */
export function ignoreSecondClicks(): void {
  let pressed: Element | null = null;
  const onPress = (event: MouseEvent): void => {
    const button = event.target instanceof Element ? event.target.closest('button') : null;
    if (event.detail === 1) pressed = button;
    if (event.detail !== 2 || !pressed || (button === pressed && button.matches(REPEATS))) return;
    event.preventDefault();
    event.stopPropagation();
  };
  for (const type of ['mousedown', 'click'] as const) addEventListener(type, onPress, { capture: true });
}
