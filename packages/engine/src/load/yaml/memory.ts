import { Lexer } from 'yaml';
import { withCommas } from '../../base/numbers';
import type { Problems } from '../../base/problems';
import type { SourceFile } from '../../base/span';

/** Measured on the densest YAML: the bytes that a token takes while its file is parsed, and once it is compiled. */
const WHILE_PARSED = 450;
const AFTERWARDS = 200;
/** The lexer makes up to three tokens of one character. */
const MOST_TOKENS_PER_CHARACTER = 3;

/** A file within the limit on size can still have more tokens than fit in memory, and running out cannot be caught. */
export class MemoryBudget {
  private left: number;

  constructor(private readonly bytes = Infinity) {
    this.left = bytes;
  }

  /** Whether the file can be parsed. If not, that is reported. */
  admits(file: SourceFile, problems: Problems): boolean {
    let tokens = file.text.length * MOST_TOKENS_PER_CHARACTER;
    // Counting takes time, so files that are small beside the budget are only estimated.
    if (tokens * WHILE_PARSED > this.bytes / 10) {
      const lexemes = new Lexer().lex(file.text);
      for (tokens = 0; tokens * WHILE_PARSED <= this.left && !lexemes.next().done;) tokens++;
    } else tokens = file.text.length / 2;
    if (tokens * WHILE_PARSED <= this.left) {
      this.left -= tokens * AFTERWARDS;
      return true;
    }
    const message = `This file has too many values to read within the limit of ${withCommas(Math.round(this.bytes / 2 ** 20))} MiB of memory.`;
    const help = 'Split it into several files, or allow more memory, as with NODE_OPTIONS=--max-old-space-size=8192.';
    problems.error('limit', { file, start: 0, end: 0 }, message, help);
    return false;
  }
}
