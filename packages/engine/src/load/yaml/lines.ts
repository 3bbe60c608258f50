export const ODD_SPACE = /[\u00a0\u2000-\u200b\u3000\ufeff]/;
export const ODD_SPACE_WORDS = {
  message: 'This looks like a space, but is a special character that YAML takes for text.',
  help: 'Delete the gap and indent with ordinary spaces. Such characters come with text copied from a web page or a word processor.',
};
export const STARTS_WITH_STYLE =
  'This text starts with the `*` of italic or bold type, which YAML takes for an alias: a reference to an anchor.';

/** A line as an author sees it, whether or not it is valid YAML. */
export interface Line {
  start: number;
  /** Before any spaces at its end. */
  end: number;
  /** The offset of its line break. */
  next: number;
  text: string;
  indent: number;
  hasDash: boolean;
  hasKey: boolean;
  /** What follows any `- ` and `key: `. */
  value: string;
  /** Empty, or only a comment. */
  isBlank: boolean;
}

export class Lines {
  constructor(private readonly source: string) {}

  at(offset: number): Line {
    const start = offset > 0 ? this.source.lastIndexOf('\n', offset - 1) + 1 : 0;
    const lineBreak = this.source.indexOf('\n', start);
    const next = lineBreak < 0 ? this.source.length : lineBreak;
    const text = this.source.slice(start, next).trimEnd();
    const [prefix, indent = '', dashes, key] = /^([ \t]*)((?:-(?: +|$)){0,100})((?:[\w.]+|<<) ?:(?: +|$))?/.exec(text)!;
    return {
      start,
      end: start + text.length,
      next,
      text,
      indent: indent.length,
      hasDash: Boolean(dashes),
      hasKey: Boolean(key),
      value: text.slice(prefix.length),
      isBlank: text === '' || text[indent.length] === '#',
    };
  }

  /** The nearest line above that is not blank. */
  above(line: Line): Line | undefined {
    let other = line;
    while (other.start > 0) if (!(other = this.at(other.start - 1)).isBlank) return other;
    return undefined;
  }

  below(line: Line): Line | undefined {
    let other = line;
    while (other.next < this.source.length) if (!(other = this.at(other.next + 1)).isBlank) return other;
    return undefined;
  }
}
