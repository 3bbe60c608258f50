import { limits } from '../base/limits';
import type { Node } from '../base/node';
import { withCommas } from '../base/numbers';
import { characterCount, cleanText, quote } from '../base/words';
import type { Play } from '../model/machine';
import { boundedText, printValue } from '../model/print';
import type { Text } from '../model/scene';
import { compile } from './compile';
import { risksOf, type Compiled } from './compiled';
import { Context } from './context';
import type { Scope } from './scope';

/** Shown text is kept until the next prompt, so it counts as work whether or not it is built. */
const workOf = (length: number): number => 1 + (length >> 3);

function fixedText(text: string): Text {
  const work = workOf(text.length);
  return {
    render: () => text,
    check: undefined,
    show: (play) => {
      play.work -= work;
      play.output?.push(text);
    },
  };
}

export const NO_TEXT = fixedText('');

function warnOfMissingDollar(context: Context, start: number, end: number): void {
  const prose = context.source({ start, end });
  if (!prose.includes('{')) return;
  for (const found of prose.matchAll(/\{\{? ?(([a-z]\w*)(?:\.\w+)*) ?\}\}?/g)) {
    const name = found[2]!;
    if (!context.scope.get(name)) continue;
    // It is meant as a use, so the variable is not also reported as unused.
    const from = start + found.index + found[0].indexOf(name);
    context.model.lookUp(context.scope, context.node, { name, start: from, end: from + name.length });
    const at = context.span({ start: start + found.index, end: start + found.index + found[0].length });
    const help = `To show its value, write \`\${${found[1]}}\`.`;
    context.scope.globals.problems.warning(
      'missing-dollar',
      at,
      `${quote(found[0])} is shown just as it stands, braces and all.`,
      help,
    );
  }
}

/** Splits text into prose and the expressions between: there is one more piece of prose than there are expressions. */
function split(context: Context): { prose: string[]; parts: Compiled[] } {
  const { text } = context.node;
  const prose: string[] = [];
  const parts: Compiled[] = [];
  for (let from = 0; ;) {
    const open = text.indexOf('${', from);
    const end = open < 0 ? text.length : open;
    prose.push(text.slice(from, end));
    warnOfMissingDollar(context, from, end);
    if (open < 0) return { prose, parts };
    const close = text.indexOf('}', open);
    if (close < 0) {
      const written = /^\$\{[\w.]*/.exec(text.slice(open, open + 60))![0];
      context.error(
        'expression-syntax',
        { start: open, end: open + written.length },
        'This `${` is never closed.',
        `Close it with a \`}\`: ${quote(`${written}}`)}.`,
      );
      return { prose: [''], parts: [] };
    }
    const embedded = context.read(
      (parser) => parser.embedded(),
      ({ expression, end }) => ({ ...compile(expression, context), end }),
      open + 2,
    );
    if (embedded) parts.push(embedded);
    else prose.pop();
    from = embedded?.end ?? close + 1;
  }
}

/** Compiles a scalar with `${...}` in it. */
export function compileText(node: Node, scope: Scope): Text {
  const { prose, parts } = split(new Context(node, scope, false));
  const length = prose.reduce((total, piece) => total + piece.length, 0);
  if (length > limits.size && characterCount(prose.join('')) > limits.size) {
    scope.globals.problems.error(
      'limit',
      node.head,
      `This text passes the limit of ${withCommas(limits.size)} characters.`,
      'Split it into several.',
    );
  }
  if (parts.length === 0) return fixedText(cleanText(prose[0]!));

  const render = (play: Play): string => {
    let text = prose[0]!;
    for (let index = 0; index < parts.length; index++) {
      text += printValue(parts[index]!.run(play), play, node) + prose[index + 1]!;
      if (text.length > limits.size) boundedText(text, play, node);
    }
    return cleanText(text);
  };
  const risky = risksOf(parts);
  const check = (play: Play): void => {
    for (const run of risky) run(play);
  };
  const work = workOf(length);
  return {
    render,
    check: risky.length > 0 ? check : undefined,
    show: (play) => {
      if (play.output) {
        const text = render(play);
        play.spend(workOf(text.length), node);
        play.output.push(text);
      } else {
        play.work -= work;
        if (risky.length > 0) check(play);
      }
    },
  };
}
