import { closure } from '@turnwright/engine/base/graphs';
import { mergedContent, type Merged } from '@turnwright/engine/describe/merged-content';
import type { Pack } from '@turnwright/engine/model/pack';

/** A part of the content that saves know by id, and that `renamed` can follow. */
export interface Named {
  /** Its key under `renamed`. */
  space: string;
  /** In full, as saves have it. */
  id: string;
  /** The keys that lead to it. */
  path: string[];
  part: Merged;
}

const SPACES: Readonly<Record<string, string>> = {
  variables: 'variables',
  groups: 'groups',
  kinds: 'kinds',
  endings: 'endings',
  triggers: 'triggers',
  scenes: 'scenes',
  events: 'scenes',
  hooks: 'scenes',
};

function inside({ space, id, path, part }: Named): Named[] {
  const scene = id.replace('/', '.');
  const under = (key: string, joint: string): Named[] =>
    [...(part.pairs?.get(key)?.pairs ?? [])].map(([name, inner]) => ({
      space: key,
      id: scene + joint + name,
      path: [...path, key, name],
      part: inner,
    }));
  if (space === 'choices') return under('choices', '/');
  return space === 'scenes' ? [...under('scenes', '.'), ...under('variables', '.'), ...under('choices', '/')] : [];
}

/** One side of a comparison: a pack's merged content, with all that has an id in it. */
export class Side {
  readonly sections: Map<string, Merged>;
  /** Outer parts first. */
  readonly named = new Map<Merged, Named>();
  private readonly spaces = new Map<string, Map<string, Named>>();

  constructor(readonly pack: Pack) {
    this.sections = mergedContent(pack);
    const kinds = new Set(pack.program.kinds.map(({ id }) => id));
    const outermost = [...this.sections].flatMap(([section, { pairs = [] }]) => {
      const space = kinds.has(section) ? section : Object.hasOwn(SPACES, section) && SPACES[section];
      return space ? [...pairs].map(([id, part]) => ({ space, id, path: [section, id], part })) : [];
    });
    for (const each of closure<Named>(outermost, inside)) {
      this.named.set(each.part, each);
      this.space(each.space).set(each.id, each);
    }
  }

  /** The scenes and choices that it stands in, the outermost first. */
  around({ path }: Named): Named[] {
    let part: Merged | undefined = { pairs: this.sections };
    return path.slice(0, -1).flatMap((key) => ((part = part?.pairs?.get(key)) && this.named.get(part)) ?? []);
  }

  space(name: string): Map<string, Named> {
    return this.spaces.get(name) ?? this.spaces.set(name, new Map()).get(name)!;
  }
}

/** A part as plain data. */
export function dataOf({ value, items, pairs }: Merged): unknown {
  return pairs
    ? Object.fromEntries([...pairs].map(([key, part]) => [key, dataOf(part)]))
    : (items?.map(dataOf) ?? value);
}
