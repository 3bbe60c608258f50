import { writing } from '../base/diagnostic';
import { limits } from '../base/limits';
import type { Node } from '../base/node';
import { withCommas } from '../base/numbers';
import { Problems } from '../base/problems';
import { characterCount, cleanText, quote } from '../base/words';
import type { TextRole } from '../model/compiler';
import type { CountReading } from '../model/counters';
import type { Play } from '../model/machine';
import { boundedText, printValue } from '../model/print';
import { hasStyle, type RichText } from '../model/rich-text';
import type { Text } from '../model/scene';
import type { Phrase } from '../model/semantics';
import { compile } from './compile';
import { BROKEN, risksOf, type Compiled } from './compiled';
import { Context } from './context';
import { readMarks, type Piece } from './markup';
import type { Scope } from './scope';
import type { Expression, Range } from './syntax';

/** Shown text is kept until the next prompt, so it counts as work whether or not it is built. */
const workOf = (length: number): number => 1 + (length >> 3);

function told(phrase: Phrase, original: RichText, play: Play): RichText {
  const shown = play.presenter?.tell(phrase, play) ?? original;
  phrase.onShown?.(shown.text);
  return shown;
}

function fixedText(text: string, phrase?: Phrase): Text {
  const [work, plain] = [workOf(text.length), { text }];
  const present = (play: Play): RichText => (phrase ? told(phrase, plain, play) : plain);
  return {
    render: () => text,
    present,
    check: undefined,
    show: (play) => {
      play.work -= work;
      play.output?.push(present(play));
    },
  };
}

/** For a text that gives a value, as a live field does. It is shown only by way of another text. */
function asValue(text: Text, phrase: Phrase): Text {
  const render = (play: Play): string => {
    const original = text.render(play);
    play.presenter?.noteValue(phrase, original, play);
    return original;
  };
  return { ...text, render };
}

export const NO_TEXT = fixedText('');

function warnOfMissingDollar(context: Context, { start, end }: Range, markup: boolean): void {
  const prose = context.source({ start, end });
  if (!prose.includes('{')) return;
  for (const found of prose.matchAll(/\{\{? ?(([a-z]\w*)(?:\.\w+)*) ?\}\}?/g)) {
    const name = found[2]!;
    if (!context.scope.get(name) || (markup && /[\]$]/.test(prose.charAt(found.index - 1)))) continue;
    // It is meant as a use, so the variable is not also reported as unused.
    const from = start + found.index + found[0].indexOf(name);
    context.model.lookUp(context.scope, context.node, { name, start: from, end: from + name.length });
    const at = context.span({ start: start + found.index, end: start + found.index + found[0].length });
    const help = writing('To show its value, write', `\${${found[1]}}`);
    context.scope.globals.problems.warning(
      'missing-dollar',
      at,
      `${quote(found[0])} is shown just as it stands, braces and all.`,
      help,
    );
  }
}

/** Where the next `${` begins. In markup a backslash before it makes it prose. */
function nextOpening(text: string, from: number, markup: boolean): number {
  for (let open = text.indexOf('${', from); ; open = text.indexOf('${', open + 2)) {
    let before = open;
    while (markup && before > from && text[before - 1] === '\\') before--;
    if ((open - before) % 2 === 0) return open;
  }
}

type Part = Compiled & {
  tree: Expression;
  /** The counts that it does nothing with but print. */
  printed?: readonly CountReading[];
};

function compilePart(tree: Expression, context: Context): Part {
  const { countReadings } = context.scope.globals;
  const first = countReadings.length;
  const part = compile(tree, context);
  const printed = risksOf([part]).length === 0 ? countReadings.slice(first) : part.count && [part.count];
  return { ...part, tree, printed };
}

