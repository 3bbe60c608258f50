import { Node } from '../base/node';
import type { Problems } from '../base/problems';
import { fileAndLine, type SourceFile, type Span } from '../base/span';
import { quote } from '../base/words';

/** A string of a .po file. It may be written in parts on several lines, so it knows the offset of each character. */
export class PoString extends Node {
  constructor(
    file: SourceFile,
    start: number,
    end: number,
    text: string,
    private readonly offsets: readonly number[],
  ) {
    super('scalar', file, start, end, 'quoted');
    this.text = this.value = text;
  }

  override spanOf(start: number, end: number): Span {
    const from = this.offsets[start] ?? this.end - 1;
    return { file: this.file, start: from, end: end > start ? (this.offsets[end - 1] ?? from) + 1 : from };
  }
}

export interface PoEntry {
  context: string;
  source: string;
  translation: string;
  /** What `source` was when it was translated, if it has changed since. */
  previous?: string;
  isObsolete?: boolean;
  flags: string[];
  /** The lines of each sort of comment: the translator's own, those for the translator, and the names of files. */
  remarks: string[];
  notes: string[];
  files: string[];
}

export interface ReadEntry extends PoEntry {
  /** Of the translation. */
  node: PoString;
  /** Of an entry that stands in a file. */
  sourceNode?: PoString;
  contextNode?: PoString;
}

export const keyOfEntry = ({ context, source }: Pick<PoEntry, 'context' | 'source'>): string =>
  `${context}\x04${source}`;
export const isHeader = ({ context, source }: PoEntry): boolean => context === '' && source === '';
export const isFuzzy = ({ flags }: PoEntry): boolean => flags.includes('fuzzy');
export const isUsable = (entry: PoEntry): boolean => entry.translation.trim() !== '' && !isFuzzy(entry);

