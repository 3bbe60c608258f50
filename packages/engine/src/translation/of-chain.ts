import type { Chain } from '../load/chain';
import type { PackReader } from '../load/reader';
import type { LocaleFile, TranslatedPack } from '../model/language';
import type { Program } from '../model/program';
import { ON_REQUEST } from '../model/vocabulary';
import { PackTranslations } from './languages';
import type { pseudoCatalogue } from './pseudo';

export function translationsOfChain(
  chain: Chain,
  reader: PackReader,
  program: Program,
  pseudo?: typeof pseudoCatalogue,
): PackTranslations {
  const packs = chain.packs.map(({ info, header, sections, files }): TranslatedPack => {
    let locales: LocaleFile[] | undefined;
    const plugins = header.get('plugins').items;
    return {
      info,
      files,
      dialect: program.model.dialectOf(header.file),
      hasCode: plugins.some(({ text }) => !ON_REQUEST.includes(text)),
      isBare: !header.has('start') && !header.has('markup') && plugins.length === 0 && sections.length === 0,
      locales: () => (locales ??= reader.locales(info.folder)),
    };
  });
  return new PackTranslations(packs, reader.engineLocales, program, pseudo);
}
