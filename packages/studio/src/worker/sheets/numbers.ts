// Numbers as spreadsheets print them in any country.

/** What stands before the decimals. */
export type Mark = '.' | ',';

const SHAPE = /^(?<minus>[-+]?)(?<digits>[\d.,]*\d[.,]?)(?<power>e[-+]?\d+)?(?<percent>%?)$/i;

/** Without its currency and the spaces or apostrophes between its thousands. */
const bare = (text: string): string =>
  text
    .replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize('NFKC'))
    .replace(/[−–]/g, '-')
    .replace(/^\((.*)\)$/, '-$1')
    .replace(/(?<=\d)[\s'’](?=\d{3}(?!\d))/g, '')
    .replace(/\s*\p{Sc}\s*|\s+(?=%)/gu, '')
    .replace(/^([\d.,]+)-$/, '-$1');

/** The number in the ordinary way, if the text is one with this mark. Its zeros stay, as in `0.20`. */
export function numberWith(text: string, mark: Mark): string | undefined {
  const { minus = '', digits = '', power = '', percent = '' } = SHAPE.exec(bare(text))?.groups ?? {};
  const group = mark === '.' ? ',' : '.';
  // Indian numbers are grouped in twos above the thousands.
  const shape = new RegExp(`^(\\d*|[1-9]\\d{0,2}(?:[${group}]\\d{2,3})*[${group}]\\d{3})(?:[${mark}](\\d*))?$`);
  const [, whole, decimals] = (digits && shape.exec(digits)) || [];
  if (whole === undefined) return undefined;
  const plain = `${minus.replace('+', '')}${whole.replaceAll(group, '').replace(/^0+/, '') || '0'}${decimals ? `.${decimals}` : ''}`;
  if (!power && !percent) return plain;
  const number = Number((Number(plain + power) / (percent ? 100 : 1)).toPrecision(15));
  return Number.isFinite(number) ? String(number) : undefined;
}

/** Whether a text is another number with each mark, as `1,250` is. */
export function isAmbiguous(text: string): boolean {
  const [point, comma] = [numberWith(text, '.'), numberWith(text, ',')];
  return point !== undefined && comma !== undefined && Number(point) !== Number(comma);
}

/** The mark that some cells must have been written with, if they say so and agree. */
export function markOf(texts: readonly string[]): Mark | undefined {
  const only = (mark: Mark, other: Mark): boolean =>
    texts.some((text) => numberWith(text, mark) && !numberWith(text, other));
  const [isPoint, isComma] = [only('.', ','), only(',', '.')];
  return isPoint === isComma ? undefined : isPoint ? '.' : ',';
}
