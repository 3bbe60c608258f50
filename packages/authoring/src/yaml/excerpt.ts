// Parsing a long file takes longer than a keystroke may. In block style, indentation alone says which lines an edit needs.
import type { Path } from './edit';

/** Whole lines that are YAML of their own, and stand for the mapping at the first `depth` keys of a path. */
export interface Excerpt {
  readonly start: number;
  readonly end: number;
  readonly depth: number;
}

/** What ties distant lines together, or hides where lines and keys begin: anchors, documents, `?` keys, a lone CR. */
const NEEDS_ALL = /[\s[{,]&[^\s&]|^\ufeff?&|(?:^\ufeff?|\n)(?:---|\.\.\.|%)|\n *\? |\r(?!\n)/;
const FIRST_KEY = /(?:[ \t]*(?:#[^\n]*)?\r?\n)*( *)[a-z_]\w*:\s/iy;
const OPENS_BLOCK = /[ \t]*(?:#[^\n]*)?\r?\n/y;

function matchAt(pattern: RegExp, text: string, offset: number): RegExpExecArray | null {
  pattern.lastIndex = offset;
  return pattern.exec(text);
}

/** The lines of the key that `path` ends in, or leaves the text at, with the keys on either side where it may go or come. */
export function excerptFor(text: string, path: Path): Excerpt {
  let excerpt: Excerpt = { start: 0, end: text.length, depth: 0 };
  if (NEEDS_ALL.test(text)) return excerpt;
  let start = Number(text.startsWith('\ufeff'));
  let outerIndent = -1;
  for (const [depth, key] of path.entries()) {
    const indent = matchAt(FIRST_KEY, text, start)?.[1]?.length ?? -1;
    if (indent <= outerIndent || typeof key !== 'string' || !/^\w+$/.test(key)) break;
    // With a line feed ahead of it, an index in `lines` is the offset of a line in the text from `start`.
    const lines = `\n${text.slice(start, excerpt.end)}`;
    const keyLine = new RegExp(`\\n {${indent}}(?![\\s#]|-\\s)`, 'g');
    const nextKey = (from: number): number => matchAt(keyLine, lines, from + 1)?.index ?? lines.length - 1;
    const previousKey = (from: number): number => {
      for (let at = from; at > 0;) {
        at = lines.lastIndexOf('\n', at - 1);
        if (matchAt(new RegExp(keyLine, 'y'), lines, at)) return at;
      }
      return 0;
    };
    const found = new RegExp(`\\n {${indent}}(["']?)${key}\\1[ \\t]*:(?!\\S)`).exec(lines);
    if (!found) return { start: start + previousKey(previousKey(lines.length - 1)), end: excerpt.end, depth };
    const end = nextKey(found.index);
    if (depth === path.length - 1)
      return {
        start: depth === 0 && previousKey(found.index) === 0 ? 0 : start + previousKey(found.index),
        end: start + nextKey(end),
        depth,
      };
    excerpt = { start: start + found.index, end: start + end, depth };
    if (!matchAt(OPENS_BLOCK, text, excerpt.start + found[0].length - 1)) break;
    [start, outerIndent] = [OPENS_BLOCK.lastIndex, indent];
  }
  return excerpt;
}
