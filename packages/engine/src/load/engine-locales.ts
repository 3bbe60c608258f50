import { SourceFile } from '../base/span';
import { ENGINE_PO } from '../locales';
import type { LocaleFile } from '../model/language';
import { soundEntries } from './po';

export const ENGINE_LOCALES: readonly LocaleFile[] = Object.entries(ENGINE_PO).map(([tag, text]) => {
  const read = (): SourceFile => new SourceFile(`${tag}.po`, text);
  return { path: `${tag}.po`, tag, read, entries: () => soundEntries(read) };
});