/** Splits text into prose and the expressions between: there is one more piece of prose than there are expressions. */
function split(context: Context, markup: boolean): { prose: Range[]; parts: Part[] } {
  const { text } = context.node;
  const prose: Range[] = [];
  const parts: Part[] = [];
  for (let from = 0; ;) {
    const open = nextOpening(text, from, markup);
    prose.push({ start: from, end: open < 0 ? text.length : open });
    warnOfMissingDollar(context, prose.at(-1)!, markup);
    if (open < 0) return { prose, parts };
    const close = text.indexOf('}', open);
    if (close < 0) {
      const written = /^\$\{[\w.]*/.exec(text.slice(open, open + 60))![0];
      context.error(
        'expression-syntax',
        { start: open, end: open + written.length },
        'This `${` is never closed.',
        writing('Close it with a `}`:', `${written}}`),
      );
      return { prose: [{ start: 0, end: 0 }], parts: [] };
    }
    const embedded = context.read(
      (parser) => parser.embedded(),
      ({ expression, end }) => ({ ...compilePart(expression, context), end }),
      open + 2,
    );
    parts.push(embedded ?? { ...BROKEN, tree: { is: 'missing', start: open, end: close } });
    from = embedded?.end ?? close + 1;
  }
}

export interface Template {
  /** The prose without its marks, and in their places the values of `parts`. */
  pieces: Piece[];
  parts: Part[];
}

export function readTemplate(context: Context, markup: boolean): Template {
  const { prose, parts } = split(context, markup);
  if (markup) return { parts, pieces: readMarks(context, prose) };
  const pieces: Piece[] = [];
  prose.forEach((range, index) => {
    if (index > 0) pieces.push({ text: '', part: index - 1 });
    pieces.push({ text: context.source(range) });
  });
  return { parts, pieces };
}

/** The plain prose before, between and after the values. */
function proseOf({ pieces }: Template): string[] {
  const prose = [''];
  for (const { text, part } of pieces) {
    if (part === undefined) prose[prose.length - 1] += text;
    else prose.push('');
  }
  return prose;
}

/** A text as it is written, with its `${...}` but without its marks, for tools that show it unplayed. */
export function unmarked(node: Node, scope: Scope): string {
  const dialect = scope.globals.model.dialectOf(node.file);
  if (!dialect.markup) return node.text;
  const context = new Context(node, scope.aside(new Problems(), node.file.folder, dialect), false);
  const { pieces, parts } = readTemplate(context, true);
  return pieces
    .map(({ text, part }) => (part === undefined ? text : `\${${context.source(parts[part]!.tree)}}`))
    .join('');
}

/** Compiles a scalar with `${...}` in it. */
export function compileText(
  node: Node,
  scope: Scope,
  role: TextRole = 'shown',
  about?: Pick<Phrase, 'origin' | 'note'>,
): Text {
  const { model } = scope.globals;
  const written = model.dialectOf(node.file);
  const dialect = role === 'stored' ? { ...written, markup: false } : written;
  const template = readTemplate(new Context(node, scope, false), dialect.markup);
  const phrase = {
    node,
    scope,
    dialect,
    role,
    self: scope.body?.self,
    origin: about?.origin,
    note: about?.note,
    isValue: role !== 'shown',
    isStyled: dialect.markup && template.pieces.some(hasStyle),
  };
  model.phrases.push(phrase);
  const [prose, { parts }] = [proseOf(template), template];
  if (role === 'shown' && !scope.globals.mayKeepText)
    for (const reading of parts.flatMap(({ printed = [] }) => printed))
      Object.assign(reading, { printedLimit: reading.limit, limit: 0 });
  const length = prose.reduce((total, piece) => total + piece.length, 0);
  if (length > limits.size && characterCount(prose.join('')) > limits.size) {
    scope.globals.problems.error(
      'limit',
      node.head,
      `This text passes the limit of ${withCommas(limits.size)} characters.`,
      'Split it into several.',
    );
  }
  const text = parts.length === 0 ? fixedText(cleanText(prose[0]!), phrase) : filledText(prose, parts, phrase);
  return role === 'shown' ? text : asValue(text, phrase);
}

function filledText(prose: readonly string[], parts: readonly Part[], phrase: Phrase): Text {
  const { node } = phrase;
  // Numbers bring nothing that needs cleaning, so the prose around them is judged once.
  const sample = prose.join('0');
  const isClean = parts.every(({ type }) => type.is === 'number') && cleanText(sample) === sample;
  const render = (play: Play): string => {
    let text = prose[0]!;
    for (let index = 0; index < parts.length; index++) {
      text += printValue(parts[index]!.run(play), play, node) + prose[index + 1]!;
      if (text.length > limits.size) boundedText(text, play, node);
    }
    return isClean ? text : cleanText(text);
  };
  const risky = risksOf(parts);
  const check =
    risky.length === 0
      ? undefined
      : (play: Play): void => {
          for (let index = 0; index < risky.length; index++) risky[index]!(play);
        };
  const work = workOf(sample.length - parts.length);
  return {
    render,
    // The original comes first in every language, so that its faults and its work are the same in all.
    present: (play) => told(phrase, { text: render(play) }, play),
    check,
    show: (play) => {
      if (play.output) {
        const text = render(play);
        play.spend(workOf(text.length), node);
        play.output.push(told(phrase, { text }, play));
      } else {
        play.work -= work;
        check?.(play);
      }
    },
  };
}
