// Values that YAML cannot read as they are written, mostly for want of quotes.
import { inQuotes, quotingAdvice } from '../../schema/eaten-text';
import { STARTS_WITH_STYLE, type Line } from './lines';
import type { Slip, SyntaxFailure } from './slip';

function needsQuotes(line: Line, message: string): Slip {
  const blank = { start: line.end - line.value.length, end: line.end };
  return { ...blank, blank, message, help: quotingAdvice(line.value), write: inQuotes(line.value) };
}

export const CLOSED_QUOTE = /^("(?:[^"\\]|\\.)*"|'(?:[^']|'')*')(.*)$/;

function quoteSlip(line: Line, failure: SyntaxFailure): Slip | undefined {
  const mark = line.value[0];
  if (mark !== '"' && mark !== "'") return undefined;
  const rest = CLOSED_QUOTE.exec(line.value)?.[2];
  if (failure.code === 'BAD_DQ_ESCAPE') {
    const help = "Write the backslash twice, or put single quotes round the text: 'like\\this'.";
    return {
      ...needsQuotes(line, 'Between double quotes a backslash starts an escape, and this is none.'),
      help,
      write: line.value.replaceAll('\\', '\\\\'),
    };
  }
  if (rest === undefined) {
    const slip = needsQuotes(line, `The ${mark} at the start opens a quotation that is never closed.`);
    return {
      ...slip,
      help: `Close it with another ${mark}. If it is part of the text: ${slip.help}`,
      write: line.value + mark,
    };
  }
  if (/^(\s+#.*|\s*|:(\s.*)?)$/.test(rest)) return undefined;
  if (/^ +((not +)?in|[=!]=|\+) /.test(rest))
    return needsQuotes(
      line,
      'This expression starts with a text in quotes, so YAML takes that text for the whole value.',
    );
  return needsQuotes(line, 'This starts with a quotation mark, so YAML expects it to end where the quotation does.');
}

const INNER_SLIPS: [RegExp, string, string][] = [
  [
    /[:,[] *'[^',]*' +((not +)?in|[=!]=|\+) /,
    'YAML takes a text in quotes at the start of an expression for all of it',
    `\`"'iso' in name"\``,
  ],
  [/^[^'"]*[\w(]\[/, 'YAML takes the square brackets of an expression for its own', '`"hand[0] = card"`'],
];

function bracketSlip(line: Line): Slip | undefined {
  const open = line.value[0];
  if (open !== '[' && open !== '{') return undefined;
  const close = open === '[' ? ']' : '}';
  if (line.value.includes('${') && open === '{') {
    return {
      ...needsQuotes(line, 'Inside `{ }`, YAML takes the braces of `${...}` for its own.'),
      help: 'Put quotes round the text that has `${...}` in it, or write the keys on lines of their own.',
      write: undefined,
    };
  }
  const inner = INNER_SLIPS.find(([pattern]) => pattern.test(line.value));
  if (inner && line.value.endsWith(close)) {
    return {
      ...needsQuotes(line, `Inside \`${open} ${close}\`, ${inner[1]}.`),
      help: `Put quotes round that whole expression, as in ${inner[2]}, or write each part on a line of its own.`,
      write: undefined,
    };
  }
  const slip = needsQuotes(
    line,
    `A \`${open}\` at the start opens a ${open === '[' ? 'list' : 'set of keys'}, and this is not a whole one.`,
  );
  if (line.value.includes(close) && !line.value.endsWith(close)) return slip;
  return {
    ...slip,
    help: `Put commas between its items, quotes round any text with a colon, and \`${close}\` at the end. If it is all text, put quotes round it.`,
    write: line.value.endsWith(close) ? undefined : line.value + close,
  };
}

export function valueSlip(line: Line, failure: SyntaxFailure): Slip | undefined {
  const { value } = line;
  if (value.length > 5_000) return undefined;
  if (/^['"]/.test(value)) return quoteSlip(line, failure);
  if (/^\[[^\]]*\]\{[^{}]*\}/.test(value))
    return needsQuotes(line, 'This text starts with the `[` of a colour, which YAML takes for the start of a list.');
  if (/^\*+[^\s*].*\*/.test(value) && (line.hasKey || line.hasDash)) return needsQuotes(line, STARTS_WITH_STYLE);
  if (/^[[{]/.test(value)) return bracketSlip(line);
  if (/^[|>][-+\d]{0,2}(\s+[^\s#]|[^-+\d\s#])/.test(value)) {
    const slip = needsQuotes(
      line,
      `A \`${value[0]}\` at the start announces a block of text, which begins on the next line.`,
    );
    return {
      ...slip,
      help: `Move the text to the next line and indent it. If the \`${value[0]}\` is part of it: ${slip.help}`,
    };
  }
  if (/^([*@%`,\]}!]|[-?](\s|$))/.test(value) && (line.hasKey || line.hasDash)) {
    return needsQuotes(
      line,
      `Text without quotes cannot start with ${value[0] === '`' ? 'a backtick' : `\`${value[0]}\``}, which means something to YAML.`,
    );
  }
  if (
    (line.hasKey || (line.hasDash && /^[a-z][\w.]*(\(| [-+]?= )/.test(value))) &&
    /:(\s|$)/.test(value.replace(/\s#.*/, ''))
  ) {
    return needsQuotes(line, 'This has a colon with a space after it, which YAML reads as the start of another key.');
  }
  return undefined;
}
