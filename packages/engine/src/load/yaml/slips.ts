import type { ErrorCode } from 'yaml';
import { quote } from '../../base/words';
import { Lines, ODD_SPACE, ODD_SPACE_WORDS, type Line } from './lines';
import type { Slip, SyntaxFailure } from './slip';
import { CLOSED_QUOTE, valueSlip } from './value-slips';

const whole = (line: Line): { start: number; end: number } => ({ start: line.start + line.indent, end: line.end });

function tabSlip(line: Line): Slip | undefined {
  const tab = /^[ -]*\t/.exec(line.text);
  if (!tab) return undefined;
  const start = line.start + tab[0].length - 1;
  const help =
    'Indent with spaces, two for each level, here and on every other line. Most editors can turn tabs into spaces.';
  return { start, end: start + 1, message: 'This line is indented with a tab, which YAML does not allow.', help };
}

function oddSpaceSlip(line: Line): Slip | undefined {
  const { length } = /^[ -]*(?:\w+:)?/.exec(line.text)![0];
  const start = line.start + length;
  return ODD_SPACE.test(line.text[length] ?? '') ? { start, end: start + 1, ...ODD_SPACE_WORDS } : undefined;
}

/** A line that is neither a key nor an item, where one is due. */
function strayLine(line: Line, lines: Lines): Slip | undefined {
  if (line.hasKey || line.hasDash || line.value === '') return undefined;
  const slip = (message: string, help: string): Slip => ({ ...whole(line), message, help });
  const mended = (message: string, write: string, more = ''): Slip => ({
    ...slip(message, `Write ${quote(write)}.${more}`),
    write,
  });
  const { value } = line;
  if (/^(<{7}|={7}|>{7})/.test(value))
    return slip(
      'This line is left over from a merge conflict.',
      'Keep the version that you want, and delete the marker lines.',
    );
  if (value.startsWith('//')) return slip('YAML does not know `//` comments.', 'Start a comment with `#`.');
  if (/^\w+:\S/.test(value)) return mended('A key needs a space after its colon.', value.replace(':', ': '));
  if (/^-\S/.test(value)) return mended('An item of a list needs a space after its `-`.', `- ${value.slice(1)}`);
  if (/^[\u2013\u2014\u2022*] /.test(value))
    return mended('An item of a list starts with a plain hyphen.', `-${value.slice(1)}`);
  if (/^\w+ ?=/.test(value))
    return mended(
      'A key is followed by a colon, not by `=`.',
      value.replace(/ ?= ?/, ': '),
      ' A step starts with `- `.',
    );
  const above = lines.above(line);
  if (above && !above.hasKey && !above.hasDash ? above.indent > line.indent : /^[|>]/.test(above?.value ?? '')) {
    return slip(
      'This line is indented too little to be part of the text above.',
      'Indent every line of the text alike, and further than its key.',
    );
  }
  if (above?.hasDash && above.indent === line.indent)
    return slip(
      'This line stands in a list, but has no `-`.',
      'Start it with `- `. If it carries on the item above, indent it further.',
    );
  const example = /^[a-z]\w*( \S+)?$/.test(value) ? `, as in ${quote(value.replace(/^\w+/, '$&:'))}` : '';
  return slip(
    'This line has no key, and is not indented as part of the text above.',
    `Put a colon after the key${example}. If it carries on a text, indent it like the rest of that text.`,
  );
}

function indentSlip(line: Line, lines: Lines): Slip {
  const above = lines.above(line);
  const message = 'The indentation of this line fits nothing above it.';
  if (above && line.hasDash !== above.hasDash && line.indent === above.indent) {
    const help =
      'Items of a list all start with `- `. A key that belongs to the item above is indented two more spaces than its `-`.';
    return { ...whole(line), message: 'Items of a list and keys are mixed at the same indentation.', help };
  }
  const spaces = `${line.indent} space${line.indent === 1 ? '' : 's'}`;
  const compare = above ? ` This line starts with ${spaces}, and the one above with ${above.indent}.` : '';
  return { ...whole(line), message, help: `Indent it exactly as far as the lines that it belongs with.${compare}` };
}

