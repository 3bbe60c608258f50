import { Fault } from '@turnwright/engine/base/fault';
import type { Machine, Play } from '@turnwright/engine/model/machine';
import type { Pack } from '@turnwright/engine/model/pack';
import { Presenter } from '@turnwright/engine/model/presenter';
import type { RichText } from '@turnwright/engine/model/rich-text';
import type { Phrase } from '@turnwright/engine/model/semantics';
import { copyValues, plainValue, type Value } from '@turnwright/engine/model/values';
import { withSurroundings, type Surroundings } from '@turnwright/engine/runtime/view';
import type { Language } from '@turnwright/engine/model/language';
import type { Subject } from '../relevance/reads';
import { isCounter, type Display, type Relevance } from '../relevance/relevance';
import { Fingerprints } from './fingerprint';
import { NOTHING, type Dependence, type Sight } from './sight';

/** Gives texts their styles, as in a real game, and tells of each that is shown. */
class Listener extends Presenter {
  constructor(
    language: Language,
    private readonly hear: (phrase: Phrase) => void,
  ) {
    super(language);
  }

  override tell(phrase: Phrase, play: Play): RichText | undefined {
    if (phrase.role === 'shown') this.hear(phrase);
    return super.tell(phrase, play);
  }
}

const owned = (value: Value): Value => (Array.isArray(value) ? copyValues(value) : value);

/** Looks at the prompts of one machine as its player does. */
export class Viewer {
  readonly fingerprints: Fingerprints;
  /** The values that the game starts with. */
  protected readonly starts: readonly Value[];
  /** What the texts that were shown since it was last taken depend on. */
  private heard: Map<Subject, Dependence> | undefined;
  /** For each decoration that is a count, how much of it the rules read. */
  protected readonly ruleLimits = new Map<Subject, number>();

  /** The machine stands at the start of the game. */
  constructor(
    protected readonly machine: Machine,
    pack: Pack,
    relevance: Relevance,
    readonly display: Display,
  ) {
    this.fingerprints = new Fingerprints(machine.program);
    this.starts = copyValues(machine.variables);
    for (const { counter, limit } of relevance.layout.counts) this.ruleLimits.set(counter, limit);
    const language = pack.translations.best([]);
    if (!language.isPlain || display.hasMentions)
      machine.presenter = new Listener(language, (phrase) => this.hear(phrase));
  }

  /** Gives every decoration its start value. */
  resetDecorations(): void {
    const { variables, counts } = this.machine;
    for (const each of this.display.decorations) {
      if (isCounter(each)) counts[each.index] = Math.min(counts[each.index] ?? 0, this.ruleLimits.get(each) ?? 0);
      else variables[each.index] = owned(this.starts[each.index]!);
    }
  }

  /** The open prompt with all that is round it. `more` is shown besides. Undefined if it faults. */
  prompt(more?: unknown): Sight | undefined {
    const { fingerprints } = this;
    this.heard = undefined;
    let shown: Surroundings;
    try {
      shown = withSurroundings({}, this.machine);
    } catch (error) {
      if (error instanceof Fault) return undefined;
      throw error;
    }
    let outline = 1;
    for (const { enabled } of shown.prompt?.choices ?? []) outline = (Math.imul(outline, 31) + (enabled ? 2 : 1)) | 0;
    const look = fingerprints.of(more === undefined ? shown : [shown, more]);
    return { look, outline: outline || 1, dependences: this.takeDependences(), changes: NOTHING };
  }

  valueOf(subject: Subject): string {
    const { counts, variables } = this.machine;
    return JSON.stringify(isCounter(subject) ? (counts[subject.index] ?? 0) : plainValue(variables[subject.index]!));
  }

  protected takeDependences(): ReadonlyMap<Subject, Dependence> {
    const { heard } = this;
    this.heard = undefined;
    return heard ?? NOTHING;
  }

  /** Whether what is shown of a value may be other than in a real game. */
  protected standsIn: (subject: Subject) => boolean = () => true;

  protected hear({ node }: Phrase): void {
    for (const [subject, parts] of this.display.mentions.get(node) ?? NOTHING) {
      if (!this.standsIn(subject)) continue;
      const before = (this.heard ??= new Map<Subject, Dependence>()).get(subject);
      const value = this.display.decorations.has(subject) ? this.valueOf(subject) : '';
      this.heard.set(subject, {
        parts: `${before?.parts ?? ''}${parts}=${value}`,
        texts: `${before?.texts ?? ''}\n${node.text}`,
      });
    }
  }
}
