import type { Node } from '../base/node';
import type { Problems } from '../base/problems';
import { fileAndLine } from '../base/span';
import { quote } from '../base/words';
import type { Vocabulary } from '../model/vocabulary';
import { check } from '../schema/check';
import { readBoolean } from '../schema/coerce';
import { explainEmpty } from '../schema/explain-value';
import { EXITS, schemaOfKey, type Schema } from '../schema/schema';
import { buildsOn, type Chain } from './chain';
import type { RawPack } from './read-pack';

const removes = (node: Node): boolean => node.kind === 'scalar' && node.value === null && !node.isEmpty;

/** Marks the `start` of a variable in its long form. */
const START: Schema = {};

/** Where a patch is being applied. */
interface Spot {
  path: string;
  schema: Schema | undefined;
  mod: RawPack;
}

/** Applies JSON Merge Patches (RFC 7396) to nodes, so that every value keeps the place where it was written. */
export class Patcher {
  /** By path, who last set the value there, and who last set one anywhere below. */
  private readonly written = new Map<string, { mod: RawPack; node: Node }>();
  private readonly writtenBelow = new Map<string, { mod: RawPack; node: Node }>();

  constructor(
    private readonly chain: Chain,
    private readonly vocabulary: Vocabulary,
    private readonly problems: Problems,
  ) {}

  sectionsOf(patch: Node, pack: RawPack): Node[] {
    if (!pack.header.has('extends')) {
      const help = 'Add `extends` to pack.yaml to make this pack a mod, or change the values where they are defined.';
      this.problems.error(
        'misplaced-key',
        patch.head,
        'Only a mod can have a `patch`, and this pack extends nothing.',
        help,
      );
      return [];
    }
    return patch.isEmpty || !this.isMapping(patch) ? [] : patch.values();
  }

  apply(sections: Map<string, Node>, key: string, patch: Node, schema: Schema, mod: RawPack): void {
    const spot = { path: key, schema, mod };
    if (this.isEmpty(patch) || (schema.type === 'object' && !this.isMapping(patch))) return;
    const section = sections.get(key);
    // Ids must exist. A section of fixed keys has no ids, so a patch may add one of its keys.
    const known = patch.values().filter((node) => schema.properties || this.exists(node, section, key, mod));
    const merged = this.merge(
      section,
      patch.kind === 'map' ? patch.with({ pairs: new Map(known.map((node) => [node.name, node])) }) : patch,
      spot,
    );
    sections.set(key, merged);
  }

  private exists(node: Node, section: Node | undefined, key: string, mod: RawPack): boolean {
    const { name } = node;
    if (section?.has(name)) return true;
    if (this.problems.mayBeUnread(name) || (removes(node) && this.written.has(`${key}.${name}`))) return false;
    const own = mod.sections.some((other) => other.name === key && other.has(name));
    const nested = name.includes('.')
      ? `Patch a scene inside another as it is written there: \`${name.replace('.', ': { scenes: { ')}: ... } }\`.`
      : undefined;
    const help = own
      ? 'This mod defines it itself, so change it there.'
      : (nested ??
        this.problems.suggest(
          name,
          section?.pairs.keys() ?? [],
          `To add something new, write it under \`${key}\` outside \`patch\`.`,
        ));
    this.problems.error('unknown-patch', node.head, `There is no ${quote(name)} in \`${key}\` to patch.`, help);
    this.problems.unread({ file: node.file, start: node.head.start, end: node.head.end });
    return false;
  }

