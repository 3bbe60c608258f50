import { nearest, oneOf, quote } from '../../base/words';
import type { Renames } from '../../model/program';
import { SaveError } from './formats';

interface Known {
  has(id: string): boolean;
  keys(): Iterable<string>;
}

/** Finds what a save names in today's content. */
export class SavedIds {
  constructor(
    private readonly renames: Renames,
    /** The mods of the save that are not loaded. */
    private readonly absent: readonly string[] = [],
  ) {}

  /** The id that something has today. An id that is still there is never renamed: newer saves use it too. */
  today(space: string, saved: string, known: Known): string | undefined {
    // Renames may be chained, and may go round in a circle.
    const tried = new Set<string>();
    for (
      let id: string | undefined = saved;
      id !== undefined && tried.size < 1000 && !tried.has(id);
      id = this.next(space, id)
    ) {
      if (known.has(id)) return id;
      tried.add(id);
    }
    return undefined;
  }

  /** What to write so that a vanished id is found. */
  advice(space: string, saved: string, known: Known): string {
    const guess = nearest(saved, known.keys()) ?? saved.replace(/[^/]*$/, 'new_id');
    return `If it has a new id, say so in the pack: \`renamed: { ${space}: { ${quote(saved).slice(1, -1)}: ${guess} } }\`.`;
  }

  vanished(what: string, space: string, saved: string, known: Known): SaveError {
    const mods = this.absent.length > 0 ? `${oneOf(this.absent)}, which the save was made with` : 'a mod';
    const help = `${this.advice(space, saved, known)} If it came from ${mods}, play with that mod.`;
    return new SaveError(`This save needs the ${what} ${quote(saved)}, which the game no longer has.`, help);
  }

  /** Renaming a scene renames the scenes, variables and choices inside it. */
  private next(space: string, id: string): string | undefined {
    const direct = this.renames.get(space)?.get(id);
    const [scene = '', choice] = id.split('/');
    if (direct === undefined && choice !== undefined) {
      const renamed = this.next('scenes', scene);
      return renamed && `${renamed}/${choice}`;
    }
    if (direct !== undefined || (space !== 'scenes' && space !== 'variables')) return direct;
    // The prompt of a choice, and so all inside it, goes by the id of the choice.
    for (let end = id.length; end > 0; end = id.lastIndexOf('.', end - 1)) {
      const outer = id.slice(0, end);
      const scene = end < id.length ? this.renames.get('scenes')?.get(outer) : undefined;
      const asChoice = space === 'scenes' && outer.includes('.') ? outer.replace(/\.(\w*)$/, '/$1') : '';
      const renamed = scene ?? this.renames.get('choices')?.get(asChoice)?.replace('/', '.');
      if (renamed !== undefined) return renamed + id.slice(end);
    }
    return undefined;
  }
}
