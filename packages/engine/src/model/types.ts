import type { Group, Kind } from './values';

/**
 * The type of an expression. `unknown` is that of the items of `[]` and of anything already reported as wrong, and
 * fits everywhere.
 */
export type Type =
  | { readonly is: 'number' | 'boolean' | 'text' | 'unknown' }
  | { readonly is: 'entry'; readonly kind: Kind }
  | { readonly is: 'member'; readonly group: Group }
  | { readonly is: 'list'; readonly item: Type };

export const types = {
  number: { is: 'number' } as Type,
  boolean: { is: 'boolean' } as Type,
  text: { is: 'text' } as Type,
  unknown: { is: 'unknown' } as Type,
  entry: (kind: Kind): Type => ({ is: 'entry', kind }),
  member: (group: Group): Type => ({ is: 'member', group }),
  list: (item: Type): Type => ({ is: 'list', item }),
};

/** The type that values of both types have, if there is one. */
export function unify(a: Type, b: Type): Type | undefined {
  if (a.is === 'unknown') return b;
  if (b.is === 'unknown') return a;
  if (a.is === 'list' && b.is === 'list') {
    const item = unify(a.item, b.item);
    return item && types.list(item);
  }
  if (a.is === 'entry' && b.is === 'entry') return a.kind === b.kind ? a : undefined;
  if (a.is === 'member' && b.is === 'member') return a.group === b.group ? a : undefined;
  return a.is === b.is ? a : undefined;
}

export function itemType(type: Type): Type {
  return type.is === 'list' ? type.item : types.unknown;
}

export function describeType(type: Type, plural = false): string {
  switch (type.is) {
    case 'number':
      return plural ? 'numbers' : 'a number';
    case 'boolean':
      return plural ? 'true-or-false values' : 'true or false';
    case 'text':
      return plural ? 'texts' : 'text';
    case 'unknown':
      return plural ? 'values' : 'a value';
    case 'entry':
      return `${plural ? 'entries' : 'an entry'} of \`${type.kind.id}\``;
    case 'member':
      return `${plural ? 'members' : 'a member'} of \`${type.group.id}\``;
    case 'list':
      return `${plural ? 'lists' : 'a list'}${type.item.is === 'unknown' ? '' : ` of ${describeType(type.item, true)}`}`;
  }
}
