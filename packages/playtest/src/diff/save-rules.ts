import type { DiagnosticCode } from '@turnwright/engine/base/codes';
import { diagnose, type Diagnostic, type Severity } from '@turnwright/engine/base/diagnostic';
import { printNumber } from '@turnwright/engine/base/numbers';
import type { Span } from '@turnwright/engine/base/span';
import { quote } from '@turnwright/engine/base/words';
import { isOfSite } from '@turnwright/engine/model/counters';
import type { Program } from '@turnwright/engine/model/program';
import { describeType, type Type } from '@turnwright/engine/model/types';
import type { Kind, Slot } from '@turnwright/engine/model/values';
import { headOf } from './changes';
import type { Named, Side } from './named';
import { SaveContents } from './save-contents';
import type { Successors } from './successors';

export const codeOf = (severity: Severity): DiagnosticCode => (severity === 'error' ? 'save-breaks' : 'save-loses');

const isOnce = ({ part }: Named): boolean => /^(true|yes)$/i.test(String(part.pairs?.get('once')?.value));

/** Foresees what loading would say of any save of the old pack. It follows the rules of runtime/stored/. */
class SaveRules {
  /** By what would mend each, so that one missing line of `renamed` gives one message. */
  readonly found = new Map<unknown, Diagnostic>();
  /** The lines of `renamed` that would mend them. */
  readonly mends = new Map<string, Record<string, string>>();
  private readonly old: Program;
  private readonly now: Program;
  private readonly contents: SaveContents;
  /** For each old kind whose entries a save can name, something that names them, and the kind that it then needs. */
  private readonly references: { from: Kind; to: Kind; holder: string; at: Span }[] = [];

  constructor(
    private readonly before: Side,
    private readonly after: Side,
    private readonly successors: Successors,
  ) {
    [this.old, this.now] = [before.pack.program, after.pack.program];
    this.contents = new SaveContents(this.old);
  }

  check(): void {
    const [was, is] = [this.before.pack, this.after.pack];
    const { header } = is.written.at(-1)!;
    if (was.packs[0]!.id !== is.packs[0]!.id) {
      const message = `No save will load: saves know the game as ${quote(was.packs[0]!.id)}, and its id is now ${quote(is.packs[0]!.id)}.`;
      return this.report(
        'error',
        is.written[0]!.header.get('id'),
        message,
        'Keep the `id`. The `title` is free to change.',
      );
    }
    for (const { id } of was.packs.filter((mod) => !is.packs.some((each) => each.id === mod.id)))
      this.report(
        'warning',
        header.get('id'),
        `Saves name the mod ${quote(id)}, which is no longer loaded.`,
        "Keep a mod's `id` as it is.",
      );
    for (const { id } of this.old.states.filter((state) => !this.now.states.some((each) => each.id === state.id)))
      this.report(
        'warning',
        header.get('id'),
        `Saves lose the state of the plugin ${quote(id)}.`,
        'Keep the plugin if games still need it.',
      );
    this.checkStory();
    this.checkNewCounts();
    this.checkVariables();
    for (const kind of this.old.kinds) this.checkKind(kind);
    this.checkGroups();
    for (const kind of this.old.kinds) this.checkEntries(kind);
  }

  private checkStory(): void {
    const { before, now, successors } = this;
    for (const id of this.contents.scenes) {
      // A prompt inside a choice goes by the name of a scene.
      const named = before.space('scenes').get(id) ?? before.space('choices').get(id.replace(/\.(?=\w+$)/, '/'));
      if (named && successors.declared.today('scenes', id, now.scenes) === undefined)
        this.gone(
          'error',
          named,
          `A save that is at the scene ${quote(id)}, or waits for it, will not load: it is gone.`,
        );
    }
    for (const named of before.space('endings').values())
      if (!successors.of(named))
        this.gone(
          'error',
          named,
          `The save of a game that ended as ${quote(named.id)} will not load: that ending is gone.`,
        );
    const counted = new Set(
      this.old.countReadings.flatMap(({ counter }) => (counter.kind === 'messages' ? [] : counter.id)),
    );
    for (const space of ['scenes', 'choices', 'triggers']) {
      for (const named of before.space(space).values()) {
        const loss = isOnce(named) ? `that ${quote(named.id)} was used up` : `their count of ${quote(named.id)}`;
        if ((isOnce(named) || counted.has(named.id)) && !successors.of(named))
          this.gone('warning', named, `Saves will forget ${loss}: it is gone.`);
      }
    }
  }

