import type { Place, Span } from '@turnwright/engine';
import type { Position, Range } from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';

// The engine reads every line break as a line feed, so its offsets are not an editor's, while its lines and columns
// are. Both count UTF-16 units.

export function rangeOf({ file, start, end }: Span): Range {
  const at = (offset: number): Position => {
    const { line, column } = file.position(offset);
    return { line: line - 1, character: column - 1 };
  };
  return { start: at(start), end: at(Math.max(start, end)) };
}

export function rangeOfPlace({ line, column, endLine, endColumn }: Place): Range {
  return { start: { line: line - 1, character: column - 1 }, end: { line: endLine - 1, character: endColumn - 1 } };
}

export function offsetIn(text: string, position: Position): number {
  return TextDocument.create('', '', 0, text).offsetAt(position);
}

/** A cursor just after a word is still on it. */
export const touches = ({ start, end }: Pick<Span, 'start' | 'end'>, offset: number): boolean =>
  start <= offset && offset <= end;

export function lineAround(text: string, offset: number): { start: number; end: number } {
  const end = text.indexOf('\n', offset);
  return { start: offset === 0 ? 0 : text.lastIndexOf('\n', offset - 1) + 1, end: end < 0 ? text.length : end };
}
