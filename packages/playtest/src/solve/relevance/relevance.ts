import type { Scope } from '@turnwright/engine/expression/scope';
import { countsThatMatter, type Counter, type CountReading } from '@turnwright/engine/model/counters';
import type { Program } from '@turnwright/engine/model/program';
import type { Slot } from '@turnwright/engine/model/values';
import type { Layout } from '../explore/codec';
import { ByPlace } from './positions';
import { Order, Reads, type Subject } from './reads';
import { Survey, type Shown } from './survey';

export const isCounter = (subject: Subject): subject is Counter => 'table' in subject;
const isVarying = ({ kind }: Counter): boolean => kind === 'texts' || kind === 'messages';
const isFlatList = ({ type }: Slot): boolean => type.is === 'list' && type.item.is !== 'list';

/** What matters to a player besides the rules: the values that are only shown, which may be clues. */
export interface Display {
  /** It has all that the rules or the player can tell apart. */
  readonly layout: Layout;
  /** Values that are shown, but never together with one that rules read: pronouns, say. They are taken to be no clue. */
  readonly decorations: ReadonlySet<Subject>;
  /** Lists whose order is only ever shown. It is taken to be no clue either. */
  readonly orders: readonly Slot[];
  /** By text, the values in it that no rule reads, each with the parts that show it. */
  readonly mentions: Pick<ByPlace<ReadonlyMap<Subject, string>>, 'get'>;
  readonly hasMentions: boolean;
  /** Whether a panel depends, outside its texts, on a value that is only shown and is no decoration. */
  readonly panelsHaveClues: boolean;
}

/** Which parts of a game's state can matter, to its rules and to what its player sees. */
export class Relevance {
  /** It has all that can change where a game goes, or whether it faults. */
  readonly layout: Layout;
  private readonly slots: Slot[];
  private readonly rules = new Reads();
  private readonly seen = new Reads();
  private readonly survey: Survey | undefined;
  /** The counts, as far as the rules or a text can tell them apart. */
  private readonly shownCounts: CountReading[];

  constructor(
    private readonly program: Program,
    keepsScores = false,
  ) {
    const { variables, kinds, groups, model, countReadings } = program;
    this.slots = [variables, ...[...kinds, ...groups].map(({ state }) => state)].flatMap((each) => [...each.values()]);
    // Code of the pack's own can read anything, and keep what a text renders.
    const hasOwnCode = (model.phrases[0]?.scope as Scope | undefined)?.globals.mayKeepText ?? true;
    this.survey = hasOwnCode ? undefined : new Survey(program, keepsScores);
    if (this.survey) this.spread(this.survey);
    else for (const slot of this.slots) this.rules.add(slot, Order.matters);
    this.layout = this.layoutFor([this.rules], countsThatMatter(countReadings));
    this.shownCounts = countsThatMatter(
      countReadings
        .filter(({ counter }) => counter.table === 'counts')
        .map(({ counter, limit, printedLimit = 0 }) => ({
          counter,
          limit: isVarying(counter) ? Infinity : Math.max(limit, printedLimit),
        })),
    );
  }

  /** `clues` have turned out to tell the player something, so they are neither decorations nor orders. */
  display(clues: ReadonlySet<Subject>): Display {
    const { rules, seen, survey } = this;
    const ruleLimits = new Map(this.layout.counts.map(({ counter, limit }) => [counter, limit]));
    const onlyShown = new Set<Subject>([
      ...this.slots.filter((slot) => seen.subjects.has(slot) && this.layout.leftOut.has(slot)),
      ...this.shownCounts.flatMap(({ counter, limit }) =>
        (isVarying(counter) ? !ruleLimits.has(counter) : limit > (ruleLimits.get(counter) ?? 0)) ? counter : [],
      ),
    ]);
    const decorations = new Set(
      [...onlyShown].filter(
        (each) => !clues.has(each) && !survey?.entangled.has(each) && (isCounter(each) || this.isVariable(each)),
      ),
    );
    const shown = (survey?.shown ?? []).filter(({ reads }) =>
      [...reads.subjects.keys()].some((each) => onlyShown.has(each)),
    );
    for (let size = Infinity; decorations.size < size;) {
      size = decorations.size;
      for (const { reads, beside = reads } of shown) {
        if (
          beside.readsMore ||
          [...beside.subjects.keys()].some((each) => !decorations.has(each) && !this.isConstant(each))
        )
          for (const subject of reads.subjects.keys()) decorations.delete(subject);
      }
    }
    const layout = this.layoutFor([rules, seen], this.shownCounts);
    const isOnlyListed = (slot: Slot): boolean =>
      seen.subjects.get(slot) === Order.listed && this.isVariable(slot) && !clues.has(slot);
    const shownOrders = [...this.layout.unordered].filter((slot) => !layout.unordered.has(slot));
    return {
      layout,
      decorations,
      orders: shownOrders.filter(isOnlyListed),
      mentions: mentionsIn(shown, onlyShown),
      hasMentions: shown.length > 0,
      panelsHaveClues:
        shownOrders.some((slot) => !isOnlyListed(slot)) ||
        shown.some(
          ({ reads, beside }) =>
            beside && [...reads.subjects.keys()].some((each) => onlyShown.has(each) && !decorations.has(each)),
        ),
    };
  }

  private isVariable(slot: Slot): boolean {
    return this.program.variables.get(slot.id) === slot;
  }

  private isConstant(subject: Subject): boolean {
    return !isCounter(subject) && this.isVariable(subject) && !this.survey?.assigned.has(subject);
  }

  /** The sources of a copy matter as its target does. */
  private spread(survey: Survey): void {
    const { rules, seen } = this;
    rules.merge(survey.rules);
    for (const { reads } of survey.shown) seen.merge(reads);
    for (const list of survey.offered) seen.add(list, Order.listed);
    const copiesInto = new Map<Subject, Reads[]>();
    for (const { target, reads } of survey.copies)
      (copiesInto.get(target) ?? copiesInto.set(target, []).get(target)!).push(reads);
    // A map's iterator also comes to the keys that are added meanwhile.
    for (const all of [rules, seen]) {
      for (const target of all.subjects.keys()) {
        for (const reads of copiesInto.get(target) ?? []) {
          all.merge(reads);
          if (all === seen) for (const source of reads.subjects.keys()) survey.entangled.add(source);
        }
      }
    }
  }

  private layoutFor(readers: readonly Reads[], counts: readonly CountReading[]): Layout {
    const orderOf = (slot: Slot): number => Math.max(...readers.map(({ subjects }) => subjects.get(slot) ?? -1));
    const changing = this.slots.filter((slot) => !this.isConstant(slot));
    return {
      leftOut: new Set(changing.filter((slot) => orderOf(slot) < 0)),
      unordered: new Set(changing.filter((slot) => isFlatList(slot) && orderOf(slot) === Order.ignored)),
      counts,
      overwritten: this.survey?.overwritten ?? new Map(),
    };
  }
}

function mentionsIn(shown: readonly Shown[], onlyShown: ReadonlySet<Subject>): ByPlace<Map<Subject, string>> {
  const mentions = new ByPlace<Map<Subject, string>>();
  for (const { reads, part } of shown) {
    if (!part) continue;
    const known = mentions.get(part.text) ?? new Map<Subject, string>();
    mentions.set(part.text, known);
    for (const subject of reads.subjects.keys())
      if (onlyShown.has(subject)) known.set(subject, `${known.get(subject) ?? ''}\n${part.source}`);
  }
  return mentions;
}
