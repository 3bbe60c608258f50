import { writing, type Advised } from '../base/diagnostic';
import type { Node } from '../base/node';
import { intendedNumber, numberAdvice, printNumber } from '../base/numbers';
import type { Span } from '../base/span';
import { quote } from '../base/words';
import type { Definition } from './semantics';

/** The start of a variable or a piece of state; for a list, its first item. */
function startOf(definition: Definition | undefined): Node | undefined {
  const node = definition?.is === 'variable' || definition?.is === 'state' ? definition.node : undefined;
  const start = node?.kind === 'map' ? node.get('start') : node;
  const item = definition?.type?.is === 'list' ? definition.type.item : definition?.type;
  return item?.is === 'text' ? (start?.items[0] ?? start) : undefined;
}

/** What is wrong with a start such as `10,000`, which YAML reads as text. */
export function miswrittenStart(start: Node): Advised | undefined {
  const meant = start.style === 'plain' ? intendedNumber(start.text) : undefined;
  if (meant === undefined) return undefined;
  return {
    code: 'bad-number',
    at: start,
    message: `${quote(start.text)} is not a number, so this variable holds text.`,
    help: {
      line: `${numberAdvice(start.text, meant)} If it is meant as text, put quotes round it.`,
      write: printNumber(meant),
    },
  };
}

export function miswrittenNumberIn(definition: Definition | undefined): Advised | undefined {
  const start = startOf(definition);
  return start && miswrittenStart(start);
}

/** What is wrong with a start such as `"10"`, given a place that uses it as a number. `"007"` is surely text. */
export function quotedNumberIn(definition: Definition | undefined, usedAt: Advised['at']): Advised | undefined {
  const start = startOf(definition);
  if (!start || !/^["']/.test(start.file.text[start.start]!) || !/^-?(0|[1-9]\d*)(\.\d+)?$/.test(start.text))
    return undefined;
  return {
    code: 'quoted-number',
    at: start,
    message: `These quotes make ${quote(definition!.id)} hold text, but it is used as a number.`,
    help: writing('Write', start.text, ', without the quotes.'),
    related: [{ at: usedAt, message: 'used as a number here' }],
  };
}

/** The first `${...}` in a stretch of a node's text. Whoever writes the sign as an escape means it, so that is none. */
export function embeddedIn(node: Node, from = 0, to?: number): { at: Span; start: number; text: string } | undefined {
  const found = /\$\{\s*[a-z][^{}]*\}/.exec(node.text.slice(from, to));
  if (!found) return undefined;
  const start = from + found.index;
  const at = node.spanOf(start, start + found[0].length);
  return node.file.text[at.start] === '$' ? { at, start, text: found[0] } : undefined;
}

export const keptAsWritten = (code: string): string =>
  `${quote(code)} is kept as written here, so a player would read it just so.`;
