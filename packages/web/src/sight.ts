// Scrolling and focus. `scrollIntoView` and a plain `focus()` are never used, since they also move a page round the frame.

/** In pixels: the space kept beside what is scrolled to, and what is too little to scroll for. */
const MARGIN = 12;

const canScroll = (element: Element): boolean =>
  element.scrollHeight > element.clientHeight + 1 && getComputedStyle(element).overflowY === 'auto';

/** The element itself and those round it, as far as they scroll, the nearest first. */
export function scrollersOf(element: Element | null): Element[] {
  if (!element) return [];
  const outer = element.matches('dialog') ? [] : scrollersOf(element.parentElement);
  return canScroll(element) ? [element, ...outer] : outer;
}

/** How much of the story's foot the prompt is held over, in pixels. */
const coveredIn = (scroller: Element): number => Number((scroller as HTMLElement).style.getPropertyValue('--covered'));

/** The top and bottom of the part of a scroller in which an element can be seen. */
function windowOf(scroller: Element, element: Element): { top: number; bottom: number } {
  const { top, bottom } = scroller.getBoundingClientRect();
  const prompt = coveredIn(scroller) > 0 && !element.closest('.prompt') && scroller.querySelector('.prompt');
  return { top, bottom: prompt ? Math.min(bottom, prompt.getBoundingClientRect().top) : bottom };
}

/** Whether enough of an element is on show to tell what it is. */
export function isInSight(element: Element): boolean {
  const { top, bottom, height } = element.getBoundingClientRect();
  return scrollersOf(element.parentElement).every((scroller) => {
    const seen = windowOf(scroller, element);
    return (
      Math.min(bottom, seen.bottom) - Math.max(top, seen.top) >= 0.75 * Math.min(height, (seen.bottom - seen.top) / 2)
    );
  });
}

/** Scrolls as little as it takes to show an element, or else its start. */
export function bringIntoSight(element: Element): void {
  for (const scroller of scrollersOf(element.parentElement)) {
    const seen = windowOf(scroller, element);
    let { top, bottom } = element.getBoundingClientRect();
    if (top >= seen.top - 1 && bottom <= seen.bottom + 1) continue;
    // The prompt is held at the foot of the story until the text has passed, so it is measured from the end.
    if (scroller.matches('.story') && element.closest('.prompt')) scroller.scrollTop = scroller.scrollHeight;
    ({ top, bottom } = element.getBoundingClientRect());
    const [toTop, toBottom] = [top - seen.top - MARGIN, bottom - seen.bottom + 2 * MARGIN];
    scroller.scrollTop += top < seen.top ? toTop : Math.max(0, Math.min(toTop, toBottom));
  }
}

/** For the focus that Tab moves, which a browser cannot scroll to while the prompt is held over the story. */
export function followFocus({ target }: FocusEvent): void {
  if ((target as Element).matches(':focus-visible')) bringIntoSight(target as Element);
}

export function focusOn(element: HTMLElement | null | undefined): void {
  if (!element) return;
  element.focus({ preventScroll: true });
  bringIntoSight(element);
}

const WANTED = [
  '[data-focus]',
  'input[type=text]',
  '.default',
  '.choices button:not([aria-disabled=true])',
  '[data-choice]',
];

/** What a player is most likely to want within an element. */
export const wantedIn = (element: Element | null): HTMLElement | undefined =>
  WANTED.map((selector) => element?.querySelector<HTMLElement>(selector)).find(Boolean) ?? undefined;

export function focusWithin(element: Element | null): void {
  const target = wantedIn(element);
  focusOn(target);
  if (target instanceof HTMLInputElement) target.select();
}

/** Scrolls by so many screenfuls, less what the prompt covers. False if it goes no further that way. */
export function scrollOn(scroller: Element | null | undefined, screenfuls: number): boolean {
  if (!scroller) return false;
  const { scrollTop, scrollHeight, clientHeight } = scroller;
  const behavior = matchMedia('(prefers-reduced-motion)').matches ? 'instant' : 'smooth';
  const distance = screenfuls * 0.8 * (clientHeight - coveredIn(scroller));
  scroller.scrollBy({ top: Math.max(-scrollHeight, Math.min(scrollHeight, distance)), behavior });
  return (screenfuls < 0 ? scrollTop : scrollHeight - clientHeight - scrollTop) > MARGIN;
}