  private merge(base: Node | undefined, patch: Node, spot: Spot): Node {
    if (base && spot.schema?.role === 'variable' && (base.kind === 'map' || patch.kind === 'map')) {
      return this.merge(longForm(base), longForm(patch), { ...spot, schema: { properties: { start: START } } });
    }
    if (patch.kind !== 'map') {
      const isStart = spot.schema?.role === 'variable';
      this.record(isStart ? { ...spot, path: `${spot.path}.start` } : spot, patch);
      return (isStart || spot.schema === START) && base?.kind === 'scalar' ? this.ofSameType(base, patch) : patch;
    }
    const pairs = new Map(base?.pairs);
    const schema = spot.schema?.role === 'scene' ? this.vocabulary.event : spot.schema;
    if (schema?.role === 'block') this.dropOldExit(pairs, patch, spot);
    for (const [key, value] of patch.pairs) {
      const prompt = spot.schema?.role === 'scene' ? this.vocabulary.prompts.get(key)?.definition.schema : undefined;
      const inner = {
        mod: spot.mod,
        path: `${spot.path}.${key}`,
        schema: prompt ?? (schema && schemaOfKey(schema, key)),
      };
      if (this.isEmpty(value)) continue;
      if (!removes(value)) pairs.set(key, this.merge(pairs.get(key), value, inner));
      else {
        if (!pairs.delete(key) && base && !base.has(key)) this.warnOfIdleRemoval(value, base, inner);
        this.record(inner, value);
      }
    }
    return (base?.kind === 'map' ? base : patch).with({ pairs });
  }

  /** The base's expressions rely on a variable's type, so a start of another type is the patch's mistake, not theirs. */
  private ofSameType(start: Node, patch: Node): Node {
    if (readBoolean(start) !== undefined) return check(patch, { type: 'boolean' }, this.problems);
    if (start.number !== undefined) return check(patch, { type: 'number' }, this.problems);
    return check(patch, { type: 'string' }, this.problems).with({ style: 'quoted' });
  }

  /** A block has one exit or prompt, so a new one takes the place of the old. */
  private dropOldExit(pairs: Map<string, Node>, patch: Node, spot: Spot): void {
    const ways = [...EXITS, ...(spot.schema?.role === 'scene' ? this.vocabulary.prompts.keys() : [])];
    const way = patch.values().find((node) => ways.includes(node.name) && !removes(node) && node.value !== false);
    if (!way) return;
    const isExit = (EXITS as readonly string[]).includes(way.name);
    for (const key of [...ways, 'clear', ...(isExit ? ['question'] : [])]) {
      if (key !== way.name && pairs.delete(key)) this.record({ ...spot, path: `${spot.path}.${key}` }, way);
    }
  }

  /** Warns where another mod has set the same value, or one that holds it or is held by it. */
  private record({ path, mod }: Spot, node: Node): void {
    const above = [...path.matchAll(/\.|$/g)].map((found) => path.slice(0, found.index));
    const rivals = [this.writtenBelow.get(path), ...above.map((prefix) => this.written.get(prefix))];
    const rival = rivals.find((other) => other && !buildsOn(this.chain, mod, other.mod));
    if (rival) {
      const [earlier, later] = [rival.mod, mod].map(({ info }) => quote(info.id));
      const message = `The mods ${earlier} and ${later} both patch ${quote(path)}; the later one, ${later}, wins.`;
      const help = `If that is not what you want, load them in the other order, or take out this patch or the one at ${fileAndLine(rival.node.head)}.`;
      this.problems.warning('patch-conflict', node.head, message, help, [
        { at: rival.node.head, message: `patched here by ${earlier}` },
      ]);
    }
    this.written.set(path, { mod, node });
    for (const prefix of above) this.writtenBelow.set(prefix, { mod, node });
  }

  private warnOfIdleRemoval(node: Node, base: Node, { path }: Spot): void {
    if (this.written.has(path)) return;
    const help = this.problems.suggest(node.name, base.pairs.keys(), 'Take this line out.');
    this.problems.warning('unknown-patch', node.head, `There is no ${quote(node.name)} here to remove.`, help);
  }

  private isEmpty(node: Node): boolean {
    const help = 'Write the new value, or `null` to remove it. To leave it as it is, take the key out.';
    if (node.isEmpty) explainEmpty(node, `${quote(node.name)} in this patch`, help, this.problems);
    return node.isEmpty;
  }

  private isMapping(node: Node): boolean {
    if (node.kind === 'map' || !node.usable) return node.usable;
    const help = 'Write what is to change below it, indented, as in `patch: { variables: { gold: 50 } }`.';
    this.problems.error('wrong-type', node.head, `${quote(node.name)} in a patch must be a set of keys.`, help);
    return false;
  }
}

/** A bare value is a variable's `start`. */
function longForm(variable: Node): Node {
  return variable.kind === 'map'
    ? variable
    : variable.with({ kind: 'map', items: [], pairs: new Map([['start', variable]]) });
}
