// The package has no types of its own. These are the parts that are used.
declare module 'gettext-parser' {
  export interface GetTextTranslation {
    msgctxt?: string;
    msgid: string;
    msgstr: string[];
    comments?: Partial<Record<'translator' | 'extracted' | 'reference' | 'flag' | 'previous', string>>;
  }

  export interface GetTextTable {
    charset: string;
    headers: Record<string, string>;
    translations: Record<string, Record<string, GetTextTranslation>>;
    obsolete?: GetTextTable['translations'];
  }

  export const po: { compile(table: GetTextTable, options: { foldLength: number }): Buffer };
}
