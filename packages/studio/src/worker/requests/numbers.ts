// The numbers that a pack's rules are made of, wherever they are written.
import { nodeIn } from '@turnwright/authoring/edit-pack/content';
import { editPack } from '@turnwright/authoring/edit-pack/edit-pack';
import type { Path } from '@turnwright/authoring/yaml/edit';
import { UsageError } from '@turnwright/engine';
import type { Node } from '@turnwright/engine/base/node';
import { printNumber } from '@turnwright/engine/base/numbers';
import type { Changes } from '../../project/content';
import { placeKeyOf, scalarsOf } from '../content-walk';
import type { Context } from '../context';

export interface NumberPlace {
  path: Path;
  /** Inside an expression: which of its numbers, from 0. */
  index?: number;
}

export interface PackNumber {
  place: NumberPlace;
  value: number;
  /** Such as `cost of tiger`. */
  title: string;
  /** Inside an expression: the text before the number and after it. */
  around?: [string, string];
  isOwn: boolean;
}

/** What no rule reads. */
const LOOKS = new Set(['tests', 'templates', 'theme', 'panels', 'kinds', 'messages', 'renamed']);
const WORDINGS = new Set(['text', 'say', 'label', 'question', 'reason', 'title', 'score_text', 'description']);
/** Keys that only hold others, and tell nothing of where a number is. */
const HOLDERS = new Set(['do', 'then', 'else', 'scenes', 'choices', 'variables', 'if', 'one_of', 'first_of', 'start']);
const MOST = 60;
const MOST_AROUND = 36;

/** Those in quotes are text, and digits in a name are no number. */
const literalsIn = (text: string): RegExpExecArray[] =>
  [...text.matchAll(/'[^']*'|"[^"]*"|[\w.]+/g)].filter(([word]) => /^\d+(\.\d+)?$/.test(word));

function titleOf(path: Path): string {
  const [section, ...keys] = path;
  const names = keys.filter((key, index) => typeof key === 'string' && (index === 0 || !HOLDERS.has(key)));
  if (section === 'variables' && names.length === 1) return `${names[0]} at the start`;
  if (section === 'variables' || section === 'formulas') return names.reverse().join(' of ');
  return names.length > 1 ? `${names.slice(1).join(' › ')} of ${names[0]}` : `${names[0]} of ${section}`;
}

function writtenNumbers(context: Context): PackNumber[] {
  const code = new Set(context.analysis.model.code.map(({ node }) => placeKeyOf(node)));
  const found: PackNumber[] = [];
  for (const [node, path] of scalarsOf(context)) {
    if (LOOKS.has(path[0] as string) || WORDINGS.has(path.at(-1) as string)) continue;
    const [{ text }, isOwn] = [node, context.isOwn(node.file.path)];
    if (node.number !== undefined) found.push({ place: { path }, value: node.number, title: titleOf(path), isOwn });
    else if (code.has(placeKeyOf(node)) && !text.includes('${'))
      for (const [index, { 0: word, index: at }] of literalsIn(text).entries()) {
        const [before, after] = [text.slice(0, at), text.slice(at + word.length).trimEnd()];
        const around: PackNumber['around'] = [
          before.length > MOST_AROUND ? `…${before.slice(-MOST_AROUND)}` : before,
          after.length > MOST_AROUND ? `${after.slice(0, MOST_AROUND)}…` : after,
        ];
        found.push({ place: { path, index }, value: Number(word), title: titleOf(path), around, isOwn });
      }
  }
  return found;
}

/** The fields that entries inherit, or leave to a default. */
function unwrittenNumbers({ analysis: { pack, content }, isOwn }: Context): PackNumber[] {
  return (pack?.program.kinds ?? []).flatMap((kind) =>
    kind.entries.flatMap((entry) => {
      const written = nodeIn(content!.sections, [kind.id, entry.id]);
      return [...kind.fields].flatMap(([key, { index }]) => {
        const [value, path] = [entry.fields[index], [kind.id, entry.id, key]];
        if (typeof value !== 'number' || !written || written.has(key)) return [];
        return { place: { path }, value, title: titleOf(path), isOwn: isOwn(written.head.file.path) };
      });
    }),
  );
}

/** The first of those that have these words, with the project's own ahead; and the one at `place` as it is now. */
export function numbers(
  context: Context,
  { search, place }: { search: string; place?: NumberPlace },
): { found: PackNumber[]; total: number; chosen?: PackNumber } {
  const plain = (text: string): string => text.toLowerCase().replaceAll('_', ' ');
  const words = plain(search).split(/\s+/).filter(Boolean);
  const all = [...writtenNumbers(context), ...unwrittenNumbers(context)];
  const fitting = all.filter(({ title, around = ['', ''], value, place: { path } }) => {
    const text = plain(`${path[0]} ${title} ${around.join(String(value))}`);
    return words.every((word) => text.includes(word));
  });
  // A step such as `day += 1`, or a variable that starts at 0, is seldom what an author would tune.
  const rank = ({ isOwn, around, value }: PackNumber): number =>
    (isOwn ? 0 : 3) + (value === 0 || (around && value === 1) ? 2 : around ? 1 : 0);
  return {
    found: fitting.sort((a, b) => rank(a) - rank(b)).slice(0, MOST),
    total: fitting.length,
    chosen: place && all.find((each) => JSON.stringify(each.place) === JSON.stringify(place)),
  };
}

function withNumber(node: Node | undefined, index: number, value: number): string {
  const literal = node && literalsIn(node.text)[index];
  if (!literal) throw new UsageError('That number is no longer in the game.', 'Choose another.');
  return node.text.slice(0, literal.index) + printNumber(value) + node.text.slice(literal.index + literal[0].length);
}

/** The edit that gives a number another value. */
export function numberChanges(
  { analysis, text }: Context,
  { place: { path, index }, value }: { place: NumberPlace; value: number },
): Changes {
  const written = index === undefined ? value : withNumber(nodeIn(analysis.content?.sections, path), index, value);
  return Object.fromEntries(editPack(analysis, text, [{ op: 'set', path, value: written }]));
}
