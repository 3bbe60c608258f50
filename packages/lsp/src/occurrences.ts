import type { Span } from '@turnwright/engine';
import { keyOfSpan, type SourceFile } from '@turnwright/engine/base/span';
import type { AnalysedPack } from '@turnwright/engine/pipeline';
import type { Definition, Use } from '@turnwright/engine/model/semantics';
import type { Node } from '@turnwright/engine/base/node';
import { touches } from './positions';

/** One word of a file that stands for something. */
export interface Occurrence extends Span {
  readonly definition: Definition;
  /** Also where a patch writes the name again, or another file adds to a pool. */
  readonly defines: boolean;
}

export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

/** The last part of an id, which is what is written where it is defined. */
export const nameOf = ({ id }: Definition): string => /\w*$/.exec(id)![0];

/** A span without any quotes round it. */
function unquoted({ file, start, end }: Span): Span {
  return /^["']/.test(file.text[start] ?? '') ? { file, start: start + 1, end: end - 1 } : { file, start, end };
}

/** In `inn.cellar`, the last word is the scene that is used and the first its owner. */
function wordsOf({ node, start, end, definition }: Use): Occurrence[] {
  const found: Occurrence[] = [];
  let meant = definition;
  for (const { 0: word, index } of [...node.text.slice(start, end).matchAll(/\w+/g)].reverse()) {
    if (!meant || nameOf(meant) !== word) break;
    const span = node.spanOf(start + index, start + index + word.length);
    found.push({ file: span.file, start: span.start, end: span.end, definition: meant, defines: false });
    meant = meant.owner;
  }
  return found;
}

/** The keys that stand at one path in several files or patches, in load order, by the place of each. */
function findTwins({ chain }: AnalysedPack): Map<string, Span[]> {
  const twins = new Map<string, Span[]>();
  const visit = (nodes: readonly Node[]): void => {
    for (const same of groupBy(nodes, ({ name }) => name).values()) {
      if (same.length < 2) continue;
      const keys = same.map(({ head }) => unquoted(head));
      for (const key of keys) twins.set(keyOfSpan(key), keys);
      visit(same.flatMap((node) => node.values()));
    }
  };
  const sections = chain?.packs.flatMap((pack) => pack.sections) ?? [];
  visit(sections.flatMap((node) => (node.name === 'patch' ? node.values() : [node])));
  return twins;
}

/** Where each thing is named, and what is named at each place. */
export class Occurrences {
  private readonly twins: Map<string, Span[]>;
  private readonly byFile: Map<string, Occurrence[]>;
  private byPlace: Map<string, Occurrence[]> | undefined;
  private readonly byDefinition: Map<Definition, Occurrence[]>;

  constructor(analysis: AnalysedPack) {
    const { definitions, uses } = analysis.model;
    this.twins = findTwins(analysis);
    const defining = [...definitions].flatMap((definition): Occurrence[] => {
      const span = definition.at && unquoted(definition.at);
      // A plugin's kind is placed where the pack asks for the plugin.
      const isWritten = span?.file.text.slice(span.start, span.end) === nameOf(definition);
      return span && isWritten ? [{ ...span, definition, defines: true }] : [];
    });
    const all = [...defining, ...uses.flatMap(wordsOf)].flatMap((each) =>
      this.twinsOf(each).map((span) => ({ ...each, ...span })),
    );
    this.byDefinition = groupBy(all, ({ definition }) => definition);
    for (const [definition, found] of this.byDefinition)
      this.byDefinition.set(
        definition,
        [...groupBy(found, keyOfSpan).values()].map(([first]) => first!),
      );
    this.byFile = groupBy([...this.byDefinition.values()].flat(), ({ file }) => file.path);
  }

  /** A key and those at the same path. */
  twinsOf(span: Span): Span[] {
    return this.twins.get(keyOfSpan(span)) ?? [span];
  }

  /** Those that define it come first, the base pack's before a mod's. */
  of(definition: Definition): readonly Occurrence[] {
    return this.byDefinition.get(definition) ?? [];
  }

  in(file: SourceFile): readonly Occurrence[] {
    return this.byFile.get(file.path) ?? [];
  }

  startingAt(span: Span): readonly Occurrence[] {
    this.byPlace ??= groupBy([...this.byDefinition.values()].flat(), keyOfSpan);
    return this.byPlace.get(keyOfSpan(span)) ?? [];
  }

  /** Several where one text is compiled in several places, as a message or an anchor is. */
  at(file: SourceFile, offset: number): Occurrence[] {
    return this.in(file).filter((each) => touches(each, offset));
  }
}
