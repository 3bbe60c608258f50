import { suggesting } from '../base/diagnostic';
import type { Node } from '../base/node';
import type { Problems } from '../base/problems';
import { fileAndLine } from '../base/span';
import { didYouMean, nearest, oneOf, quote } from '../base/words';
import type { Dialect } from '../model/language';
import { coreSections, dialectKeys, headerKeys } from '../model/sections';
import { isReservedSection, type Vocabulary } from '../model/vocabulary';
import { check } from '../schema/check';
import { guessKey } from '../schema/explain-keys';
import { schema as build, type Schema } from '../schema/schema';
import { inMode, modeOf } from '../schema/varying';
import type { Chain } from './chain';
import { readDialect } from './dialects';
import { Patcher } from './patch/patcher';
import type { Removal } from './patch/removals';

/** Every section of a game after mods and patches. */
export interface Content {
  sections: Map<string, Node>;
  /** Each `renamed` as it was written, in order. */
  renamed: Node[];
  /** The last `start` that a pack gives. */
  start: Node;
  /** By the folder of each pack. */
  dialects: Map<string, Dialect>;
  /** What mods have removed and not put back. */
  removals: Removal[];
  /** The sections without those `spare_entries` that no mod has patched, if there are any and there is a mod. */
  withoutSpare?: Map<string, Node>;
}

interface SpareEntry {
  kind: string;
  entry: Node;
}

const ENTRIES = build.byId('The entries of a kind.', { lamp: { name: 'Lamp' } }, { role: 'any' });
const MANIFEST_KEYS = { ...headerKeys, ...dialectKeys };
const CORE = Object.keys(coreSections);

class Joiner {
  readonly sections = new Map<string, Node>();
  readonly renamed: Node[] = [];
  private readonly kinds: Set<string>;

  constructor(
    chain: Chain,
    private readonly vocabulary: Vocabulary,
    private readonly problems: Problems,
  ) {
    const declared = chain.packs.flatMap((pack) => pack.sections).filter((node) => /^kinds?$/i.test(node.name));
    const own = declared.flatMap((node) => [...node.pairs.keys()]).filter((id) => !isReservedSection(id));
    this.kinds = new Set([...vocabulary.kinds.keys(), ...own]);
  }

  /** A pack's own kind wins over a section that a plugin or a later release adds. */
  schemaOf(key: string): Schema | undefined {
    return this.kinds.has(key) ? ENTRIES : this.vocabulary.schemaOf(key);
  }

  /** The section that a key names or is a slip for. */
  sectionOf(node: Node, others: string[] = []): string | undefined {
    const { name } = node;
    if (this.schemaOf(name) || others.includes(name)) return name;
    const known = [...this.kinds, ...CORE, ...this.vocabulary.sections.keys(), ...others];
    const guess = Object.hasOwn(MANIFEST_KEYS, name) ? undefined : guessKey(name, known, this.problems);
    if (guess || !this.problems.mayBeUnread(name)) {
      this.problems.error(
        'unknown-key',
        node.head,
        `${quote(name)} is not a section.`,
        guess ? suggesting(guess) : adviceOnSection(name, known),
      );
    }
    if (!guess) this.problems.unread({ file: node.file, start: node.head.start, end: node.end });
    return guess;
  }

  add(key: string, node: Node): void {
    if (node.isEmpty || !node.usable) return;
    const schema = this.schemaOf(key)!;
    const earlier = this.sections.get(key);
    if (key === 'renamed') this.renamed.push(node);
    else if (schema.type === 'object' && node.kind !== 'map') check(node, schema, this.problems);
    else if (!earlier) this.sections.set(key, node.with({ pairs: new Map(node.pairs) }));
    else if (schema.type === 'array') this.sections.set(key, joinLists(earlier, node));
    else if (earlier.kind !== 'map' || node.kind !== 'map') this.reportTwice(key, earlier, node);
    else {
      const pairs = earlier.pairs as Map<string, Node>;
      for (const [id, value] of node.pairs) {
        const first = pairs.get(id);
        if (!first) pairs.set(id, value);
        else if (key === 'messages') pairs.set(id, joinPools(first, value));
        else this.reportTwice(key, first, value);
      }
    }
  }

  spareEntry(name: Node): SpareEntry | undefined {
    const [kind = '', ...id] = name.text.split('.');
    const entry = this.kinds.has(kind) ? this.sections.get(kind)?.pairs.get(id.join('.')) : undefined;
    if (entry) return { kind, entry };
    const help = 'Write the kind, a dot and the id, as in `maps.new_forest`.';
    if (!this.problems.mayBeUnread(id.join('.')))
      this.problems.error('unknown-entry', name, `There is no entry called ${quote(name.text)}.`, help);
    return undefined;
  }

