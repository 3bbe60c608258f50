import { isNull, type Node } from '../../base/node';
import type { Problems } from '../../base/problems';
import { quote } from '../../base/words';
import type { Vocabulary } from '../../model/vocabulary';
import { check } from '../../schema/check';
import { formOf, readBoolean } from '../../schema/coerce';
import { explainEmpty } from '../../schema/explain-value';
import { EXITS, schemaOfKey, type Schema } from '../../schema/schema';
import { inMode, modeOf } from '../../schema/varying';
import type { Chain } from '../chain';
import type { RawPack } from '../read-pack';
import { addTo, hasAddition, itemsOf, listOf, looksLikeAddition, nodeOf } from './additions';
import { Conflicts } from './conflicts';
import { EntryKeys, isListVariable, VALUES, type EntryKey } from './entry-keys';
import type { Removal } from './removals';

/** Whether it is a list written as `{ rosehip: 2, honey: 1 }`. */
const isCounts = (node: Node): boolean =>
  node.pairs.size > 0 && !node.has('start') && node.values().every(({ number }) => number !== undefined);

/** Marks the `start` of a variable in its long form. */
const START: Schema = { type: 'string' };
const LIST: Schema = { type: 'array' };
const FIELD_DEFAULT = /^kinds\.\w+\.fields\.\w+\.default$/;
const ODDS = ['chance', 'weight'];
const SCORE_CAPTIONS = ['score_label', 'score_text'];

/** Where a patch is being applied. */
interface PatchSite {
  path: string;
  schema: Schema | undefined;
  mod: RawPack;
  /** The folder of the pack that defined the scene, entry or the like that this is part of. */
  owner?: string;
  /** What this is, on the way from a kind's section to a key of an entry. */
  within?: Partial<EntryKey>;
}

const entryKeyOf = ({ within }: PatchSite): EntryKey | undefined =>
  within?.key === undefined ? undefined : (within as EntryKey);

/** Applies JSON Merge Patches (RFC 7396) and additions to lists to nodes, so that every value keeps the place where it was written. */
export class Patcher {
  readonly removals: Removal[] = [];
  private readonly conflicts: Conflicts;
  private readonly entryKeys: EntryKeys;

