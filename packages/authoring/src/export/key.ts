import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { UsageError, type Pack, type Source } from '@turnwright/engine';

export function checkKey(key: string): void {
  if (/^[\w.-]{1,100}$/.test(key)) return;
  throw new UsageError('That cannot be a key.', 'Use up to 100 digits, letters from a to z, and the signs _ . and -.');
}

/**
 * The key of a pack that has none of its own. It must outlast edits, so content has no part in it. Many people's first
 * game is `my-game`, so a pack that names no author is told from others by where it is kept.
 */
export function derivedKey({ id, title, authors, folder }: Pack, source: Source): string {
  const isBundled = source.bundled().some((each) => source.find(each) === folder);
  const identity = JSON.stringify([id, title, authors.length > 0 || isBundled ? authors : folder]);
  return `${id}-${bytesToHex(sha256(utf8ToBytes(identity))).slice(0, 12)}`;
}