  /** A patch makes a new node, so an entry that is still the same node is one that no mod knows of. */
  without(spare: readonly SpareEntry[]): Map<string, Node> | undefined {
    const untouched = spare.filter(({ kind, entry }) => this.sections.get(kind)?.get(entry.name) === entry);
    if (untouched.length === 0) return undefined;
    const sections = new Map(this.sections);
    for (const { kind, entry } of untouched) {
      const section = sections.get(kind)!;
      sections.set(kind, section.with({ pairs: new Map([...section.pairs].filter(([, each]) => each !== entry)) }));
    }
    return sections;
  }

  private reportTwice(key: string, first: Node, second: Node): void {
    const message = `${quote(second.name)} is defined twice: it is already at ${fileAndLine(first.head)}.`;
    const help =
      first.head.file.folder === second.head.file.folder
        ? 'Give one of them another id, or take one out.'
        : `To change it, move it under \`patch:\` and \`${key}:\`, with only the keys that differ. To add a new one, give it another id.`;
    this.problems.error('duplicate-id', second.head, message, help, [
      { at: first.head, message: 'first defined here' },
    ]);
  }
}

function adviceOnSection(name: string, known: string[]): string {
  const meant = name === 'lang' ? 'language' : nearest(name, Object.keys(dialectKeys));
  if (meant) return `${didYouMean(meant)} It belongs at the top of pack.yaml.`;
  if (Object.hasOwn(MANIFEST_KEYS, name)) return `\`${name}\` belongs at the top of pack.yaml, and nowhere else.`;
  if (name === 'maps' || name === 'pieces') return 'It comes with the grid plugin: add `plugins: [grid]` to pack.yaml.';
  return `If it belongs to a section, indent it below that section's name. The sections are ${oneOf(known, 'and')}; \`kinds\` declares more.`;
}

function joinLists(first: Node, second: Node): Node {
  const items = [first, second].flatMap((node) => (node.kind === 'list' ? node.items : [node]));
  return first.with({ kind: 'list', pairs: new Map(), items });
}

/** The first mode that is named wins. */
function joinPools(first: Node, second: Node): Node {
  const [a, b] = [first, second].map((pool) => (pool.pairs.size === 1 ? modeOf(pool) : undefined));
  const lines = joinLists(a?.[1] ?? first, b?.[1] ?? second);
  const [mode, list] = a ?? b ?? [];
  return mode ? inMode(first, mode, list!.key, lines) : lines;
}

function isDefined(path: string, sections: Map<string, Node>): boolean {
  const [section = '', ...keys] = path.split('.');
  return keys.reduce((node, key) => node?.pairs.get(key), sections.get(section))?.usable === true;
}

/**
 * Joins the sections of all files, the base pack first. A mod's patch comes before what the mod adds. The removals at
 * the paths in `spared` are not made.
 */
export function joinContent(
  chain: Chain,
  vocabulary: Vocabulary,
  problems: Problems,
  spared: ReadonlySet<string> = new Set(),
): Content {
  const joiner = new Joiner(chain, vocabulary, problems);
  const patcher = new Patcher(chain, joiner.sections, vocabulary, problems, spared);
  const dialects = new Map<string, Dialect>();
  const spareEntries: SpareEntry[] = [];
  for (const pack of chain.packs) {
    const base = dialects.get(chain.packs[0]!.info.folder);
    const { dialect, sections, spare } = readDialect(pack, base, (key) => joiner.schemaOf(key) !== undefined, problems);
    dialects.set(pack.info.folder, dialect);
    const named = sections.map((node) => ({ key: joiner.sectionOf(node, ['patch']), node }));
    for (const { node } of named.filter(({ key }) => key === 'patch')) {
      for (const part of patcher.sectionsOf(node, pack)) {
        const key = joiner.sectionOf(part);
        if (key) patcher.apply(key, part, joiner.schemaOf(key)!, pack);
      }
    }
    for (const { key, node } of named) if (key && key !== 'patch') joiner.add(key, node);
    spareEntries.push(...spare.flatMap((name) => joiner.spareEntry(name) ?? []));
  }
  patcher.finish();
  const removals = patcher.removals.filter(({ path }) => !isDefined(path, joiner.sections));
  const start = chain.packs.findLast((pack) => pack.header.has('start')) ?? chain.packs[0]!;
  const withoutSpare = chain.packs.length > 1 ? joiner.without(spareEntries) : undefined;
  const { sections, renamed } = joiner;
  return { sections, renamed, start: start.header.get('start'), dialects, removals, withoutSpare };
}