const ESCAPES: Record<string, string> = {
  n: '\n',
  t: '\t',
  r: '\r',
  a: '\x07',
  b: '\b',
  f: '\f',
  v: '\v',
  '"': '"',
  '\\': '\\',
};
/** The marks of an obsolete entry and of an earlier source, a keyword, and what follows. */
const LINE = /^[ \t]*(#~?\||#~)?[ \t]*([\w[\]]*)[ \t]*(.*)$/s;
const COMMENTS = { '.': 'notes', ':': 'files' } as const;

class Slip extends Error {
  constructor(
    readonly start: number,
    readonly end: number,
    message: string,
    readonly help: string,
  ) {
    super(message);
  }
}

interface Field {
  start: number;
  end: number;
  text: string;
  offsets: number[];
}

/** Adds the string in quotes that begins at `start` to a field. */
function readString(written: string, start: number, field: Field): void {
  let index = 1;
  for (; index < written.length && written[index] !== '"'; index++) {
    field.offsets.push(start + index);
    const character = written[index] === '\\' ? ESCAPES[written[++index] ?? ''] : written[index];
    if (character === undefined) {
      const message = `${quote(written.slice(index - 1, index + 1))} means nothing in a .po file.`;
      throw new Slip(start + index - 1, start + index + 1, message, 'Write a backslash as `\\\\`.');
    }
    field.text += character;
  }
  field.end = start + index + 1;
  if (index >= written.length) {
    const help = 'End it with `"`. A long text goes on in another pair of quotes on the next line.';
    throw new Slip(start, start + written.length, 'This string is never closed.', help);
  }
  if (index < written.length - 1 && written[index + 1 + written.slice(index + 1).search(/\S/)] !== '#')
    throw new Slip(start + index, field.end, 'This `"` ends the string too soon.', 'Write a quote inside it as `\\"`.');
}

/** One entry, as its lines come. */
class Draft {
  readonly fields = new Map<string, Field>();
  readonly comments = { remarks: [] as string[], notes: [] as string[], files: [] as string[], flags: [] as string[] };
  isObsolete = false;
  isBroken = false;
  private field: Field | undefined;

  comment(line: string): void {
    const [sort, text] = [line[1], line.slice(2).trim()];
    if (sort === ',') this.comments.flags.push(...text.split(/\s*,\s*/).filter(Boolean));
    else if (sort === '.' || sort === ':') this.comments[COMMENTS[sort]].push(text);
    else this.comments.remarks.push(line.slice(1).replace(/^ /, ''));
  }

  /** `start` is the offset of `rest`, which follows the keyword. */
  string(mark: string, keyword: string, rest: string, start: number, whole: [number, number]): void {
    const name = mark.endsWith('|') ? `|${keyword}` : keyword;
    if (keyword) this.fields.set(name, (this.field = { start, end: start, text: '', offsets: [] }));
    this.isObsolete ||= mark === '#~';
    if (/^msgid_plural$|^msgstr\[/.test(name)) {
      const help = "Write one `msgstr`, with `${forms(n, 'one', 'few', 'many')}` in it.";
      throw new Slip(...whole, "Gettext's plural entries are not used here.", help);
    }
    if (!this.field || !/^(msgctxt|msgid|msgstr|)$/.test(keyword) || rest[0] !== '"') {
      const help =
        'A line has `msgctxt`, `msgid` or `msgstr` and text in straight quotes, or only such text, or a `#` and a comment.';
      throw new Slip(...whole, 'This is no line of a .po file.', help);
    }
    readString(rest, start, this.field);
  }

  entry(file: SourceFile): ReadEntry | undefined {
    const [source, translation] = [this.fields.get('msgid'), this.fields.get('msgstr')];
    const first = source ?? translation ?? this.fields.get('msgctxt');
    if (this.isBroken || !first) return undefined;
    if (!source || !translation) {
      const message = `This entry has no \`${source ? 'msgstr' : 'msgid'}\`.`;
      throw new Slip(
        first.start,
        first.end,
        message,
        'An entry has `msgid "original"`, and below it `msgstr "translation"`.',
      );
    }
    const context = this.fields.get('msgctxt');
    const nodeOf = ({ start, end, text, offsets }: Field): PoString => new PoString(file, start, end, text, offsets);
    return {
      ...this.comments,
      context: context?.text ?? '',
      source: source.text,
      translation: translation.text,
      previous: this.fields.get('|msgid')?.text,
      isObsolete: this.isObsolete,
      node: nodeOf(translation),
      sourceNode: nodeOf(source),
      contextNode: context && nodeOf(context),
    };
  }
}

/**
 * Reads a gettext .po file. An entry with a slip is reported and left out, and the rest are read all the same. No
 * library does that, gives the place of each character, and runs in a browser.
 */
export function readPo(file: SourceFile, problems: Problems): ReadEntry[] {
  const entries = new Map<string, ReadEntry>();
  let draft = new Draft();
  const attempt = (read: () => void): void => {
    try {
      read();
    } catch (error) {
      if (!(error instanceof Slip)) throw error;
      if (!draft.isBroken)
        problems.error('po-syntax', { file, start: error.start, end: error.end }, error.message, error.help);
      draft.isBroken = true;
    }
  };
  const keep = (): void => {
    const entry = draft.entry(file);
    if (!entry) return;
    const first = entries.get(keyOfEntry(entry));
    if (!first || first.isObsolete) entries.set(keyOfEntry(entry), entry);
    else if (!entry.isObsolete) {
      const message = `This line is already translated at ${fileAndLine(first.node)}.`;
      problems.error('po-syntax', entry.node, message, 'Keep one of the two entries.');
    }
  };
  for (const { 0: written, index } of file.text.matchAll(/[^\n]+/g)) {
    const line = written.trimEnd();
    const [, mark = '', keyword = '', rest = ''] = LINE.exec(line)!;
    if (!keyword && !rest) continue;
    const isComment = !mark && !keyword && rest[0] === '#';
    const begins = isComment || mark.endsWith('|') || keyword === 'msgctxt' || keyword === 'msgid';
    const isFull = draft.fields.has('msgstr') || draft.fields.has('msgid');
    if ((begins && isFull) || (keyword === 'msgstr' && draft.fields.has('msgstr'))) {
      attempt(keep);
      draft = new Draft();
    }
    const end = index + line.length;
    if (isComment) draft.comment(rest);
    else attempt(() => draft.string(mark, keyword, rest, end - rest.length, [index, end]));
  }
  attempt(keep);
  return [...entries.values()];
}

/** Only what play reads of a .po file: no comments, no obsolete entries, and no fuzzy translations. */
export function compactPo(entries: readonly PoEntry[]): string {
  const string = (text: string): string =>
    `"${text.replace(/["\\]/g, '\\$&').replaceAll('\n', '\\n').replaceAll('\r', '\\r')}"`;
  return entries
    .filter((entry) => !entry.isObsolete && !isHeader(entry))
    .map(
      (entry) =>
        `msgctxt ${string(entry.context)}\nmsgid ${string(entry.source)}\nmsgstr ${string(isUsable(entry) ? entry.translation : '')}\n`,
    )
    .join('');
}