/** YAML blames the start of an unquoted value when a later line runs into it. */
function runOnSlip(line: Line, failure: SyntaxFailure, lines: Lines): Slip | undefined {
  if (failure.code !== 'BLOCK_AS_IMPLICIT_KEY' && failure.code !== 'MULTILINE_IMPLICIT_KEY') return undefined;
  let next = lines.below(line);
  while (next && next.indent > line.indent && !/:(\s|$)/.test(next.text)) next = lines.below(next);
  if (!next || next.indent <= line.indent || !(line.hasKey || line.hasDash)) return undefined;
  const odd = oddSpaceSlip(next);
  if (odd) return odd;
  // Between two lines that are both indented further, it is this one that is out of place.
  const above = lines.above(line);
  if (above && above.indent > next.indent) return indentSlip(line, lines);
  const help =
    'If it is a key or an item of its own, indent it less, to line up with its neighbours. If it is more text, write `|-` after the key and put all the text below it.';
  return {
    ...whole(next),
    message:
      'This line is indented further than the one above, so YAML reads both lines as one value, and that cannot have a colon in it.',
    help,
  };
}

const GENERAL: Partial<Record<ErrorCode, [string, string]>> = {
  ALIAS_PROPS: ['An alias cannot have an anchor or a tag.', 'Write the `*name` alone.'],
  BAD_ALIAS: ['A `*` or `&` must be followed by a name.', 'Write the name, or put quotes round the text.'],
  BAD_DIRECTIVE: [
    'A line that starts with `%` is a directive to YAML, and this one is not valid.',
    'Take the line out: a pack needs none.',
  ],
  BAD_DQ_ESCAPE: [
    'Between double quotes a backslash starts an escape, and this is none.',
    'Write the backslash twice, or use single quotes.',
  ],
  BAD_PROP_ORDER: [
    'An anchor or a tag stands in the wrong place.',
    'Put it after the `-`, or put quotes round the text.',
  ],
  BLOCK_IN_FLOW: [
    'Brackets cannot hold indented keys or `-` items.',
    'Put commas between the items, or leave out the brackets.',
  ],
  KEY_OVER_1024_CHARS: [
    'YAML reads this long text as a key, because of the colon after it.',
    'Put quotes round the whole text.',
  ],
  MULTIPLE_ANCHORS: ['This has two anchors.', 'Keep one `&name`, or put quotes round the text.'],
  MULTIPLE_TAGS: ['This has two tags.', 'Take them out, or put quotes round the text.'],
  TAG_RESOLVE_FAILED: [
    'YAML takes a `!` at the start for a tag, and this is not a valid one.',
    'Write `not` for the opposite of a condition, or put quotes round the text.',
  ],
};

/** The line on which an unclosed quotation or bracket began. */
function openingLine(failure: SyntaxFailure, line: Line, lines: Lines): Line | undefined {
  const opener = /^Missing closing (.)/.exec(failure.message)?.[1] ?? (/^Flow (map|seq)/.exec(failure.message) && '[{');
  if (!opener) return undefined;
  let candidate: Line | undefined = line;
  for (let count = 0; candidate && count < 200; count++, candidate = lines.above(candidate)) {
    const { value } = candidate;
    if (
      !value ||
      !opener.includes(value[0]!) ||
      candidate.end - value.length >= failure.start + (opener === '[{' ? 0 : 1)
    )
      continue;
    if (opener === '[{' || !CLOSED_QUOTE.test(value.slice(0, 5_000))) return candidate;
  }
  return undefined;
}

/** Says what a syntax error most likely is, in the words of someone who has never heard of flow mappings. */
export function explainSyntax(failure: SyntaxFailure, text: string): Slip {
  const lines = new Lines(text);
  const line = lines.at(failure.start);
  if (line.value.startsWith('```') && !line.hasKey) {
    return {
      ...whole(line),
      message: 'This line marks a code sample on a web page, and is not YAML.',
      help: 'Take it out, and the one like it at the other end.',
    };
  }
  const opening = openingLine(failure, line, lines);
  const inValue = failure.start >= line.end - line.value.length;
  const slip =
    (failure.code === 'TAB_AS_INDENT' ? tabSlip(line) : undefined) ??
    (opening && valueSlip(opening, failure)) ??
    oddSpaceSlip(line) ??
    (inValue && failure.code !== 'BAD_INDENT' ? valueSlip(line, failure) : undefined) ??
    runOnSlip(line, failure, lines) ??
    tabSlip(line);
  if (slip) return slip;
  const general = GENERAL[failure.code];
  if (general)
    return { start: failure.start, end: Math.min(failure.end, line.end), message: general[0], help: general[1] };
  // An error at the end of a line, or in a comment, is about the next line that says something.
  const culprit = (failure.start >= line.end || line.isBlank ? lines.below(line) : undefined) ?? line;
  return tabSlip(culprit) ?? strayLine(culprit, lines) ?? indentSlip(culprit, lines);
}