  constructor(
    chain: Chain,
    private readonly sections: Map<string, Node>,
    private readonly vocabulary: Vocabulary,
    private readonly problems: Problems,
    /** The paths of removals that are not to be made. */
    private readonly spared: ReadonlySet<string>,
  ) {
    this.conflicts = new Conflicts(chain);
    this.entryKeys = new EntryKeys(sections, vocabulary);
  }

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
    if (patch.isEmpty || !this.isMapping(patch)) return [];
    // Kinds come first, since they say which keys of an entry are lists.
    return patch.values().sort((a, b) => Number(b.name === 'kinds') - Number(a.name === 'kinds'));
  }

  apply(key: string, patch: Node, schema: Schema, mod: RawPack): void {
    const spot = { path: key, schema, mod, within: this.entryKeys.isKind(key) ? { kind: key } : undefined };
    if (this.isEmpty(patch) || (schema.type === 'object' && !this.isMapping(patch))) return;
    const section = this.sections.get(key);
    // Ids must exist. A section of fixed keys has no ids, so a patch may add one of its keys.
    const hasIds = !schema.properties && !this.adds(section, patch, schema);
    const known = patch.values().filter((node) => !hasIds || this.exists(node, section, key, mod));
    const pairs = new Map(known.map((node) => [node.name, node]));
    this.sections.set(key, this.merge(section, patch.kind === 'map' ? patch.with({ pairs }) : patch, spot));
  }

  /** To be called after the last mod. */
  finish(): void {
    this.entryKeys.fillGaps();
    this.conflicts.report(this.problems);
  }

  private exists(node: Node, section: Node | undefined, key: string, mod: RawPack): boolean {
    const { name } = node;
    if (section?.has(name)) return true;
    if (this.problems.mayBeUnread(name) || (isNull(node) && this.conflicts.wasSet(`${key}.${name}`))) return false;
    const own = mod.sections.some((other) => other.name === key && other.has(name));
    const nested = name.includes('.')
      ? `Patch a scene inside another as it is written there: \`${name.replace('.', ': { scenes: { ')}: ... } }\`.`
      : undefined;
    const help = own
      ? 'This mod defines it itself, so change it there.'
      : (nested ??
        this.problems.advise(
          name,
          section?.pairs.keys() ?? [],
          `To add something new, write it under \`${key}\` outside \`patch\`.`,
        ));
    this.problems.error('unknown-patch', node.head, `There is no ${quote(name)} in \`${key}\` to patch.`, help);
    this.problems.unread({ file: node.file, start: node.head.start, end: node.head.end });
    return false;
  }

  private merge(base: Node | undefined, patch: Node, spot: PatchSite): Node {
    if (base && spot.schema?.role === 'variable' && (base.kind === 'map' || patch.kind === 'map')) {
      const schema = { properties: { start: isListVariable(base) ? VALUES : START } };
      const isStart = looksLikeAddition(patch) || (isListVariable(base) && isCounts(patch));
      return this.merge(longForm(base), isStart ? under('start', patch) : longForm(patch), {
        ...spot,
        schema,
      });
    }
    if (spot.schema?.forms) return this.mergeForms(base, patch, spot);
    // A bare value is a formula's `value`, so that it keeps its parameters.
    if (base?.kind === 'map' && patch.kind !== 'map' && /^formulas\.\w+$/.test(spot.path))
      patch = under('value', patch);
    if (this.adds(base, patch, spot.schema)) return this.add(base, patch, spot);
    if (patch.kind !== 'map' || spot.schema === VALUES || (FIELD_DEFAULT.test(spot.path) && isCounts(patch))) {
      const isStart = spot.schema?.role === 'variable';
      this.conflicts.set(isStart ? `${spot.path}.start` : spot.path, spot.mod, patch, base, spot.owner);
      return (isStart || spot.schema === START) && base?.kind === 'scalar' ? this.ofSameType(base, patch) : patch;
    }
    const entryKey = entryKeyOf(spot);
    // A mapping that is added to is the inherited one, where the entry has none of its own.
    if (!base && entryKey && hasAddition(patch)) base = this.entryKeys.inherited(entryKey);
    const pairs = new Map(base?.pairs);
    const schema =
      spot.schema?.role === 'scene' ? this.vocabulary[spot.path.startsWith('hooks.') ? 'hook' : 'event'] : spot.schema;
    if (schema?.role === 'block') this.dropOldExit(pairs, patch, { ...spot, schema });
    if (spot.schema?.role === 'scene' && pairs.has('deck')) this.dropOldOdds(pairs, patch, spot);
    if (/^endings\.\w+$/.test(spot.path)) this.dropOldCaptions(pairs, patch, spot);
    for (const [key, value] of patch.pairs) {
      const inner = this.inside(spot, key, schema, pairs.get(key));
      if (this.isEmpty(value)) continue;
      if (isNull(value)) this.remove(pairs, value, base, inner);
      else pairs.set(key, this.merge(pairs.get(key), value, inner));
    }
    return (base?.kind === 'map' ? base : patch).with({ pairs });
  }

  /** Lines that vary are a list under the key of their mode. A patch may change the mode, add to the list, or both. */
  private mergeForms(base: Node | undefined, patch: Node, spot: PatchSite): Node {
    const [old, fresh] = [base && modeOf(base), modeOf(patch)];
    const [mode, list] = fresh ?? (looksLikeAddition(patch) ? old : undefined) ?? [];
    if (!mode) {
      const schema = looksLikeAddition(patch) ? spot.schema!.forms![0] : formOf(patch, spot.schema!);
      return this.merge(base, patch, { ...spot, schema });
    }
    if (patch.pairs.size > 1 && fresh) return patch;
    const lines = this.merge(old?.[1] ?? base, fresh ? list! : patch, { ...spot, schema: LIST });
    return inMode(base ?? patch, mode, list!.key, lines);
  }

  private inside(spot: PatchSite, key: string, schema: Schema | undefined, old: Node | undefined): PatchSite {
    const { within: outer, mod } = spot;
    const inner: PatchSite = {
      mod,
      path: `${spot.path}.${key}`,
      owner: spot.owner ?? old?.head.file.folder,
      schema: undefined,
    };
    if (outer && outer.key === undefined)
      inner.within = outer.id === undefined ? { ...outer, id: key } : { ...outer, key };
    const entryKey = entryKeyOf(inner);
    const own = entryKey ? this.entryKeys.schemaOf(entryKey) : schema && schemaOfKey(schema, key);
    inner.schema = own?.prompt ? this.vocabulary.prompts.get(own.prompt)!.definition.schema : own;
    return inner;
  }

  /** A choice, a field or a plugin's step that is called `append` is just that. */
  private adds(base: Node | undefined, patch: Node, schema: Schema | undefined): boolean {
    if (!looksLikeAddition(patch)) return false;
    if (schema?.type !== 'array')
      return schema?.type ? schema.type !== 'object' : itemsOf(base).length > 0 && base?.kind !== 'map';
    const { items = {} } = schema;
    const isOwnName = (key: string): boolean =>
      items.role === 'step' ? this.vocabulary.steps.has(key) : Boolean(schemaOfKey(items, key));
    return ![...patch.pairs.keys()].some(isOwnName);
  }

  private add(base: Node | undefined, patch: Node, spot: PatchSite): Node {
    const { path, mod, schema } = spot;
    if (schema?.type !== 'array' && base?.kind !== 'list') {
      const { name, head } = patch.values()[0]!;
      const message = `${quote(path)} is not a list, so \`${name}\` cannot add to it.`;
      const more = patch.name === 'text' ? ' To show more text, add a `say` step to `do`.' : '';
      this.problems.error('wrong-type', head, message, `Write the whole new value in its place.${more}`);
      return base ?? patch.asBroken();
    }
    for (const part of patch.values()) this.isEmpty(part);
    this.conflicts.add(path, mod, patch);
    if (base && base.kind !== 'absent') return listOf(base, addTo(itemsOf(base), patch));
    const entryKey = entryKeyOf(spot);
    const unwritten = entryKey
      ? this.entryKeys.unwritten(entryKey, patch, base !== undefined)
      : itemsOf(nodeOf(schema?.default ?? [], patch));
    return listOf(patch, addTo(unwritten, patch));
  }

  private remove(pairs: Map<string, Node>, node: Node, base: Node | undefined, spot: PatchSite): void {
    const { path, mod, owner } = spot;
    if (this.spared.has(path)) return;
    const old = pairs.get(node.name);
    const entryKey = entryKeyOf(spot);
    const isNew = !this.conflicts.wasSet(path);
    if (old?.kind !== 'absent' && pairs.delete(node.name)) this.removals.push({ path, mod: mod.info.id, node });
    else if (isNew && entryKey && this.entryKeys.inherited(entryKey)) {
      // An absent node hides the inherited key, and is dropped with it.
      pairs.set(node.name, node.with({ kind: 'absent' }));
      this.removals.push({ path, mod: mod.info.id, node });
    } else if (isNew && base && !base.has(node.name)) {
      const known = [...base.pairs.keys(), ...(entryKey ? this.entryKeys.known(entryKey) : [])];
      const help = this.problems.advise(node.name, new Set(known), 'Take this line out.');
      this.problems.warning('unknown-patch', node.head, `There is no ${quote(node.name)} here to remove.`, help);
    }
    this.conflicts.set(path, mod, node, old, owner);
  }

  /** The base's expressions rely on a variable's type, so a start of another type is the patch's mistake, not theirs. */
  private ofSameType(start: Node, patch: Node): Node {
    if (readBoolean(start) !== undefined) return check(patch, { type: 'boolean' }, this.problems);
    if (start.number !== undefined) return check(patch, { type: 'number' }, this.problems);
    return check(patch, { type: 'string' }, this.problems).with({ style: 'quoted' });
  }

  /** A block has one exit or prompt, so a new one takes the place of the old. */
  private dropOldExit(pairs: Map<string, Node>, patch: Node, spot: PatchSite): void {
    const keys = spot.schema!.properties ?? {};
    const exits = EXITS.filter((key) => key !== 'done' || keys.done?.isExit);
    const ways = [...exits, ...Object.keys(keys).filter((key) => keys[key]!.prompt)];
    const way = patch.values().find((node) => ways.includes(node.name) && !isNull(node) && node.value !== false);
    if (!way) return;
    // In a block that can have no prompt, `next` is a plugin's own key.
    const next = keys.choices?.prompt && pairs.has('next') ? ['next'] : [];
    const beside = keys[way.name]?.prompt ? (next.length > 0 ? [] : ['clear']) : ['clear', 'question', ...next];
    this.displace([...ways, ...beside], way, pairs, spot);
  }

  /** An event has a `chance` or a `weight`, so either takes the place of the other. */
  private dropOldOdds(pairs: Map<string, Node>, patch: Node, spot: PatchSite): void {
    const odds = patch.values().find((node) => ODDS.includes(node.name) && !isNull(node));
    if (odds) this.displace(unpatched(ODDS, patch), odds, pairs, spot);
  }

  /** The words for a score would misname another. */
  private dropOldCaptions(pairs: Map<string, Node>, patch: Node, spot: PatchSite): void {
    if (patch.has('score')) this.displace(unpatched(SCORE_CAPTIONS, patch), patch.get('score'), pairs, spot);
  }

  private displace(keys: readonly string[], way: Node, pairs: Map<string, Node>, spot: PatchSite): void {
    for (const key of keys) {
      if (key === way.name || !pairs.has(key)) continue;
      this.conflicts.set(`${spot.path}.${key}`, spot.mod, way, pairs.get(key), spot.owner);
      pairs.delete(key);
    }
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

const unpatched = (keys: readonly string[], patch: Node): string[] => keys.filter((key) => !patch.has(key));

const under = (key: string, value: Node): Node =>
  value.with({ kind: 'map', items: [], pairs: new Map([[key, value]]) });

/** A bare value is a variable's `start`. */
const longForm = (variable: Node): Node => (variable.kind === 'map' ? variable : under('start', variable));
