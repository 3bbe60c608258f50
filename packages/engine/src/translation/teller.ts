import { Fault } from '../base/fault';
import type { Node } from '../base/node';
import { Problems } from '../base/problems';
import { cleanText } from '../base/words';
import { compile } from '../expression/compile';
import { Context } from '../expression/context';
import type { Scope } from '../expression/scope';
import type { Expression } from '../expression/syntax';
import { readTemplate, type Template } from '../expression/template';
import type { Play } from '../model/machine';
import { joinRuns, runsOf, type RichText } from '../model/rich-text';
import type { Phrase } from '../model/semantics';
import type { Value } from '../model/values';
import type { TextRun } from '../model/view';
import type { Locale } from './locale';
import { isSorted } from './shown-lists';
import { ShownValues } from './shown-value';

/** Gives a phrase as the player reads it, or nothing if that faults. */
export type Teller = (play: Play) => RichText | undefined;

/** Checks a wording of a phrase with the names that the phrase had in sight. The pack learns nothing of it. */
export function readWording(
  phrase: Phrase,
  node: Node,
  language: string,
  problems: Problems,
): Template & { context: Context } {
  const dialect = { markup: phrase.dialect.markup, language };
  const context = new Context(node, (phrase.scope as Scope).aside(problems, node.file.folder, dialect), false);
  const tree = phrase.tree as Expression | undefined;
  if (!tree) return { ...readTemplate(context, dialect.markup), context };
  return { pieces: [{ text: '', part: 0 }], parts: [{ ...compile(tree, context), tree }], context };
}

/** Keeps the line breaks at its end, which only the end of the whole text loses. */
const withoutControls = (text: string): string => cleanText(`${text}.`).slice(0, -1);

/** Compiles a phrase's original, or else a translation of it. Nothing comes of one that has an error. */
export function tellerOf(phrase: Phrase, locale: Locale, translation?: Node): Teller | undefined {
  const problems = new Problems();
  const lineTag = translation ? locale.tag : phrase.dialect.language;
  const { pieces, parts, context } = readWording(phrase, translation ?? phrase.node, lineTag, problems);
  if (problems.errorCount > 0) return undefined;
  const clean = pieces.map((piece) => ({ ...piece, text: withoutControls(piece.text) }));
  const isOwn = (literal: string): boolean =>
    translation !== undefined && ![`'${literal}'`, `"${literal}"`].some((quoted) => phrase.node.text.includes(quoted));
  const values = new ShownValues(context, { locale, lineTag, isOwn });
  const shown = parts.map(({ tree }) => values.compile(tree));
  return (play) => {
    const filled = ({ part, ...run }: (typeof clean)[number]): TextRun[] =>
      part === undefined
        ? [run]
        : runsOf(shown[part]!(play)).map((own) => ({ ...run, ...own, text: withoutControls(own.text) }));
    return unlessFault(() => joinRuns(clean.flatMap(filled)));
  };
}

/** Compiles a phrase that is a list, to give it in the reader's order. Nothing comes of one that is not sorted. */
export function sorterOf(phrase: Phrase, locale: Locale): ((play: Play) => Value[] | undefined) | undefined {
  const { parts, context } = readWording(phrase, phrase.node, phrase.dialect.language, new Problems());
  if (!isSorted(parts[0]!.tree, context)) return undefined;
  const voice = { locale, lineTag: phrase.dialect.language, isOwn: () => false };
  const items = new ShownValues(context, voice).list(parts[0]!.tree);
  return (play) => unlessFault(() => items(play).map(({ value }) => value));
}

function unlessFault<Result>(run: () => Result): Result | undefined {
  try {
    return run();
  } catch (error) {
    if (error instanceof Fault) return undefined;
    throw error;
  }
}
