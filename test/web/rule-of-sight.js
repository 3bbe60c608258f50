/* global document, getComputedStyle, innerWidth, innerHeight, requestAnimationFrame, window */
// Runs in the page. `breaches()` lists the ways in which the screen on show breaks the rule of its layout.
{
  const all = (selector) => [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility());
  const nameOf = (element) => element.ariaLabel || element.className || element.textContent.slice(0, 30);
  const common = (a, b) => {
    const [left, right] = [Math.max(a.left, b.left), Math.min(a.right, b.right)];
    const [top, bottom] = [Math.max(a.top, b.top), Math.min(a.bottom, b.bottom)];
    return { left, right, top, bottom, width: right - left, height: bottom - top };
  };

  /** What is left of an element by the window, by all that clips it, and by the prompt. */
  function seenOf(element) {
    let seen = common(element.getBoundingClientRect(), { left: 0, top: 0, right: innerWidth, bottom: innerHeight });
    for (let outer = element.parentElement; outer; outer = outer.parentElement)
      if (getComputedStyle(outer).overflow !== 'visible') seen = common(seen, outer.getBoundingClientRect());
    const cover = element.closest('.text') && document.querySelector('.prompt').getBoundingClientRect();
    return cover && common(seen, cover).width > 1 ? common(seen, { ...seen, bottom: cover.top }) : seen;
  }

  function isWhole(element) {
    const [seen, box] = [seenOf(element), element.getBoundingClientRect()];
    const top = document.elementFromPoint((box.left + box.right) / 2, (box.top + box.bottom) / 2);
    return seen.width > box.width - 2 && seen.height > box.height - 2 && element.contains(top);
  }

  function* breachesNow() {
    const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
    const parts = all(
      '.top-bar, .glance, .notices, .map-bar, .cells, .story, .refusal, .pad, .backdrop, .game > aside .panels',
    );
    for (const [at, one] of parts.entries())
      for (const other of parts.slice(0, at).filter((each) => !each.contains(one))) {
        const { width, height } = common(seenOf(one), seenOf(other));
        if (width > 1 && height > 1) yield `${nameOf(one)} overlaps ${nameOf(other)}`;
      }
    for (const element of all('#game, .story, .prompt, .top-bar, .map-bar, .panels'))
      if (element.scrollWidth > element.clientWidth + 1) yield `${nameOf(element)} is too wide`;

    const lines = all('[role=log] [data-line]');
    const newest =
      document.querySelector('.newest .unread [data-line]') ??
      document.querySelector('.newest [data-line]') ??
      lines.at(-1);
    const size = parseFloat(getComputedStyle(newest).fontSize);
    if (size < 0.93 * rem) yield 'the text is small';
    if (newest.clientWidth < 8 * size || newest.clientWidth > 45 * size) yield `the text is ${newest.clientWidth} wide`;
    const isAiming = document.querySelector('.prompt [role=status] p');
    if (seenOf(newest).height < size && !isAiming) yield 'the newest text is out of sight';

    const focused = document.activeElement;
    if (!focused.closest('.prompt, .pad, [data-choice]') && !focused.matches('.story'))
      yield `the focus is on ${focused.tagName}`;
    else if (getComputedStyle(focused).outlineStyle === 'none') yield 'the focus has no ring';
    for (const element of [
      focused,
      ...all('header button, .pad button, main .map button, .ending h2, .ending dd, .backdrop, .refusal p'),
      ...all('.walking .sign').slice(0, 1),
    ])
      if (!isWhole(element)) yield `${nameOf(element)} is not all in sight`;

    // A window this small is a zoomed one, whose pixels are twice the size.
    const least = Math.min(innerWidth, innerHeight) < 19 * rem ? 2 * rem : 2.75 * rem;
    for (const element of all('button, input')) {
      const { width, height } = element.getBoundingClientRect();
      if (Math.min(width, height) < least - 0.5) yield `${nameOf(element)} is too small to touch`;
    }

    const [, , across, down] = document.querySelector('.walking canvas')?.dataset.cells.split(' ') ?? [];
    if (across < 5 || down < 5) yield `the map shows ${across} by ${down} cells`;
    if (across && document.querySelector('canvas').clientWidth / across < rem) yield 'the cells are small';
  }

  const frame = () => new Promise(requestAnimationFrame);

  /** The page lays itself out over a few frames. */
  window.breaches = async () => {
    for (let frames = 1; ; frames++) {
      await frame();
      const found = frames < 3 ? [''] : [...breachesNow()];
      if (found.length === 0 || frames > 12) return found;
    }
  };
}
