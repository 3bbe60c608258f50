import { quote } from '../base/words';
import { choiceNamed } from '../model/choice-ids';
import { isColor, COLOR_NAMES, THEME_COLORS } from '../model/colors';
import { isWebAddress } from '../model/rich-text';
import type { TextRun } from '../model/view';
import type { Context } from './context';
import type { Range } from './syntax';

/** A run of styled text. With `part` it stands for the value of that `${...}`. */
export interface Piece extends TextRun {
  part?: number;
}

const TOKEN = /\\[!-/:-@[-`{-~]|\*+|\[|\](?:\{[^{}\n]*\}?)?|[^][^\\*[\]]*/g;
/** What follows the `]` of a link. An address may hold brackets in pairs. */
const TARGET = /\(((?:[^\s()]|\([^\s()]*\))+)\)/y;
const isBlank = (character: string | undefined): boolean => character === undefined || /\s/.test(character);

/** Reads the marks in the prose of one text. They may open in one stretch of prose and close in a later one. */
class MarkReader {
  readonly pieces: Piece[] = [];
  /** Where each style that is on was opened. */
  private readonly open: { bold?: Range; italic?: Range } = {};
  /** The places among the pieces of each `[` that is open. */
  private readonly brackets: number[] = [];
  private hasFailed = false;

  constructor(private readonly context: Context) {}

  add(text: string, part?: number): void {
    const { bold, italic } = this.open;
    this.pieces.push({
      text,
      ...(bold && { bold: true }),
      ...(italic && { italic: true }),
      ...(part !== undefined && { part }),
    });
  }

  read(prose: Range): void {
    const source = this.context.source(prose);
    for (let index = 0; index < source.length;) {
      TOKEN.lastIndex = index;
      const [token] = TOKEN.exec(source)!;
      const at = { start: prose.start + index, end: prose.start + (index += token.length) };
      const linked = token === ']' ? this.link(source, index) : 0;
      if (linked > 0) index += linked;
      else if (token[0] === '*') this.stars(token, at);
      else if (token[0] === ']') this.close(token, at);
      else {
        if (token === '[') this.brackets.push(this.pieces.length);
        this.add(/^\\[!-/:-@[-`{-~]$/.test(token) ? token[1]! : token);
      }
    }
  }

  finish(): void {
    const at = this.open.bold ?? this.open.italic;
    if (!at) return;
    const mark = this.open.bold ? '**' : '*';
    const help = `Put another \`${mark}\` straight after the last word to be styled. To show a star, write \`\\*\`.`;
    this.fail(at, `This \`${mark}\` is never closed.`, help);
  }

  private stars(token: string, at: Range): void {
    const { text } = this.context.node;
    const [canClose, canOpen] = [!isBlank(text[at.start - 1]), !isBlank(text[at.end])];
    if (!canOpen && !canClose) return this.add(token);
    for (let left = token.length; left > 0; left -= 2) {
      const [style, mark] = left > 1 ? (['bold', '**'] as const) : (['italic', '*'] as const);
      if (this.open[style] ? canClose : canOpen) this.open[style] = this.open[style] ? undefined : at;
      else if (this.open[style])
        this.fail(at, `This \`${mark}\` has a space before it, so it closes nothing.`, 'Move the space to after it.');
      else {
        const help = `Put another \`${mark}\` straight before the first word to be styled. To show a star, write \`\\*\`.`;
        this.fail(at, `This \`${mark}\` closes nothing.`, help);
      }
    }
  }

  /** Makes a link of the words in brackets, if a target follows at `index`. Gives the length of that, or else 0. */
  private link(source: string, index: number): number {
    TARGET.lastIndex = index;
    const [written = '', target = ''] = (this.brackets.length > 0 && TARGET.exec(source)) || [];
    const { choices } = this.context.scope.globals;
    const link = isWebAddress(target) ? { url: target } : choiceNamed(target, choices) && { choice: target };
    if (!link) return 0;
    const from = this.brackets.pop()!;
    this.pieces[from]!.text = '';
    for (const piece of this.pieces.slice(from)) if (!piece.url && !piece.choice) Object.assign(piece, link);
    return written.length;
  }

  private close(token: string, at: Range): void {
    const from = this.brackets.pop();
    if (token === ']') return this.add(token);
    const color = token.slice(2, -1).trim();
    if (from === undefined || !token.endsWith('}')) {
      const message = from === undefined ? 'This colour has no `[` before it.' : 'This `{` is never closed.';
      return this.fail(at, message, 'Write coloured words as `[words]{red}`. To show a bracket, write `\\]`.');
    }
    if (!THEME_COLORS.includes(color) && !isColor(color)) {
      const advice = 'Write a colour of the theme, a colour by its name, or `#rrggbb`.';
      const help = this.context.scope.globals.problems.suggest(color, [...THEME_COLORS, ...COLOR_NAMES], advice);
      const name = { start: at.start + 2, end: at.end - 1 };
      this.context.error('unknown-color', name, `There is no colour called ${quote(color)}.`, help);
    }
    this.pieces[from]!.text = '';
    for (let index = from; index < this.pieces.length; index++) this.pieces[index]!.color ??= color;
  }

  /** One slip puts the later marks out of step, so only the first is reported. */
  private fail(at: Range, message: string, help: string): void {
    if (!this.hasFailed) this.context.error('markup-syntax', at, message, help);
    this.hasFailed = true;
  }
}

/** The pieces of a text whose prose has these ranges, with one `${...}` between each two. */
export function readMarks(context: Context, prose: readonly Range[]): Piece[] {
  const reader = new MarkReader(context);
  prose.forEach((range, index) => {
    if (index > 0) reader.add('', index - 1);
    reader.read(range);
  });
  reader.finish();
  return reader.pieces;
}
