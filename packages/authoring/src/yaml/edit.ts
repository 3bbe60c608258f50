import { UsageError } from '@turnwright/engine/base/usage-error';

/** The keys and list indexes that lead to a value. */
export type Path = readonly (string | number)[];

/** Plain data, so that an edit can be sent to a worker. A text is always written so that it reads back as that text. */
export type Value = string | number | boolean | null | readonly Value[] | Mapping;

export interface Mapping {
  readonly [key: string]: Value;
}

const VERBATIM = '\0yaml';

/** A value that is one line of YAML already, such as `0.20`. */
export const verbatim = (yaml: string): Value => ({ [VERBATIM]: yaml });

export const isList = (value: Value | undefined): value is readonly Value[] => Array.isArray(value);

const isObject = (value: Value | undefined): value is Mapping =>
  typeof value === 'object' && value !== null && !isList(value);

export const isMapping = (value: Value | undefined): value is Mapping => isObject(value) && !(VERBATIM in value);

export const verbatimOf = (value: Value): string | undefined =>
  isObject(value) ? (value[VERBATIM] as string | undefined) : undefined;

/** One item alone is a list of one. */
export const itemsOf = (value: Value | undefined): readonly Value[] =>
  isList(value) ? value : value === undefined || value === null ? [] : [value];

/** What stands at a path inside a value. */
export function valueAt(value: Value | undefined, path: Path): Value | undefined {
  for (const key of path) {
    if (typeof key === 'number') value = itemsOf(value)[key];
    else value = isMapping(value) && Object.hasOwn(value, key) ? value[key] : undefined;
  }
  return value;
}

/** A value under the keys of a path. */
export const nested = (path: Path, value: Value): Value =>
  path.reduceRight((inner: Value, key) => (typeof key === 'number' ? [inner] : { [key]: inner }), value);

/** `new` is for text that was not there. */
export type TextStyle = 'plain' | 'literal' | 'new';

interface Placed {
  readonly path: Path;
  /** Which `---` document is meant, from 0. If not given, the first that has most of the path. */
  readonly document?: number;
}

export type YamlEdit = Placed &
  (
    | {
        /** Gives a value, and makes the mappings that lead to it. Of a list or a mapping, only what differs is written. */
        readonly op: 'set';
        readonly value: Value;
        /** A new key goes ahead of the first of these that is there, and otherwise last. */
        readonly before?: readonly string[];
        /** While text is being typed: how it was written before the first keystroke, whatever it has needed since. */
        readonly style?: TextStyle;
      }
    /** Takes out a key or an item, if it is there. */
    | { readonly op: 'remove' }
    | { readonly op: 'rename'; readonly to: string }
    /** Adds to the list at the path, at its end if no index is given. One item alone becomes a list. */
    | { readonly op: 'insert'; readonly value: Value; readonly index?: number }
    /** Takes an item or a key, with the comments above it, to the place of the one whose index or key is `to`. */
    | { readonly op: 'move'; readonly to: string | number }
    /** Replaces a value by YAML as it was typed, in the form that `writtenAt` gives. */
    | { readonly op: 'write'; readonly yaml: string }
  );

/** An edit that would damage a file or mean something else than it says. Its message is for the author. */
export class EditRefused extends UsageError {
  constructor(message: string) {
    super(message, 'Nothing was changed.');
  }
}
