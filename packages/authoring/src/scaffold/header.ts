import { fillTemplate, UsageError, type Filling } from '@turnwright/engine';
import { slug } from './names';

/** What a new pack.yaml says of its pack. */
export interface Header {
  id: string;
  title: string;
}

/** A header from the name of a folder, or from a title. The id is none of `taken`. */
export function headerFrom(name: string, taken: readonly string[]): Header {
  let id = /^[a-z0-9_-]+$/.test(name) ? name : slug(name).replaceAll('_', '-') || 'my-pack';
  while (taken.includes(id)) id = `my-${id}`;
  const words = name.replace(/[\s_-]+/g, ' ').trim() || id;
  return { id, title: words.replace(/(?<=^| )\p{Ll}/gu, (letter) => letter.toUpperCase()) };
}

export function checkedPackId(id: string): string {
  if (/^[a-z0-9_-]+$/.test(id)) return id;
  throw new UsageError(`\`${id}\` is not a pack's id.`, 'Use lower-case letters, digits, - and _.');
}

const KEY = `
# Players' saves are kept under this key. Leave it as it is, and give no other game the same.
key: {{key}}`;

/** Its ending is unlike that of a key that `export` makes, which a page takes for an earlier version's. */
function randomKey(id: string): string {
  const letters = [...crypto.getRandomValues(new Uint8Array(10))].map((byte) => (byte % 36).toString(36));
  return `${id.slice(0, 60)}-${letters.join('')}`;
}

/** A pack.yaml with this header in place of its own `id` and `title`, with a key of its own, and any other blanks filled. */
export function withHeader(text: string, { id, title }: Header, others: Record<string, Filling> = {}): string {
  const template = text
    .replace(/^id: .*/m, 'id: {{id}}')
    .replace(/^title: .*/m, 'title: {{title}}')
    .replace(/^(?:\w+: .*\n)+/m, `$&${KEY}\n`);
  return fillTemplate(template, new Map(Object.entries({ ...others, id, title, key: randomKey(id) })));
}
