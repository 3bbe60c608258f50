import type { Picture } from '@turnwright/engine';
import type { Words } from '@turnwright/engine/model/words/index';
import type { Line, Span } from '../canvas';
import type { Skin } from '../skin';
import { widest, widthOf } from '../text';
import { glyphOf, markedSpan, shaded } from './map';
import type { Card } from './panels';

/** Leaves a small window room for a map of 24 cells. */
const MOST_WIDTH = 26;

/** Each symbol that has a description on lines of its own, then the others in as many columns as fit. */
export function legendCard({ legend, threats }: Picture, skin: Skin, words: Words): Card[] {
  const named = legend.filter(({ name }) => name);
  const signOf = (look: Picture['legend'][number]): Span => [glyphOf(look, skin), shaded(look, skin, 0)];
  const described = named
    .filter(({ description }) => description)
    .map((look) => ({ sign: signOf(look), text: `${look.name}: ${look.description}` }));
  if (threats) {
    described.push({ sign: markedSpan({ symbol: '' }, 'next', skin), text: words('threatNext') });
    described.push({ sign: markedSpan({ symbol: '' }, 'later', skin), text: words('threatLater') });
  }
  const bare = named.filter(({ description }) => !description);
  const cellWidth = widest(bare.map(({ name }) => skin.fit(name!))) + 4;
  const lines: Card['lines'] = (width, { extra, isTight }) => {
    const columns = extra >= 2 && !isTight ? 1 : Math.max(1, Math.floor((width + 1) / cellWidth));
    const rows: Span[][] = Array.from({ length: Math.ceil(bare.length / columns) }, () => []);
    bare.forEach((look, index) => {
      const name = skin.fit(look.name!, width - 3);
      rows[index % rows.length]!.push(signOf(look), [
        ` ${name}${' '.repeat(cellWidth - 3 - widthOf(name))}`,
        skin.text,
      ]);
    });
    const told = described.flatMap(({ sign, text }) =>
      skin
        .wrap(text, width - 3)
        .map((line, index): Line => [index === 0 ? sign : ['  ', skin.text], [` ${line}`, skin.text]]),
    );
    return [...told, ...rows];
  };
  const width = Math.min(MOST_WIDTH, 3 + widest(described.map(({ text }) => skin.fit(text))));
  return named.length > 0 ? [{ title: words('legend'), isOptional: true, width, lines }] : [];
}
