// eslint-disable-next-line @typescript-eslint/triple-slash-reference -- Each package that checks this file needs it.
/// <reference path="./po.d.ts" />
import { SourceFile } from '../base/span';
import { soundEntries } from '../load/po';
import type { LocaleFile } from '../model/language';
import es from './es.po?raw';

/** The engine's own words, in each language besides English. A page gets those that it needs with its bundle. */
export const ENGINE_LOCALES: readonly LocaleFile[] = Object.entries({ es }).map(([tag, text]) => {
  const read = (): SourceFile => new SourceFile(`${tag}.po`, text);
  return { path: `${tag}.po`, tag, read, entries: () => soundEntries(read) };
});
