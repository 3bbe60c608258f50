const PROSE = '.cell.is-prose textarea';
/** What players see on one line. */
const ONE_LINE = /"(label|question|reason|title|name)"\]$/;

/** Ctrl+Enter goes on to the next prose, past all else, and so does Enter where a line break is seldom meant. */
export function goToNextProse(event: KeyboardEvent): void {
  const control = event.target as HTMLElement;
  const isCommand = event.ctrlKey || event.metaKey;
  const isOneLine =
    !event.shiftKey && control.matches(PROSE) && ONE_LINE.test(control.closest<HTMLElement>('.cell')!.dataset.path!);
  if (
    event.key !== 'Enter' ||
    event.isComposing ||
    event.defaultPrevented ||
    control.closest('dialog') ||
    !(isCommand || isOneLine)
  )
    return;
  event.preventDefault();
  const all = [...control.closest('.form')!.querySelectorAll<HTMLTextAreaElement>(PROSE)];
  const lies =
    (side: number) =>
    (other: Element): boolean =>
      Boolean(control.compareDocumentPosition(other) & side);
  const next = event.shiftKey
    ? all.findLast(lies(Node.DOCUMENT_POSITION_PRECEDING))
    : all.find(lies(Node.DOCUMENT_POSITION_FOLLOWING));
  next?.focus();
  next?.select();
}
