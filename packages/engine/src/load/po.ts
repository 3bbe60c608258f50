import { limits } from '../base/limits';
import { withCommas } from '../base/numbers';
import { Problems } from '../base/problems';
import { fileAndLine, type SourceFile } from '../base/span';
import type { PoEntry, ReadEntry } from '../model/po-entry';
import { PoSlip, PoString, readQuoted } from './po-string';

export type { PoEntry, ReadEntry };

export interface PoFile {
  entries: ReadEntry[];
  /** As written, what means nothing here: comments after the last entry, and obsolete entries of another sort. */
  leftovers: string[];
}

export const keyOfEntry = ({ context, source }: Pick<PoEntry, 'context' | 'source'>): string =>
  `${context}\x04${source}`;
export const isHeader = ({ context, source }: PoEntry): boolean => context === '' && source === '';
export const isFuzzy = ({ flags }: PoEntry): boolean => flags.includes('fuzzy');
export const isUsable = (entry: PoEntry): boolean => entry.translation.trim() !== '' && !isFuzzy(entry);

/** At the start of a line, the marks of an obsolete entry and of an earlier source. */
const MARK = /\s*(#~?\||#~)?/y;
/** A keyword, a quote, a comment, or the rest of a line that has none of them next. */
const TOKEN = /[^\S\n]*(?:(msg(?:ctxt|id_plural|id|str(?:\[\d+\])?)(?=["\s]|$))|(")|(#[^\n]*)|([^\n]*))/y;
const COMMENTS = { '.': 'notes', ':': 'files' } as const;

interface Field {
  /** Of its keyword, until it has a string. */
  start: number;
  end: number;
  text: string;
  parts: number[];
}

/** One entry, as its lines come. */
class Draft {
  readonly fields = new Map<string, Field>();
  readonly comments = { remarks: [] as string[], notes: [] as string[], files: [] as string[], flags: [] as string[] };
  /** The field that strings are added to. */
  field: Field | undefined;
  /** Whether it has a line that is neither a comment nor obsolete. */
  isLive = false;
  slip: PoSlip | undefined;

  constructor(readonly start: number) {}

  get isFull(): boolean {
    return this.fields.has('msgid') || this.fields.has('msgstr') || this.slip !== undefined;
  }

  comment(line: string): void {
    const [sort, text] = [line[1], line.slice(2).trim()];
    if (sort === ',') for (const flag of text.split(',')) if (flag.trim()) this.comments.flags.push(flag.trim());
    if (sort === '.' || sort === ':') this.comments[COMMENTS[sort]].push(text);
    else if (sort !== ',') this.comments.remarks.push(line.slice(1).trimEnd().replace(/^ /, ''));
  }

  entry(file: SourceFile): ReadEntry | PoSlip | undefined {
    const [context, source, translation] = ['msgctxt', 'msgid', 'msgstr'].map((name) => this.fields.get(name));
    const first = source ?? translation ?? context;
    if (this.slip || !first) return this.slip;
    if (!source?.parts.length || !translation?.parts.length) {
      const message = `This entry has no \`${source?.parts.length ? 'msgstr' : 'msgid'}\` with a text.`;
      const help = 'An entry has `msgid "original"`, and below it `msgstr "translation"`.';
      return new PoSlip(first.start, first.end, message, help);
    }
    const nodeOf = ({ start, end, text, parts }: Field): PoString => new PoString(file, start, end, text, parts);
    return {
      context: context?.text ?? '',
      source: source.text,
      translation: translation.text,
      previous: this.fields.get('|msgid')?.text,
      isObsolete: !this.isLive,
      node: nodeOf(translation),
      sourceNode: nodeOf(source),
      contextNode: context && nodeOf(context),
      ...this.comments,
    };
  }
}

class PoReader implements PoFile {
  readonly entries: ReadEntry[] = [];
  readonly leftovers: string[] = [];
  private readonly live = new Map<string, ReadEntry>();
  private draft = new Draft(0);
  private count = 0;

  constructor(
    private readonly file: SourceFile,
    private readonly problems: Problems,
  ) {}

  read(): void {
    const { file } = this;
    for (let at = 0; at < file.text.length; at = this.line(at) + 1) {
      if (this.count < limits.poEntries) continue;
      const message = `This file passes the limit of ${withCommas(limits.poEntries)} entries.`;
      const help = 'Take out its obsolete entries, or split the game into mods.';
      return this.problems.error('limit', { file, start: at, end: at }, message, help);
    }
    this.finish(file.text.length);
  }

  /** Gives the place where the line ends. */
  private line(from: number): number {
    const { text } = this.file;
    MARK.lastIndex = from;
    const mark = MARK.exec(text)![1] ?? '';
    const start = MARK.lastIndex - mark.length;
    let at = MARK.lastIndex;
    try {
      for (let isFirst = true; at < text.length && text[at] !== '\n'; isFirst = false)
        at = this.token(at, mark, isFirst ? start : undefined);
    } catch (error) {
      if (!(error instanceof PoSlip)) throw error;
      this.draft.slip ??= error;
      at = text.indexOf('\n', at) < 0 ? text.length : text.indexOf('\n', at);
    }
    return at;
  }

  /** `lineStart` is given for the first token of a line. Gives the place where the token ends. */
  private token(from: number, mark: string, lineStart: number | undefined): number {
    const { text } = this.file;
    TOKEN.lastIndex = from;
    const [written, keyword, opening, comment, other] = TOKEN.exec(text)!;
    const [start, end] = [from + written.length - written.trimStart().length, from + written.trimEnd().length];
    if (other?.trim() === '') return from + written.length;
    const name = keyword && mark.endsWith('|') ? `|${keyword}` : keyword;
    const isNextEntry = comment
      ? lineStart !== undefined
      : /^(\||msgctxt$|msgid$)/.test(name ?? '') || (name === 'msgstr' && this.draft.fields.has(name));
    const changesSort = this.draft.isLive ? mark === '#~' : !mark && !comment;
    if ((isNextEntry || changesSort) && this.draft.isFull) this.finish(lineStart ?? start);
    const { draft } = this;
    const { field } = draft;
    draft.isLive ||= !mark && !comment;
    if (comment) draft.comment(comment);
    else if (name && /plural|\[/.test(name) && !name.startsWith('|')) {
      const help = "Write one `msgstr`, with `${forms(n, 'one', 'few', 'many')}` in it.";
      throw new PoSlip(start, end, "Gettext's plural entries are not used here.", help);
    } else if (name) draft.fields.set(name, (draft.field = { start, end, text: '', parts: [] }));
    else if (opening && field) {
      const part = readQuoted(text, start);
      if (field.parts.push(start) === 1) field.start = start;
      field.text += part.text;
      return (field.end = part.end);
    } else if (lineStart === undefined && field?.parts.length) {
      const help = 'Write a quote inside it as `\\"`.';
      throw new PoSlip(field.end - 1, field.end, 'This `"` ends the string too soon.', help);
    } else {
      const help =
        'A line has `msgctxt`, `msgid` or `msgstr` and text in straight quotes, or only such text, or a `#` and a comment.';
      throw new PoSlip(lineStart ?? field?.start ?? start, end, 'This is no line of a .po file.', help);
    }
    return from + written.length;
  }

  private finish(end: number): void {
    const { draft, file, problems } = this;
    const entry = draft.entry(file);
    this.draft = new Draft(end);
    this.count++;
    if (entry instanceof PoSlip && draft.isLive)
      problems.error('po-syntax', { file, start: entry.start, end: entry.end }, entry.message, entry.help);
    else if (!entry || entry instanceof PoSlip) {
      const written = file.text.slice(draft.start, end).trim();
      if (written) this.leftovers.push(written.replaceAll('\r', ''));
    } else if (!entry.isObsolete && this.live.has(keyOfEntry(entry))) {
      const message = `This line is already translated at ${fileAndLine(this.live.get(keyOfEntry(entry))!.node)}.`;
      problems.error('po-syntax', entry.node, message, 'Keep one of the two entries.');
    } else {
      this.entries.push(entry);
      if (!entry.isObsolete) this.live.set(keyOfEntry(entry), entry);
    }
  }
}

/**
 * Reads a gettext .po file. An entry with a slip is reported and left out, and the rest are read all the same. No
 * library does that, gives the place of each character, and runs in a browser.
 */
export function readPo(file: SourceFile, problems: Problems): PoFile {
  const reader = new PoReader(file, problems);
  reader.read();
  return { entries: reader.entries, leftovers: reader.leftovers };
}

/** The entries of a file, less those with a slip, of which nothing is said. */
export function soundEntries(read: (problems: Problems) => SourceFile | undefined): ReadEntry[] {
  const unheard = new Problems();
  const file = read(unheard);
  return file ? readPo(file, unheard).entries : [];
}

/** An entry whose place in `file` is not known, or that has none. */
export function unplacedEntry(file: SourceFile, context: string, source: string, translation: string): ReadEntry {
  const node = new PoString(file, 0, 1, translation, []);
  return { context, source, translation, node, flags: [], remarks: [], notes: [], files: [] };
}
