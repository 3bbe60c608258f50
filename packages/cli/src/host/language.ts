import { canonicalTag } from '@turnwright/engine/base/language-tags';
import { PSEUDO_TAG } from '@turnwright/engine/translation/pseudo';
import { quote, UsageError } from '@turnwright/engine/play-api';

/** The tag that `--lang` means. Throws a UsageError. */
export function requireTag(written: string): string {
  const tag = written === 'pseudo' ? PSEUDO_TAG : canonicalTag(written);
  if (tag) return tag;
  throw new UsageError(`${quote(written)} is not the tag of a language.`, 'Give its code, such as `es` or `pt-BR`.');
}

/** The languages that the player's system asks for, in the order of gettext's variables. Windows sets none of them. */
export function preferredTags(env: NodeJS.ProcessEnv, platform: string = process.platform): string[] {
  const locale = env.LC_ALL || env.LC_MESSAGES || env.LANG;
  if (!locale && platform === 'win32') return [Intl.DateTimeFormat().resolvedOptions().locale];
  if (!locale || locale === 'C' || locale === 'POSIX') return [];
  return [...(env.LANGUAGE?.split(':') ?? []), locale].flatMap((name) => canonicalTag(name) ?? []);
}
