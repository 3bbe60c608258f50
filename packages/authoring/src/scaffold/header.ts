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

/** A pack.yaml with this header in place of its own `id` and `title`, and with any other blanks filled. */
export function withHeader(text: string, { id, title }: Header, others: Record<string, Filling> = {}): string {
  const template = text.replace(/^(id|title): .*/gm, '$1: {{$1}}');
  return fillTemplate(template, new Map(Object.entries({ ...others, id, title })));
}
