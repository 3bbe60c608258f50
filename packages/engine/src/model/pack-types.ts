import type { Play } from './machine';
import type { PlainValue } from './values';

declare global {
  /** Packs by id. The declarations that `turnwright types` writes add their pack here. */
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- it exists to be added to
  interface TurnwrightPacks {}
}

/** Without declarations, any name will do. */
interface AnyPack {
  variables: Record<string, PlainValue>;
  kinds: Record<string, { readonly id: string } & Readonly<Record<string, PlainValue>>>;
}

type Declared = [keyof TurnwrightPacks] extends [never] ? AnyPack : TurnwrightPacks[keyof TurnwrightPacks];
type Part<Pack, Key extends keyof AnyPack> = Pack extends Record<Key, infer Members> ? Members : never;
type Names<Members> = Members extends unknown ? keyof Members & string : never;
type Named<Members, Name> = Members extends unknown ? Members[Name & keyof Members] : never;

export type VariableName = Names<Part<Declared, 'variables'>>;
export type VariableValue<Name extends VariableName> = Named<Part<Declared, 'variables'>, Name>;
export type KindName = Names<Part<Declared, 'kinds'>>;
export type EntryData<Name extends KindName> = Named<Part<Declared, 'kinds'>, Name>;

/** A variable of the pack. Its values are plain, as in a view: an entry is its id, and a list is a copy. */
export interface Variable<Data> {
  get(play: Play): Data;
  /** Clamps a number to the variable's bounds. */
  set(play: Play, value: Data): void;
}
