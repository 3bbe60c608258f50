import type { Program } from '@turnwright/engine/model/program';
import type { Definition, Use } from '@turnwright/engine/model/semantics';
import type { Entry, Kind } from '@turnwright/engine/model/values';

/** What some save of a pack may hold, as far as its content tells. It errs on the side of yes. */
export class SaveContents {
  /** The scenes that a save can stand at or wait for. */
  readonly scenes: Set<string>;
  private readonly used: Set<Definition | undefined>;
  private readonly created: Set<string | undefined>;
  /** The kinds that play takes as a list, and so can come to any entry of. */
  private readonly listed: Set<string | undefined>;

  constructor(private readonly program: Program) {
    const { scenes, edges, model } = program;
    const waiting = edges.flatMap(({ kind, scenes: route, scene, returns }) => [
      ...(kind === 'goto' ? route.slice(1) : []),
      ...(returns && scene ? [scene] : []),
    ]);
    this.scenes = new Set([...[...scenes.values()].filter(({ prompt }) => prompt), ...waiting].map(({ id }) => id));

    const definitions = (keep: (use: Use) => boolean): (Definition | undefined)[] =>
      model.uses.filter(keep).map(({ definition }) => definition);
    const kindsAmong = (all: (Definition | undefined)[]): Set<string | undefined> =>
      new Set(all.filter((each) => each?.is === 'kind').map((each) => each!.id));
    const code = new Set(model.code.map(({ node }) => node));
    this.used = new Set([...definitions(({ node }) => node.name !== 'extends'), ...model.usedByPlugins]);
    this.created = kindsAmong(definitions(({ node }) => node.name === 'create'));
    this.listed = kindsAmong([
      ...definitions(({ node, end }) => code.has(node) && node.text[end] !== '.'),
      ...model.usedByPlugins,
    ]);
  }

  hasCreated(kind: Kind): boolean {
    return this.created.has(kind.id);
  }

  /** Whether play can get hold of it. The first of a kind is what a variable starts as. */
  canName(entry: Entry): boolean {
    return entry.index === 0 || this.listed.has(entry.kind.id) || this.used.has(this.program.model.definitionOf(entry));
  }

  canChange(entry: Entry): boolean {
    const slots = [...entry.kind.state.values()];
    return this.canName(entry) && slots.some((slot) => this.used.has(this.program.model.definitionOf(slot)));
  }
}
