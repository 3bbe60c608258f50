import type { Advice } from '../base/diagnostic';
import type { Node } from '../base/node';
import type { Problems } from '../base/problems';
import type { Span } from '../base/span';
import { quote } from '../base/words';

const CUT = /[ \t]+(#[^\s#][^\n]*)/y;

/** `text` in double quotes, as YAML wants it. */
export function inQuotes(text: string): string {
  return text.includes('"') ? `'${text.replaceAll("'", "''")}'` : `"${text.replaceAll('\\', '\\\\')}"`;
}

/** A help line that shows the text quoted, where it is short enough to repeat. */
export function quotingAdvice(text: string): string {
  const example = text.length <= 60 ? `: ${quote(inQuotes(text))}` : '';
  return `Put quotes round the whole text${example}. Or write \`|-\` in its place, and the text indented on the next line.`;
}

export const quoting = (text: string, over?: Span): Advice => ({
  line: quotingAdvice(text),
  write: inQuotes(text),
  over,
});

/** The comment that follows a scalar with no space after its `#`, and so was likely meant as text. */
export function cuttingComment(node: Node): { start: number; text: string } | undefined {
  if (node.style !== 'plain') return undefined;
  const source = node.file.text;
  CUT.lastIndex = node.isEmpty && source[node.end] === '#' ? node.end - 1 : node.end;
  const text = CUT.exec(source)?.[1];
  return text === undefined ? undefined : { start: CUT.lastIndex - text.length, text };
}

/** The offset of a `- ` that starts a later line of an unquoted scalar: a list item that YAML took for more text. */
export function swallowedItem(node: Node): number | undefined {
  if (node.style !== 'plain' || !node.text.includes(' - ')) return undefined;
  const found = /\n[ \t]*- /.exec(node.file.text.slice(node.start, node.end));
  return found ? node.start + found.index + found[0].length - 2 : undefined;
}

/** Warns where YAML has read unquoted prose otherwise than its author meant. */
export function warnOfEatenText(node: Node, problems: Problems): void {
  const { file } = node;
  const comment = cuttingComment(node);
  if (comment) {
    const at = { file, start: comment.start, end: comment.start + comment.text.length };
    const advice = quoting(`${node.text} ${comment.text}`, { ...at, start: node.start });
    const help = { ...advice, line: `${advice.line} If it is a comment, put a space after the \`#\`.` };
    problems.warning(
      'cut-by-comment',
      at,
      `YAML reads ${quote(comment.text)} as a comment, so the text stops before it.`,
      help,
    );
  }
  const item = node.key ? undefined : swallowedItem(node);
  if (item !== undefined) {
    const message = 'This item is indented too far, so YAML reads both lines as one text.';
    problems.warning(
      'swallowed-line',
      { file, start: item, end: node.end },
      message,
      'Line its `-` up with the one above.',
    );
  }
}
