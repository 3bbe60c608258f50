import type { JSX } from 'preact';
import { scrollersOf, scrollOn } from '../sight';
import { Icon } from './controls';

/** In pixels: less than this out of sight is only a margin. */
const MARGIN = 14;

/** A sign that is held in sight while its own place, at the end of what it follows, is still to come. A tap scrolls on. */
export function MoreBelow(): JSX.Element {
  return (
    <div class="more-below" aria-hidden="true">
      <span hidden onClick={({ currentTarget }) => scrollOn(scrollersOf(currentTarget)[0], 1)}>
        <Icon name="unfold" />
      </span>
    </div>
  );
}

export function updateSigns(within: Element): void {
  for (const sign of within.querySelectorAll('.more-below')) {
    const end = sign.previousElementSibling?.getBoundingClientRect().bottom ?? -Infinity;
    (sign.firstChild as HTMLElement).hidden = end - sign.getBoundingClientRect().top < MARGIN;
  }
}