  /** Saves count everything now, but an older release counted only what its pack asked for. */
  private checkNewCounts(): void {
    const askedBy = ({ countReadings }: Program): Set<string> =>
      new Set(countReadings.flatMap(({ counter }) => (isOfSite(counter) ? counter.id : [])));
    const [was, is] = [askedBy(this.old), askedBy(this.now)];
    const heirs = ['scenes', 'choices']
      .flatMap((space) => [...this.before.space(space).values()])
      .flatMap((named) => (was.has(named.id) ? [] : (this.successors.of(named) ?? [])))
      .filter(({ id }) => is.has(id));
    if (heirs.length === 0) return;
    const names = heirs.length > 1 ? `${quote(heirs[0]!.id)} and ${heirs.length - 1} more` : quote(heirs[0]!.id);
    this.report(
      'warning',
      headOf(heirs[0]!.part),
      `The game now asks for the count of ${names}. A game begun in an older release of Turnwright lacks it, and reads 0.`,
      'Games begun since have every count. If your players have older ones, leave them a way on, and raise `version` so that they are told.',
    );
  }

  private checkVariables(): void {
    for (const slot of this.old.variables.values()) {
      const named = this.before.space('variables').get(slot.id);
      const today = this.now.variables.get(
        this.successors.declared.today('variables', slot.id, this.now.variables) ?? '',
      );
      if (today) this.checkSlot(slot, today, slot.id);
      else if (named)
        this.gone('warning', named, `Saves will lose the value of ${quote(slot.id)}: that variable is gone.`);
    }
  }

  private checkGroups(): void {
    for (const group of this.old.groups) {
      const named = this.before.space('groups').get(group.id)!;
      const heir = this.successors.of(named);
      const today = this.now.groups.find(({ id }) => id === heir?.id);
      if (!today) this.gone('warning', named, `Saves will lose the members of ${quote(group.id)}: that group is gone.`);
      else {
        this.references.push({ from: group.kind, to: today.kind, holder: group.id, at: headOf(heir!.part) });
        this.checkState(group.state, today.state, group.id, headOf(heir!.part));
      }
    }
  }

  private kindToday({ id }: Kind): Kind | undefined {
    const kinds = new Map(this.now.kinds.map((kind) => [kind.id, kind]));
    return kinds.get(this.successors.declared.today('kinds', id, kinds) ?? '');
  }

  private checkKind(kind: Kind): void {
    const today = this.kindToday(kind);
    const isCreated = this.contents.hasCreated(kind);
    const named = this.before.space('kinds').get(kind.id);
    if (!today) {
      if (named && isCreated)
        this.gone(
          'error',
          named,
          `A save with an entry of ${quote(kind.id)} that was made in play will not load: that kind is gone.`,
        );
      else if (named && kind.state.size > 0)
        this.gone(
          'warning',
          named,
          `Saves will lose the state of the entries of ${quote(kind.id)}: that kind is gone.`,
        );
      return;
    }
    this.checkState(kind.state, today.state, kind.id, today.at);
    for (const field of isCreated ? today.fields.values() : []) {
      const name = `${today.id}.${field.id}`;
      const was = kind.fields.get(field.id);
      if (was) this.checkType(was.type, field.type, name, field.at);
      else if (field.default === undefined && field.code?.is !== 'routine')
        this.report(
          'error',
          field.at,
          `A save with an entry that was made in play will not load: it lacks the new field ${quote(name)}.`,
          'Give the field a `default`.',
        );
    }
  }

  private checkEntries(kind: Kind): void {
    const today = this.kindToday(kind);
    const { declared } = this.successors;
    const lacks = (to: Kind, id: string): boolean => declared.today(to.id, id, to.byId) === undefined;
    const references = this.references.filter(({ from }) => from === kind);
    const isChosenOnce = this.old.sites.some(({ id, loop }) => {
      const choice = this.before.space('choices').get(id);
      return loop?.local.type.is === 'entry' && loop.local.type.kind === kind && choice && isOnce(choice);
    });
    for (const { to, holder, at } of references.filter(({ to }) => to !== today)) {
      if (!this.contents.hasCreated(kind) && !kind.entries.some(({ id }) => lacks(to, id))) continue;
      const named = this.before.space('kinds').get(kind.id);
      const message = `A save in which ${quote(holder)} holds an entry of ${quote(kind.id)} will not load: it now needs one of ${quote(to.id)}.`;
      if (named && !today) this.gone('error', named, message);
      else this.report('error', at, message, `Give ${quote(holder)} a new name, so that older saves start it afresh.`);
    }
    for (const entry of today ? kind.entries.filter(({ id }) => lacks(today, id)) : []) {
      const named = this.before.space(kind.id).get(entry.id)!;
      const name = quote(`${kind.id}.${entry.id}`);
      const holder = this.contents.canName(entry) && references.find(({ to }) => to === today)?.holder;
      const startsOtherwise = [...kind.state.values()].some(
        ({ id, index }) => today!.state.has(id) && today!.state.get(id)!.start !== entry.start[index],
      );
      const isPluginsOwn = !this.before.space('kinds').has(kind.id) && this.mayBeInPluginState(kind);
      if (holder)
        this.gone('error', named, `A save in which ${quote(holder)} holds ${name} will not load: that entry is gone.`);
      else if (this.contents.canChange(entry) || startsOtherwise || isPluginsOwn)
        this.gone('error', named, `A save in which ${name} has played a part will not load: that entry is gone.`);
      else if (kind.state.size > 0 || isChosenOnce)
        this.gone('warning', named, `Saves will forget what they know of ${name}: that entry is gone.`);
    }
  }

