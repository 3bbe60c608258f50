import type { Pack } from '../model/pack';
import { mergedContent, type Merged } from './merged-content';
import { select } from './select';
import { commentText, inline, literalBlock } from './yaml-text';

export interface ShowOptions {
  /** A section, an id, or a path such as `items.lamp` or `hall.stairs`. Everything, if it is not given. */
  id?: string;
  /** How to name a file, given its path as diagnostics have it. */
  fileName?(path: string): string;
}

/** Comments line up here, unless the value is longer. */
const COMMENT_COLUMN = 36;

const isEmpty = ({ items, pairs }: Merged): boolean => items?.length === 0 || pairs?.size === 0;

class Printer {
  readonly lines: string[] = [];

  constructor(private readonly fileName: (path: string) => string) {}

  /** `lead` stands before the first key: the indentation, with the `-` of any list item that starts here. */
  mapping(pairs: Map<string, Merged>, lead: string): void {
    for (const [key, value] of pairs) {
      this.value(`${lead}${inline(key)}:`, value, ' '.repeat(lead.length + 2));
      lead = ' '.repeat(lead.length);
    }
  }

  private value(head: string, part: Merged, indent: string): void {
    const { scalar, items, pairs } = part;
    if (scalar) return this.scalar(head, scalar, part, indent);
    if (isEmpty(part)) return this.line(`${head} ${items ? '[]' : '{}'}`, part);
    if (pairs && head.endsWith('-')) return this.mapping(pairs, `${head} `);
    this.lines.push(head);
    if (pairs) this.mapping(pairs, indent);
    for (const item of items ?? []) this.value(`${indent}-`, item, `${indent}  `);
  }

  private scalar(head: string, scalar: NonNullable<Merged['scalar']>, part: Merged, indent: string): void {
    if ('yaml' in scalar) return this.line(`${head} ${scalar.yaml}`, part);
    const block = literalBlock(scalar.text);
    this.line(`${head} ${block?.header ?? inline(scalar.text)}`, part);
    for (const line of block?.lines ?? []) this.lines.push(line && indent + line);
  }

  private line(text: string, { at, note }: Merged): void {
    if (!at) return void this.lines.push(text);
    const place = `${this.fileName(at.file.path)}:${at.file.position(at.start).line}`;
    this.lines.push(`${text.padEnd(COMMENT_COLUMN - 2)}  # ${commentText(note ? `${place} (${note})` : place)}`);
  }
}

/**
 * A pack's content after mods, patches and inheritance, as YAML with the file and line behind each value. Throws a
 * UsageError for an id that names nothing.
 */
export function showContent(pack: Pack, { id, fileName = (path) => path }: ShowOptions = {}): string {
  const all = mergedContent(pack);
  const sections = id === undefined ? [...all].filter(([, section]) => !isEmpty(section)) : [...select(all, id)];
  return sections
    .map((section) => {
      const printer = new Printer(fileName);
      printer.mapping(new Map([section]), '');
      return `${printer.lines.join('\n')}\n`;
    })
    .join('\n');
}
