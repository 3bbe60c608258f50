import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { roleOfName } from '@turnwright/engine/base/pack-files';

/** By path, the whole new content of each file that changes. `null` deletes the file. */
export type Changes = Record<string, string | Uint8Array | null>;

/** The same as bytes, which is how files are held. */
export type ByteChanges = ReadonlyMap<string, Uint8Array | null>;

/** A file of the project is `scenes/inn.yaml`. One of a pack that it extends is `../zoo/day.yaml`, and is read only. */
export const isOwn = (path: string): boolean => !path.startsWith('../');

/** The name of the pack that a file which is not the project's own belongs to. */
export const packOf = (path: string): string => path.split('/')[1]!;

/** A path as an author reads it: `day.yaml in zoo`. */
export const shownPath = (path: string): string =>
  isOwn(path) ? path : `${path.split('/').slice(2).join('/')} in ${packOf(path)}`;

export const isText = (path: string): boolean => !['image', 'sound', 'font'].includes(roleOfName(path) ?? '');

/** A file's text with its line ends and byte-order mark, so that writing it back changes nothing else. */
export function rawText(bytes: Uint8Array): string {
  const isMarked = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
  return (isMarked ? '\ufeff' : '') + legacyHookDecode(bytes, 'utf-8');
}

export const bytesOf = (content: string | Uint8Array): Uint8Array =>
  typeof content === 'string' ? new TextEncoder().encode(content) : content;

export function areSame(a: Uint8Array | null | undefined, b: Uint8Array | null | undefined): boolean {
  if (!a || !b || a === b) return (a ?? null) === (b ?? null);
  return a.length === b.length && a.every((byte, index) => byte === b[index]);
}

/** How many items two sequences share at their start, and then at their end. */
export function sharedEnds<Item>(a: ArrayLike<Item>, b: ArrayLike<Item>): { head: number; tail: number } {
  const most = Math.min(a.length, b.length);
  let [head, tail] = [0, 0];
  while (head < most && a[head] === b[head]) head++;
  while (head + tail < most && a[a.length - 1 - tail] === b[b.length - 1 - tail]) tail++;
  return { head, tail };
}
