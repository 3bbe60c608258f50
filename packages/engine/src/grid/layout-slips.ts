import type { Compiler, Node } from '../plugin-api';

const WRITE_A_BLOCK = 'Write `layout: |`, and below it the rows, each on a line of its own and all indented alike.';

function reportFolding(node: Node, compiler: Compiler): boolean {
  const { file, start, style } = node;
  const joined = style !== 'literal' && !node.text.includes('\n') && file.text.slice(start, node.end).includes('\n');
  if (style !== 'folded' && !joined) return false;
  const message = `${joined && style !== 'folded' ? 'Without a `|`' : 'After a `>`'}, YAML folds the rows of this layout into one line.`;
  compiler.error('bad-layout', { file, start, end: start + 1 }, message, WRITE_A_BLOCK);
  return true;
}

/** Whether a comment is more likely a row: a remark has spaces or other letters, and a ruler another length. */
function looksLikeRow(comment: string, width: number | undefined, isSymbol: (character: string) => boolean): boolean {
  const characters = [...comment];
  const fits = width === undefined || characters.length === width;
  if (characters.every(isSymbol)) return fits || /[^#]/.test(comment);
  return fits && comment.endsWith('#') && !/\s/.test(comment);
}

function reportCut(node: Node, isSymbol: (character: string) => boolean, compiler: Compiler): boolean {
  const { file } = node;
  const next = /[^\n]*\n([ \t]*)(#[^\n]*)/y;
  next.lastIndex = node.start + file.text.slice(node.start, node.end).trimEnd().length;
  const [, indent, line] = next.exec(file.text) ?? [];
  const lastRow = node.text.trimEnd().split('\n').at(-1)!.trim();
  if (!line || !looksLikeRow(line.trimEnd(), [...lastRow].length || undefined, isSymbol)) return false;
  const start = next.lastIndex - line.length;
  const [cause, help] = indent!.includes('\t')
    ? ['is indented with a tab', 'Indent it with spaces, exactly as far as the other rows.']
    : node.style !== 'literal'
      ? ['does not follow a `|`', WRITE_A_BLOCK]
      : lastRow
        ? ['is indented less than the first', 'Indent every row exactly as far as the first.']
        : ['is not indented further than `layout`', 'Indent every row two spaces further than `layout`.'];
  const message = `This row ${cause}, so YAML takes it for a comment and the layout is cut short.`;
  compiler.error('bad-layout', { file, start, end: start + line.trimEnd().length }, message, help);
  return true;
}

/** Reports a layout that YAML has read otherwise than it was drawn, and says whether it did. */
export function reportYamlSlip(node: Node, isSymbol: (character: string) => boolean, compiler: Compiler): boolean {
  return reportFolding(node, compiler) || reportCut(node, isSymbol, compiler);
}
