import { canonicalTag } from '../base/language-tags';
import type { Node } from '../base/node';
import type { Problems } from '../base/problems';
import { quote } from '../base/words';
import { PLAIN_DIALECT, type Dialect } from '../model/language';
import { dialectKeys } from '../model/sections';
import { check } from '../schema/check';
import type { RawPack } from './read-pack';

function readLanguage(node: Node, problems: Problems): string | undefined {
  const tag = node.string === undefined ? undefined : canonicalTag(node.string);
  if (node.usable && tag === undefined) {
    const help = 'Write its code, such as `de` for German or `pt-BR` for the Portuguese of Brazil.';
    problems.error('bad-value', node, `${quote(node.text)} is not the tag of a language.`, help);
  }
  return tag;
}

/**
 * Takes `markup`, `language` and `spare_entries` from the keys of pack.yaml, and gives the pack's other sections. They
 * are not read with the header, because a kind or a plugin's section of the same name wins. A mod is in its base's
 * language unless it says.
 */
export function readDialect(
  pack: RawPack,
  base: Dialect | undefined,
  isSection: (key: string) => boolean,
  problems: Problems,
): { dialect: Dialect; sections: Node[]; spare: readonly Node[] } {
  let spare: readonly Node[] = [];
  const dialect = { ...PLAIN_DIALECT, language: (base ?? PLAIN_DIALECT).language };
  const sections = pack.sections.filter((node) => {
    const { name } = node;
    if (!Object.hasOwn(dialectKeys, name) || isSection(name) || node.file !== pack.header.file) return true;
    const value = check(node, dialectKeys[name as keyof typeof dialectKeys], problems);
    if (name === 'markup') dialect.markup = value.boolean ?? false;
    else if (name === 'spare_entries') spare = value.items.filter(({ usable }) => usable);
    else dialect.language = readLanguage(value, problems) ?? dialect.language;
    return false;
  });
  return { dialect, sections, spare };
}
