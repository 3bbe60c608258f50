import type { Problems } from '../base/problems';
import type { SourceFile } from '../base/span';
import type { Local } from '../model/compiler';
import type { CountReading } from '../model/counters';
import type { Dialect } from '../model/language';
import { SemanticModel, type Definition, type Names } from '../model/semantics';
import type { Group, Kind, Slot } from '../model/values';
import type { Body } from './body';
import type { Compiled } from './compiled';
import type { Context } from './context';
import type { Tree } from './syntax';

export type Binding =
  | { is: 'local'; local: Local }
  | { is: 'variable'; slot: Slot }
  | { is: 'formula'; compile(use: Context, tree: Tree<'name'>): Compiled }
  | { is: 'group'; group: Group }
  | { is: 'kind'; kind: Kind }
  /** Defined, but with an error that has been reported. */
  | { is: 'broken' };

export interface Callable {
  (call: Tree<'call'>, args: Compiled[], context: Context): Compiled;
  /** Its arguments are ids, which it reads from the tree. */
  readonly takesIds?: boolean;
}

/** What all expressions of a pack share. */
export class Globals {
  /** By full id. */
  readonly names = new Map<string, Binding>();
  /** Whether a plugin's code may keep what a text renders. Otherwise, shown text cannot change the game. */
  mayKeepText = false;
  /** For links: a choice of the pack for each id that any has, and one with `for` if there is such. */
  readonly choices = new Map<string, Definition>();
  readonly countReadings: CountReading[] = [];
  readonly functions = new Map<string, Callable>();
  /** The built-in functions that a pack's own have hidden. The packs loaded before that one still call them. */
  readonly hidden = new Map<string, { builtIn: Callable; by: SourceFile }>();
  /** Those of `functions` that the engine provides, unless a plugin or the pack has taken the name. */
  readonly builtIn = new Set<Callable | undefined>();
  /** How deep the compiler is in an expression and the formulas that it uses, and the most that it has been. */
  depth = 0;
  deepest = 0;

  readonly problems: Problems;
  /** Set while a translation is compiled, which must change nothing in these. */
  readonly ofPack?: Globals;

  constructor(readonly model: SemanticModel) {
    this.problems = model.problems;
  }
}

/** The full ids that a name may stand for inside a scene, from the inside out. */
export function* outwards(sceneId: string, name: string): Generator<string> {
  for (let end = sceneId.length; end > 0; end = sceneId.lastIndexOf('.', end - 1))
    yield `${sceneId.slice(0, end)}.${name}`;
  yield name;
}

/** A full id in the shortest form that finds it from inside a scene. */
export function shortest(sceneId: string, id: string): string {
  const prefix = [...outwards(sceneId, '')].find((candidate) => id.startsWith(candidate))!;
  return id.slice(prefix.length);
}

/** What has full ids, as it is named from inside a scene. */
export function seenFrom<Thing extends object>(sceneId: string, byId: ReadonlyMap<string, Thing>): Names<Thing> {
  return {
    get(name) {
      for (const id of outwards(sceneId, name)) if (byId.has(id)) return byId.get(id);
      return undefined;
    },
    *keys() {
      for (const id of byId.keys()) yield shortest(sceneId, id);
    },
  };
}

/** The names in sight at one place. Asking it records nothing: a use goes through the model. */
export class Scope implements Names<Binding> {
  constructor(
    readonly globals: Globals,
    readonly sceneId = '',
    private readonly local?: Local,
    private readonly outer?: Scope,
    /** The formula, routine or field that this is in. */
    readonly body: Body | undefined = outer?.body,
  ) {}

  static inside(body: Body, globals: Globals): Scope {
    return new Scope(globals, '', undefined, undefined, body);
  }

  with(local: Local): Scope {
    return new Scope(this.globals, this.sceneId, local, this);
  }

  /** The same names, for a translation: it is compiled after the load, and the pack's model learns nothing of it. */
  aside(problems: Problems, folder: string, dialect: Dialect): Scope {
    const model = Object.assign(new SemanticModel(problems), { dialects: new Map([[folder, dialect]]) });
    const globals = Object.assign(Object.create(this.globals) as Globals, {
      model,
      problems,
      depth: 0,
      deepest: 0,
      countReadings: [],
      ofPack: this.globals,
    });
    return Object.assign(Object.create(this) as Scope, { globals, body: undefined });
  }

  get(name: string): Binding | undefined {
    for (const local of this.locals()) if (local.name === name) return { is: 'local', local };
    return seenFrom(this.sceneId, this.globals.names).get(name);
  }

  *keys(): Generator<string> {
    for (const local of this.locals()) yield local.name;
    yield* seenFrom(this.sceneId, this.globals.names).keys();
  }

  unwrap(binding: Binding): object {
    return binding.is === 'local' ? binding.local : binding;
  }

  *locals(): Generator<Local> {
    if (this.local) yield this.local;
    for (let scope = this.outer; scope?.local; scope = scope.outer) yield scope.local;
  }
}
