/** The text of one file, which turns offsets into lines and columns. */
export class SourceFile {
  private starts: number[] | undefined;

  constructor(
    /** The path as it is shown to people. */
    readonly path: string,
    readonly text: string,
    /** The folder of the pack that the file belongs to, and its path inside. Tools know a file by these two. */
    readonly folder = '',
    readonly pathInPack = path,
  ) {}

  /** Both count from 1. */
  position(offset: number): { line: number; column: number } {
    const starts = this.lineStarts();
    let low = 0;
    let high = starts.length - 1;
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (starts[middle]! <= offset) low = middle;
      else high = middle - 1;
    }
    return { line: low + 1, column: offset - starts[low]! + 1 };
  }

  /** A line without its line break. */
  line(number: number): string {
    const starts = this.lineStarts();
    return this.text.slice(starts[number - 1] ?? this.text.length, (starts[number] ?? this.text.length + 1) - 1);
  }

  private lineStarts(): number[] {
    if (this.starts) return this.starts;
    const starts = [0];
    for (let at = this.text.indexOf('\n'); at >= 0; at = this.text.indexOf('\n', at + 1)) starts.push(at + 1);
    return (this.starts = starts);
  }
}

/** A stretch of a file; `end` is the offset after its last character. */
export interface Span {
  readonly file: SourceFile;
  readonly start: number;
  readonly end: number;
}

/** `file:line`, for use inside a sentence. */
export function fileAndLine(span: Span): string {
  return `${span.file.path}:${span.file.position(span.start).line}`;
}

/** The same for every copy of a node, and for one place in two analyses of a text. */
export const keyOfSpan = ({ file, start }: Span): string => `${start} ${file.path}`;
