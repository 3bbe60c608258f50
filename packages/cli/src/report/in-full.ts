import type { Diagnostic } from '@turnwright/engine';

/** All that a diagnostic says, for formats that have one text for it and show the place themselves. */
export function inFull({ message, related = [], help }: Diagnostic): string {
  const others = related.map((other) => `${other.file}:${other.line}:${other.column}: ${other.message}`);
  return [message, ...others, `help: ${help}`].join('\n');
}
