import { graphemes, type Compiler, type Node } from '../plugin-api';

type IsSymbol = (character: string) => boolean;

const WRITE_A_BLOCK = 'Write `layout: |`, and below it the rows, each on a line of its own and all indented alike.';

function reportFolding(node: Node, compiler: Compiler): boolean {
  const { file, start, style } = node;
  const joined = style !== 'literal' && !node.text.includes('\n') && file.text.slice(start, node.end).includes('\n');
  if (style !== 'folded' && !joined) return false;
  const message = `${style === 'folded' ? 'After a `>`' : 'Without a `|`'}, YAML folds the rows of this layout into one line.`;
  compiler.error('bad-layout', { file, start, end: start + 1 }, message, WRITE_A_BLOCK);
  return true;
}

/** Whether a comment is more likely a row: a remark has spaces or other letters, and a ruler another length. */
function looksLikeRow(comment: string, fits: boolean, isSymbol: IsSymbol): boolean {
  if (graphemes(comment).every(isSymbol)) return fits || /[^#]/.test(comment);
  return fits && comment.endsWith('#') && !/\s/.test(comment);
}

function reportCut(node: Node, isSymbol: IsSymbol, compiler: Compiler): boolean {
  const { file } = node;
  const next = /[^\n]*\n([ \t]*)(#[^\n]*)/y;
  next.lastIndex = node.start + file.text.slice(node.start, node.end).trimEnd().length;
  const [, indent = '', written = ''] = next.exec(file.text) ?? [];
  const line = written.trimEnd();
  const lastRow = node.text.trimEnd().split('\n').at(-1)!.trim();
  const isUnderKey = indent.length >= file.position(node.head.start).column;
  const fits = isUnderKey || !lastRow || graphemes(lastRow).length === graphemes(line).length;
  if (!line || (line === '#' && lastRow.length !== 1) || !looksLikeRow(line, fits, isSymbol)) return false;
  const start = next.lastIndex - written.length;
  const [cause, help] = indent.includes('\t')
    ? ['is indented with a tab', 'Indent it with spaces, exactly as far as the other rows.']
    : node.style !== 'literal'
      ? ['does not follow a `|`', WRITE_A_BLOCK]
      : lastRow
        ? ['is indented less than the first', 'Indent every row exactly as far as the first.']
        : ['is not indented further than `layout`', 'Indent every row two spaces further than `layout`.'];
  const message = `This row ${cause}, so YAML takes it for a comment and the layout is cut short.`;
  compiler.error('bad-layout', { file, start, end: start + line.length }, message, help);
  return true;
}

/** A comment or a key among the rows would otherwise be reported letter by letter. */
function reportWords(node: Node, isSymbol: IsSymbol, compiler: Compiler): boolean {
  for (const { 0: found, 1: key, index } of node.text.matchAll(/^(\w{1,40}):(?: |$).*|(?<=^| )# \p{L}{2}.*/gmu)) {
    if (graphemes(found).every((character) => character === ' ' || isSymbol(character))) continue;
    const [what, help] = key
      ? [`the key \`${key}\``, 'Indent it exactly as far as `layout`.']
      : ['this comment', 'Move it to a line of its own above `layout`.'];
    const at = node.spanOf(index, index + found.length);
    compiler.error('bad-layout', at, `YAML takes ${what} for part of the layout.`, help);
    return true;
  }
  return false;
}

/** Reports a layout that YAML has read otherwise than it was drawn, and says whether it did. */
export function reportYamlSlip(node: Node, isSymbol: IsSymbol, compiler: Compiler): boolean {
  return reportFolding(node, compiler) || reportCut(node, isSymbol, compiler) || reportWords(node, isSymbol, compiler);
}
