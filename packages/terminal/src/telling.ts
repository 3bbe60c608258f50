// A story's pictures, sounds and links in words, for the full screen and the plain mode alike.
import type { Game, TextRun } from '@turnwright/engine';
import { assetOf, type StoryItem } from '@turnwright/player';

/** One paragraph of a story. */
export interface Told {
  /** Empty where there is nothing to tell. */
  runs: TextRun[];
  /** A drawing that a screen with room shows in place of the words. */
  art?: string[];
  /** The drawing of the speaker, to stand beside them. */
  portrait?: string[];
}

const CAPTIONS = { image: 'pictureOf', backdrop: 'pictureOf', sound: 'soundOf', music: 'musicOf' } as const;

/** A terminal cannot open a link, so its address follows the words. */
export function withAddresses(runs: readonly TextRun[]): TextRun[] {
  return runs.flatMap((run, index) => {
    const address = run.url?.replace(/^mailto:/i, '');
    const isLast = address && runs[index + 1]?.url !== run.url && run.text !== address;
    return isLast ? [run, { text: ` (${address})`, color: 'muted' }] : run;
  });
}

/** Those of one beat. A speaker's drawing comes only where it is not that of the line before. */
export function toldItems(items: readonly StoryItem[], { pack, language }: Pick<Game, 'pack' | 'language'>): Told[] {
  let lastPortrait: string | undefined;
  return items.map((item): Told => {
    if (item.type !== 'line') {
      const isSeen = item.type === 'image' || item.type === 'backdrop';
      const { description, art } = assetOf(pack, isSeen ? 'images' : 'sounds', item.id, language) ?? {};
      return {
        runs: description ? [{ text: language.words(CAPTIONS[item.type], { description }), color: 'muted' }] : [],
        art,
      };
    }
    const runs = item.text ? (item.styled ?? [{ text: item.text }]) : [];
    if (!item.speech) return { runs };
    const { name, color = 'accent', portrait } = item.speech;
    const isNew = portrait && portrait !== lastPortrait;
    lastPortrait = portrait;
    return {
      runs: [{ text: `${name}:`, bold: true, color }, { text: ' ' }, ...runs],
      portrait: isNew ? assetOf(pack, 'images', portrait, language)?.art : undefined,
    };
  });
}
