// eslint-disable-next-line @typescript-eslint/triple-slash-reference -- Each package that checks this file needs it.
/// <reference path="./po.d.ts" />
import es from './es.po?raw';

/** The engine's own words, in each language besides English. A page gets those that it needs with its bundle. */
export const ENGINE_PO: Readonly<Record<string, string>> = { es };
