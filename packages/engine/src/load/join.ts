import { suggesting } from '../base/diagnostic';
import { isNull, type Node } from '../base/node';
import type { Problems } from '../base/problems';
import { fileAndLine } from '../base/span';
import { oneOf, quote } from '../base/words';
import { PLAIN_DIALECT, type Dialect } from '../model/language';
import { coreSections, headerKeys } from '../model/sections';
import type { Vocabulary } from '../model/vocabulary';
import { check } from '../schema/check';
import { guessKey } from '../schema/explain-keys';
import { schema as build, type Schema } from '../schema/schema';
import { inMode, modeOf } from '../schema/varying';
import type { Chain } from './chain';
import type { Patcher } from './patch/patcher';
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
}

const ENTRIES = build.byId('The entries of a kind.', { lamp: { name: 'Lamp' } }, { role: 'any' });
const CORE = Object.keys(coreSections);

class Joiner {
  readonly sections = new Map<string, Node>();
  readonly renamed: Node[] = [];
  private readonly kinds: Set<string>;
  /** Kinds that are named like a section, which linking reports. What stands under such a key may be meant for either. */
  private readonly clashing: Set<string>;

  constructor(
    chain: Chain,
    private readonly vocabulary: Vocabulary,
    private readonly problems: Problems,
  ) {
    const declared = chain.packs.flatMap((pack) => pack.sections).filter((node) => /^kinds?$/i.test(node.name));
    const own = declared.flatMap((node) => [...node.pairs.keys()]);
    this.kinds = new Set([...vocabulary.kinds.keys(), ...own.filter((id) => !vocabulary.isSection(id))]);
    this.clashing = new Set(own.filter((id) => id !== 'kinds' && vocabulary.isSection(id)));
  }

  schemaOf(key: string): Schema | undefined {
    return this.kinds.has(key) ? ENTRIES : this.vocabulary.schemaOf(key);
  }

  /** The section that a key names or is a slip for. */
  sectionOf(node: Node, others: string[] = []): string | undefined {
    const { name } = node;
    if (this.schemaOf(name) || others.includes(name)) return name;
    const known = [...this.kinds, ...CORE, ...this.vocabulary.sections.keys(), ...others];
    const guess = Object.hasOwn(headerKeys, name) ? undefined : guessKey(name, known, this.problems);
    if (guess || !this.problems.mayBeUnread(name)) {
      this.problems.error(
        'unknown-key',
        node.head,
        `${quote(name)} is not a section.`,
        guess ? suggesting(guess) : adviceOnSection(name, known, this.schemaOf('theme')),
      );
    }
    if (!guess) this.problems.unread({ file: node.file, start: node.head.start, end: node.end });
    return guess;
  }

  add(key: string, written: Node): void {
    if (written.isEmpty || !written.usable) return;
    if (this.clashing.has(key)) return this.problems.unread(written);
    const node = this.kinds.has(key) ? mapValues(written, withNullsAbsent) : written;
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

function adviceOnSection(name: string, known: string[], theme: Schema | undefined): string {
  if (Object.hasOwn(theme?.properties ?? {}, name)) return 'It belongs under `theme`.';
  if (Object.hasOwn(headerKeys, name)) return `\`${name}\` belongs at the top of pack.yaml, and nowhere else.`;
  return `If it belongs to a section, indent it below that section's name. The sections are ${oneOf(known, 'and')}; \`kinds\` declares more.`;
}

const mapValues = (node: Node, change: (value: Node) => Node): Node =>
  node.with({ pairs: new Map([...node.pairs].map(([key, value]) => [key, change(value)])) });

/** In an entry that extends another, `null` drops an inherited key: an absent node hides it, as in a patch. */
function withNullsAbsent(entry: Node): Node {
  const drops = (value: Node): boolean => isNull(value) && value.name !== 'extends';
  if (!entry.has('extends') || !entry.values().some(drops)) return entry;
  return mapValues(entry, (value) => (drops(value) ? value.with({ kind: 'absent' }) : value));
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
 * the paths in `spared` are not made. A game without mods needs no `Patching`.
 */
export function joinContent(
  chain: Chain,
  vocabulary: Vocabulary,
  problems: Problems,
  Patching: typeof Patcher | undefined,
  spared: ReadonlySet<string> = new Set(),
): Content {
  const joiner = new Joiner(chain, vocabulary, problems);
  const patcher = Patching && new Patching(chain, joiner.sections, vocabulary, problems, spared);
  const dialects = new Map<string, Dialect>();
  for (const pack of chain.packs) {
    // A mod is in its base's language unless it says.
    const { language = (dialects.get(chain.packs[0]!.info.folder) ?? PLAIN_DIALECT).language } = pack;
    dialects.set(pack.info.folder, { markup: pack.header.get('markup').boolean ?? false, language });
    const named = pack.sections.map((node) => ({ key: joiner.sectionOf(node, ['patch']), node }));
    for (const { node } of named.filter(({ key }) => key === 'patch')) {
      for (const part of patcher!.sectionsOf(node, pack)) {
        const key = joiner.sectionOf(part);
        if (key) patcher!.apply(key, part, joiner.schemaOf(key)!, pack);
      }
    }
    for (const { key, node } of named) if (key && key !== 'patch') joiner.add(key, node);
  }
  patcher?.finish();
  const removals = patcher?.removals.filter(({ path }) => !isDefined(path, joiner.sections)) ?? [];
  const start = chain.packs.findLast((pack) => pack.header.has('start')) ?? chain.packs[0]!;
  const { sections, renamed } = joiner;
  return { sections, renamed, start: start.header.get('start'), dialects, removals };
}
