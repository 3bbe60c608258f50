import { SourceFile } from '../base/span';
import type { TranslatedPack } from '../model/language';
import type { Program } from '../model/program';
import { Catalogue, isEngineWord, isValue } from './catalogue';
import { engineMessages, gatherMessages, type Message } from './gather';
import { unplacedEntry } from '../load/po';

/** The tag that Android and Chromium also give to accented English. */
export const PSEUDO_TAG = 'en-XA';

const ACCENTED = 'áƀçðéƒĝĥíĵķļɱñöþǫŕšţüṽŵẋýž';
/** Translations from English are often a third longer. */
const GROWTH = 0.35;
/** What is no prose: an expression, a colour, the target of a link, or an escaped sign. */
const CODE = /(\$\{(?:'[^']*'|"[^"]*"|[^'"}])*\}|\]\{[^}]*\}|\]\((?:[^\s()]|\([^\s()]*\))+\)|\\\$)/;

function accented(text: string): string {
  return text.replace(/[a-z]/gi, (letter) => {
    const marked = ACCENTED[letter.toLowerCase().charCodeAt(0) - 97]!;
    return letter < 'a' ? marked.toUpperCase() : marked;
  });
}

function pseudoTranslation(message: Message): string {
  const pieces = isValue(message) ? [message.source] : message.source.split(CODE);
  const prose = pieces.filter((_, index) => index % 2 === 0).join('');
  const padding = '~'.repeat(Math.round(prose.length * GROWTH)).replace(/~{8}(?=~)/g, '~~~~~~~ ');
  // A pack's literals are values with translations of their own, but those of the engine's words are not.
  const code = (piece: string): string => (isEngineWord(message) ? piece.replace(/'[^']*'/g, accented) : piece);
  const text = pieces.map((piece, index) => (index % 2 === 0 ? accented(piece) : code(piece))).join('');
  // A star at either end has to keep the space beside it.
  const [before, after] = [/^\*+\s/.test(text) ? ' ' : '', /\s\*+$/.test(text) ? ' ' : ''];
  return isValue(message) ? text + padding : `«${before}${text}${after}${padding}»`;
}

/** Translates just what `translate` gathers, so a word without accents cannot be translated, and a missing » was cut off. */
export function pseudoCatalogue(packs: readonly TranslatedPack[], program: Program | undefined): Catalogue {
  const file = new SourceFile(PSEUDO_TAG, '');
  const entries = [...(program ? gatherMessages(packs, program) : []), ...engineMessages()].map((message) =>
    unplacedEntry(file, message.context, message.source, pseudoTranslation(message)),
  );
  return new Catalogue(entries);
}
