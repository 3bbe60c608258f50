import { Composer, Lexer, Parser, type CST, type Document } from 'yaml';
import { limits } from '../../base/limits';
import type { Node } from '../../base/node';
import type { Problems } from '../../base/problems';
import type { SourceFile } from '../../base/span';
import type { SyntaxFailure } from './slip';
import { explainSyntax } from './slips';
import { nestingProblem, TreeBuilder } from './tree';

/** Each repair parses the file again, so their number is bounded by the work that they may take. */
const REPAIR_CHARACTERS = 2_000_000;
const MOST_REPAIRS = 30;

class TooDeep {
  constructor(readonly offset: number) {}
}

function* tokensOf(text: string): Generator<CST.Token> {
  const parser = new Parser();
  for (const lexeme of new Lexer().lex(text)) {
    yield* parser.next(lexeme);
    // The tree builder holds the exact limit; this stops the recursion of the composer before it starts.
    if (parser.stack.length > limits.nesting + 3) throw new TooDeep(parser.offset);
  }
  yield* parser.end();
}

/** The documents of a text, or its first syntax error: later ones mostly follow from the first. */
function compose(text: string): Document.Parsed[] | SyntaxFailure {
  // Scalars stay text here. The library's own check for duplicate keys is quadratic.
  const composer = new Composer({ schema: 'failsafe', uniqueKeys: false, resolveKnownTags: false, merge: false });
  const repeated = /^%YAML .*\n(?:[%#].*\n)*?(?=%YAML )/.exec(text)?.[0].length;
  // The library lets a second version directive pass.
  if (repeated) return { code: 'BAD_DIRECTIVE', message: '', start: repeated, end: repeated + 5 };
  const documents: Document.Parsed[] = [];
  const { stackTraceLimit } = Error;
  // A garbled file makes an Error for every token.
  Error.stackTraceLimit = 0;
  try {
    for (const document of composer.compose(tokensOf(text), true, text.length)) {
      if (document.errors.length === 0) documents.push(document);
      else {
        const first = document.errors.reduce((a, b) => (b.pos[0] < a.pos[0] ? b : a));
        return { code: first.code, message: first.message, start: first.pos[0], end: first.pos[1] };
      }
    }
  } finally {
    Error.stackTraceLimit = stackTraceLimit;
  }
  return documents;
}

/**
 * The documents of a file, or undefined if it cannot be read. A slip that spoils only one value is reported and then
 * blanked out, so that the rest of the file is still checked in the same run.
 */
export function parseYaml(file: SourceFile, problems: Problems): Node[] | undefined {
  let text = file.text;
  const blanked = new Set<number>();
  const repairs = Math.min(MOST_REPAIRS, REPAIR_CHARACTERS / text.length);
  try {
    for (;;) {
      const result = compose(text);
      if (Array.isArray(result)) return new TreeBuilder(file, blanked, problems).build(result);
      const { start, end, message, help, write, blank } = explainSyntax(result, text);
      if (blanked.has(start)) return undefined;
      problems.error('yaml-syntax', { file, start, end }, message, write === undefined ? help : { line: help, write });
      if (!blank || blanked.size + 1 > repairs) return undefined;
      blanked.add(blank.start);
      if ('[{'.includes(text[blank.start]!)) problems.unread({ file, ...blank });
      text = text.slice(0, blank.start) + 'x'.repeat(blank.end - blank.start) + text.slice(blank.end);
    }
  } catch (error) {
    if (!(error instanceof TooDeep)) throw error;
    problems.add(nestingProblem({ file, start: error.offset - 1, end: error.offset }));
    return undefined;
  }
}
