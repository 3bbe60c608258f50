// eslint-disable-next-line @typescript-eslint/triple-slash-reference -- Each package that checks this file needs it.
/// <reference path="./po.d.ts" />
import { SourceFile } from '../base/span';
import type { LocaleFile } from '../model/language';
import es from './es.po?raw';

/** The engine's own words, in each language besides English. A page gets those that it needs with its bundle. */
export const ENGINE_LOCALES: readonly LocaleFile[] = Object.entries({ es }).map(([tag, text]) => ({
  path: `${tag}.po`,
  tag,
  read: () => new SourceFile(`${tag}.po`, text),
}));
