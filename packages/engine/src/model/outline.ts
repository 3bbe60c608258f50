/** The type of a plain value. `unknown` is that of something whose definition has an error. */
export type TypeOutline =
  | { is: 'number' | 'boolean' | 'text' | 'unknown'; options?: readonly (string | number | boolean)[] }
  | { is: 'entry'; kind: string }
  | { is: 'list'; item: TypeOutline };

/** A variable, a field or a piece of state. */
export interface ValueOutline {
  id: string;
  type: TypeOutline;
  description?: string;
}

export interface KindOutline {
  id: string;
  description?: string;
  fields: ValueOutline[];
  state: ValueOutline[];
  entries: string[];
  /** Whether a `create` step can add entries in play. */
  grows: boolean;
}

/** The names that a pack declares and their types, as plain JSON. */
export interface PackOutline {
  id: string;
  variables: ValueOutline[];
  kinds: KindOutline[];
  groups: { id: string; kind: string; description?: string; state: ValueOutline[] }[];
  /** Events are scenes too, and are in both lists. */
  ids: Record<'scenes' | 'events' | 'decks' | 'endings' | 'messages' | 'formulas' | 'panels', string[]>;
}