  /** The stage keeps no state, and a save does without a picture, a sound or a speaker that is gone. */
  private mayBeInPluginState({ id }: Kind): boolean {
    return this.old.states.length > 0 && this.before.pack.vocabulary.kinds.get(id)?.by.plugin.id !== 'stage';
  }

  private checkState(old: ReadonlyMap<string, Slot>, now: ReadonlyMap<string, Slot>, owner: string, at: Span): void {
    for (const slot of old.values()) {
      const name = `${owner}.${slot.id}`;
      const today = now.get(slot.id);
      if (today) this.checkSlot(slot, today, name);
      else
        this.report(
          'warning',
          at,
          `Saves will lose the state ${quote(name)}: it is gone.`,
          'State cannot be renamed. Keep its name if games still need it.',
        );
    }
  }

  private checkSlot(old: Slot, now: Slot, name: string): void {
    if (!this.checkType(old.type, now.type, name, now.at)) return;
    const cuts = [
      now.min > old.min && `below ${printNumber(now.min)}`,
      now.max < old.max && `above ${printNumber(now.max)}`,
    ].filter(Boolean);
    if (cuts.length > 0)
      this.report(
        'warning',
        now.at,
        `A save in which ${quote(name)} is ${cuts.join(' or ')} will have it set to the new bound.`,
        'Widen the bound if that takes too much from players.',
      );
  }

  private checkType(old: Type, now: Type, holder: string, at: Span): boolean {
    const fits = (was: Type, is: Type): boolean => {
      if (was.is === 'list' && is.is === 'list') return fits(was.item, is.item);
      if (was.is === 'entry' && is.is === 'entry') this.references.push({ from: was.kind, to: is.kind, holder, at });
      // An entry is saved as its id, which is text.
      return was.is === is.is || (was.is === 'entry' && is.is === 'text');
    };
    if (fits(old, now)) return true;
    const message = `Saves will not load: ${quote(holder)} held ${describeType(old)}, and now holds ${describeType(now)}.`;
    this.report('error', at, message, 'Give it a new name, so that older saves start it afresh.');
    return false;
  }

  /** Something that saves name has no id in the new pack. The parts of a scene that share its fate go without saying. */
  private gone(severity: Severity, named: Named, message: string): void {
    const { successors, after } = this;
    const isGuessed = (each: Named): boolean => successors.guesses.get(successors.spaceOf(each))?.has(each.id) === true;
    const heir = successors.likely(named);
    const around = this.before.around(named);
    const root =
      (heir ? [named, ...around.toReversed()].find(isGuessed) : around.find((each) => !successors.likely(each))) ??
      named;
    if (this.found.has(root) && (severity === 'warning' || this.found.get(root)!.severity === 'error')) return;
    const space = successors.spaceOf(root);
    const rootHeir = heir && successors.likely(root);
    const line = `\`renamed: { ${space}: { ${root.id}: ${rootHeir?.id ?? root.id.replace(/[^/]*$/, 'new_id')} } }\``;
    if (rootHeir) this.mends.set(space, Object.assign(this.mends.get(space) ?? {}, { [root.id]: rootHeir.id }));
    const help = rootHeir
      ? `If it is now ${quote(rootHeir.id)}, say so in the pack: ${line}.`
      : `Put it back, or say in the pack what takes its place: ${line}.`;
    const section = after.pack.program.content.get(named.path[0]!);
    const at = rootHeir ? headOf(rootHeir.part) : (section?.head ?? after.pack.written.at(-1)!.header.get('id'));
    const related = [{ at: headOf(root.part), message: 'it was here before' }];
    this.found.set(root, diagnose({ code: codeOf(severity), at, message, help, related }, severity));
  }

  private report(severity: Severity, at: Span, message: string, help: string): void {
    this.found.set(message, diagnose({ code: codeOf(severity), at, message, help }, severity));
  }
}

/** What the ids and types of the new pack do to saves of the old, and the `renamed` that would mend it. */
export function foreseeSaves(
  before: Side,
  after: Side,
  successors: Successors,
): { saves: Diagnostic[]; renamed: Record<string, Record<string, string>> } {
  const rules = new SaveRules(before, after, successors);
  rules.check();
  return { saves: [...rules.found.values()], renamed: Object.fromEntries(rules.mends) };
}
