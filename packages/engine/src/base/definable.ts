/** The word that a line starts with; after a `-`, only a key or a word alone. */
const LEADING = /^\s*(?:["']?([\w-]*\w)|(?:- +)+["']?(\w+)["']?\s*(?::|$))/;
const KEY_IN_BRACES = /[{,]\s*["']?(\w+)["']?\s*:/g;
const NAMED_BY_VALUE = /\b(?:deck[\s:=]+["']?|let +)(\w+)/g;
const OPENS_PROSE = /^[\s-]*["']?(?:text|say|label|reason|question|description|title)["']?\s*:|:\s+[|>][-+\d]*\s*$/;

/**
 * The names that a stretch of YAML could define, though it cannot be parsed: its keys, its decks and its locals. Prose
 * defines nothing.
 */
export function* definableNames(text: string): Generator<string> {
  if (text.startsWith('[')) yield* /^[^:\]]*/.exec(text)![0].match(/\w+/g) ?? [];
  let proseIndent = Infinity;
  let isLiteral = false;
  for (const line of text.split('\n')) {
    const indent = line.search(/[^\s-]/);
    if (indent < 0 || line[indent] === '#') continue;
    // A key below unquoted prose may only be indented too far.
    if (indent > proseIndent && (isLiteral || !/^\s*[a-z]\w*:/.test(line))) continue;
    const [, key, item] = LEADING.exec(line) ?? [];
    // That some event has a deck defines no deck.
    if (key !== 'deck') yield* (key ?? item)?.replaceAll('-', '_').match(/\w+/) ?? [];
    const isProse = OPENS_PROSE.test(line);
    proseIndent = isProse ? indent : Infinity;
    isLiteral = /[|>][-+\d]*\s*$/.test(line);
    if (isProse && !/[,}]\s*$/.test(line)) continue;
    for (const pattern of [KEY_IN_BRACES, NAMED_BY_VALUE])
      for (const [, name] of line.matchAll(pattern)) if (name !== 'deck') yield name!;
  }
}
