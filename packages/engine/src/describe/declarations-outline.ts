import type { Node } from '../base/node';
import type { KindOutline, PackOutline, TypeOutline, ValueOutline } from '../model/outline';
import type { Pack } from '../model/pack';
import type { Program } from '../model/program';
import type { Type } from '../model/types';
import type { Kind, Slot } from '../model/values';

function outlineType(type: Type): TypeOutline {
  if (type.is === 'entry') return { is: 'entry', kind: type.kind.id };
  if (type.is === 'list') return { is: 'list', item: outlineType(type.item) };
  return { is: type.is === 'member' ? 'unknown' : type.is };
}

function outlineSlot({ id, type }: Slot, written: Node | undefined): ValueOutline {
  return { id, type: outlineType(type), description: written?.get('description').string };
}

function outlineState(state: ReadonlyMap<string, Slot>, owner: Node | undefined): ValueOutline[] {
  return [...state.values()].map((slot) => outlineSlot(slot, owner?.get('state').get(slot.id)));
}

function outlineKind(kind: Kind, written: Node | undefined, created: ReadonlySet<string>): KindOutline {
  return {
    id: kind.id,
    description: kind.schema.description,
    fields: [...kind.fields.values()]
      .filter(({ code }) => code?.is !== 'routine')
      .map(({ id, type, schema }) => {
        const outline = outlineType(type);
        const isScalar = outline.is !== 'entry' && outline.is !== 'list';
        return { id, type: isScalar ? { ...outline, options: schema.enum } : outline, description: schema.description };
      }),
    state: outlineState(kind.state, written),
    entries: kind.entries.map(({ id }) => id),
    grows: created.has(kind.id),
  };
}

/** Steps can stand anywhere, also in a plugin's section, so all of the content is searched. */
function createdKinds(content: Iterable<Node>, found = new Set<string>()): Set<string> {
  for (const node of content) {
    if (node.has('create')) found.add(node.get('create').text);
    createdKinds(node.kind === 'map' ? node.pairs.values() : node.items, found);
  }
  return found;
}

export function outlineProgram(id: string, program: Program): PackOutline {
  const { content } = program;
  const keysOf = (section: string): string[] => [...(content.get(section)?.pairs.keys() ?? [])];
  const variables = [...program.model.definitions].filter(({ is }) => is === 'variable');
  const written = new Map(variables.map((each) => [each.id, each.node]));
  const created = createdKinds(content.values());
  return {
    id,
    variables: [...program.variables.values()].map((slot) => outlineSlot(slot, written.get(slot.id))),
    kinds: program.kinds.map((kind) => outlineKind(kind, content.get('kinds')?.get(kind.id), created)),
    groups: program.groups.map(({ id, kind, state }) => {
      const written = content.get('groups')?.get(id);
      const description = written?.get('description').string;
      return { id, kind: kind.id, description, state: outlineState(state, written) };
    }),
    ids: {
      scenes: [...program.scenes.keys()],
      events: keysOf('events'),
      decks: [...program.decks.keys()],
      endings: [...program.endings.keys()],
      messages: keysOf('messages'),
      formulas: keysOf('formulas'),
      panels: keysOf('panels'),
    },
  };
}

/** What a pack declares, with its mods: all that is needed to write types for it. */
export function outlinePack(pack: Pack): PackOutline {
  return outlineProgram(pack.id, pack.program);
}
