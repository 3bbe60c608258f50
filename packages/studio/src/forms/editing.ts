// How the controls of one form or table change the files, and where the focus goes afterwards.
import type { Path } from '@turnwright/authoring/yaml/edit';
import { createContext } from 'preact';
import { useContext, useMemo } from 'preact/hooks';
import type { Problem } from '../controls';
import { useChanges, useStudio } from '../hooks';
import { Observable } from '../observable';
import type { Changes } from '../project/content';
import { noticeOf, type Studio } from '../studio';
import type { Subject } from '../subject';
import type { Lists, Part } from '../worker/forms/parts';
import type { FormEdit } from '../worker/requests/edit-pack';
import { HeldKeys, redrawn, selectText } from './held-keys';

/** For `data-path`, by which a part is found in the page. */
export const keyOfPath = (path: Path): string => JSON.stringify(path);

const TYPED = ':is(input, textarea, select):not([data-adds])';

const drawn = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

export class Editing extends Observable {
  /** What the controls offer. Set it from each answer of the worker. */
  lists: Lists = {};
  /** The element that holds the controls. */
  readonly root: { current: HTMLDivElement | null } = { current: null };
  /** Whether parts are being added, moved or deleted, so that those in sight may have the paths of others. */
  isRestructuring = false;
  /** Grows whenever a refusal comes or goes. */
  refusalChanges = 0;
  private readonly refusals = new Map<string, Problem>();
  /** The last edit in the queue, until it begins. What is typed meanwhile in the same control takes its place. */
  private waiting: { key: string; edits: FormEdit[]; done: Promise<boolean> } | undefined;

  constructor(readonly studio: Studio) {
    super();
  }

  problemsOf({ path, troubles = [] }: Pick<Part, 'path' | 'troubles'>): Problem[] {
    const refusal = this.refusals.get(keyOfPath(path));
    return refusal ? [refusal] : troubles;
  }

  /** Shows at a control why what it holds is not in the files, or takes that away. */
  refuse(path: Path, problem: Problem | undefined): void {
    const key = keyOfPath(path);
    if (!(problem ? this.refusals.set(key, problem) : this.refusals.delete(key))) return;
    this.refusalChanges++;
    this.announce();
  }

  /** Gives one control a value. It returns at once, so that typing never waits. */
  change({ path, name }: Pick<Part, 'path' | 'name'>, edits: FormEdit[]): Promise<boolean> {
    const key = keyOfPath(path);
    if (this.waiting?.key === key) return Object.assign(this.waiting, { edits }).done;
    const work = async (): Promise<{ changes: Changes }> => {
      if (this.waiting === queued) this.waiting = undefined;
      return { changes: await this.studio.ask('editPack', queued.edits) };
    };
    const done = this.studio.make(`Set ${name}`, work, key).then(
      () => (this.refuse(path, undefined), true),
      (error: unknown) => (this.refuse(path, noticeOf(error)), false),
    );
    const queued = (this.waiting = { key, edits, done });
    return done;
  }

  /**
   * Adds, moves or deletes parts, and then puts the focus at `focus` or as near above it as there is a control. Until
   * the new parts are drawn, what is typed is held for that control.
   */
  async restructure(
    label: string,
    edits: FormEdit[] | (() => Promise<FormEdit[]>),
    focus: Path | (() => Path),
    within = TYPED,
  ): Promise<boolean> {
    if (this.isRestructuring) return false;
    const { studio } = this;
    const opener = document.activeElement as HTMLElement | null;
    const keys = new HeldKeys(this.root.current!, label);
    this.waiting = undefined;
    this.isRestructuring = true;
    this.announce();
    const isMade = await studio.edit(label, async () =>
      studio.ask('editPack', Array.isArray(edits) ? edits : await edits()),
    );
    await this.settled();
    if (isMade) this.refusals.clear();
    this.refusalChanges++;
    this.isRestructuring = false;
    this.announce();
    await drawn();
    await keys.release(() =>
      isMade ? selectText(this.focus(typeof focus === 'function' ? focus() : focus, within)) : opener?.focus(),
    );
    return isMade;
  }

  /** Waits until the edits so far are made and drawn. */
  async settled(): Promise<void> {
    await this.studio.settled();
    await drawn();
  }

  elementAt(path: Path): Element | null | undefined {
    return this.root.current?.querySelector(`[data-path="${CSS.escape(keyOfPath(path))}"]`);
  }

  /** Goes to a scene that is in this form, or else opens it. */
  show(subject: Subject): void {
    const scene =
      subject.is === 'scene' &&
      this.root.current?.querySelector(`[data-scene="${CSS.escape(subject.id!)}"]`)?.closest('.group');
    if (!scene) return this.studio.open(subject);
    scene.querySelector<HTMLElement>(TYPED)?.focus({ preventScroll: true });
    scene.scrollIntoView();
  }

  /** Gives the control that has got the focus. */
  focus(path: Path, within = TYPED): HTMLElement | undefined {
    const root = this.root.current;
    for (let depth = path.length; root && depth >= 0; depth--) {
      const part = depth === 0 ? root : this.elementAt(path.slice(0, depth));
      const control =
        (depth === path.length && part?.querySelector<HTMLElement>(within)) ||
        part?.querySelector<HTMLElement>('button:enabled, input');
      if (!control) continue;
      control.focus({ preventScroll: true });
      control.scrollIntoView({ block: 'nearest', inline: 'nearest' });
      return control;
    }
    return undefined;
  }

  /** For a part that is about to be drawn. */
  async focusSoon(path: Path, within = `${TYPED}, [data-adds]`): Promise<void> {
    await redrawn();
    this.focus(path, within);
  }

  /** Has the language server change the last key of a path wherever it is used. */
  async rename(path: Path): Promise<void> {
    const at = await this.studio.ask('keyAt', path);
    if (at) await this.studio.rename(at);
  }

  async showAsText(path: Path): Promise<void> {
    const at = await this.studio.ask('keyAt', path);
    if (at) await this.studio.goTo(at, 'text');
  }
}

export const EditingContext = createContext<Editing>(undefined as never);

export const useEditing = (): Editing => useContext(EditingContext);

/** For the root of a view. Give it to `Controls`. */
export function useNewEditing(lists: Lists | undefined): Editing {
  const studio = useStudio();
  const editing = useMemo(() => new Editing(studio), [studio]);
  useChanges(editing);
  if (lists) editing.lists = lists;
  return editing;
}
