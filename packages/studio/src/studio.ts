import type { Diagnostic } from '@turnwright/engine';
import { Analyst, Cancelled, follow, type Arguments } from './analyst';
import { download } from './controls/files';
import { LiveGame } from './game/live-game';
import type { Home } from './homes/home';
import { Language } from './language';
import { Observable } from './observable';
import { Odds } from './odds/odds';
import { bundledFiles } from './page-data';
import type { Changes } from './project/content';
import { Project } from './project/project';
import { guardUnsaved } from './project/recovery';
import { Saver } from './project/saver';
import { zipOf } from './project/zip';
import type { Location, Subject } from './subject';
import type { RequestName, ResultOf } from './worker/protocol';
import type { Overview } from './worker/requests/outline';

/** A few words for the author, at the foot of the window. */
export interface Notice {
  message: string;
  help?: string;
  isError?: boolean;
}

export type ShellDialog =
  | { is: 'add'; what?: string }
  | { is: 'addAssets'; files: File[]; isInProject?: boolean }
  | { is: 'rename'; at: Location; name: string }
  | { is: 'renameFile' | 'conflict'; path: string }
  | { is: 'keys' };

const IN_FORMS: Subject['is'][] = ['scene', 'event', 'ending', 'entry', 'rules'];

export function noticeOf(error: unknown): Notice {
  const { message, help } = error as Error & { help?: string };
  return { message, help, isError: true };
}

/** One open project, and all that views share. A view gets it with `useStudio`, and is drawn again when it changes. */
export class Studio extends Observable {
  readonly analyst: Analyst;
  readonly language: Language;
  readonly game: LiveGame;
  readonly odds: Odds;
  overview: Overview = { id: '', title: '', diagnostics: [], plays: false, hasCode: false };
  /** The revision of the project that `overview` is of. */
  analysed = -1;
  /** What is open, and the id of the view that was asked for. Each `open` makes a new object. */
  place: { subject: Subject; view?: string } | undefined;
  dialog: ShellDialog | undefined;
  notice: Notice | undefined;
  /** Grows when the text changes under the author's hands, by undo or from outside. A field then drops its draft. */
  upheavals = 0;
  /** Whether the change that is being announced is an undo or a redo. */
  isStepping = false;
  private edits: Promise<unknown> = Promise.resolve();
  private editsUnderWay = 0;
  private isEditing = false;
  private readonly guard: ReturnType<typeof guardUnsaved>;
  private readonly stops: (() => void)[];

  private constructor(
    readonly home: Home,
    readonly project: Project,
    readonly saver: Saver,
  ) {
    super();
    this.analyst = new Analyst(project);
    this.language = new Language(this.analyst, project, (help) => this.say({ message: 'Note:', help }));
    this.game = new LiveGame({
      project,
      analyst: this.analyst,
      identity: saver.store.identity,
      onSource: (at) => void this.goTo(at),
      onFailure: (message) => this.say({ message, isError: true }),
    });
    this.odds = new Odds(project, this.analyst, this.game, saver.store.identity);
    this.stops = [
      project.subscribe(() => {
        if (!this.isEditing) this.upheavals++;
        this.announce();
      }),
      saver.subscribe(() => this.announce()),
      this.game.subscribe(() => this.announce()),
      this.odds.subscribe(() => this.announce()),
      follow(project, () => this.refresh()),
      this.odds.start(),
    ];
    this.guard = guardUnsaved(project, saver, () => this.editsUnderWay > 0);
  }

  static async open(home: Home, id: string): Promise<Studio> {
    const project = new Project();
    project.put(bundledFiles);
    return new Studio(home, project, await Saver.start(project, await home.open(id)));
  }

  /** Gives false, and stays open, while there are edits that can be kept nowhere else. */
  async close(): Promise<boolean> {
    await this.edits;
    await this.saver.sync();
    if (!this.guard.rescue() && !confirm('Your latest edits are not saved. Leave the project, and lose them?'))
      return false;
    this.saver.stop();
    for (const stop of [...this.stops, this.guard.stop]) stop();
    this.analyst.stop();
    return true;
  }

  /** What the files that it gives are called. */
  get fileStem(): string {
    return this.overview.id.replace(/[^\w-]/g, '') || 'my-game';
  }

  /** Those of `validate`. Each one's `file` is a path of the project. */
  get diagnostics(): readonly Diagnostic[] {
    return this.overview.diagnostics;
  }

  /** Asks the worker once. To follow edits, a view has `useAnswer`. */
  ask<Name extends RequestName>(name: Name, ...params: Arguments<Name>): Promise<ResultOf<Name>> {
    return this.analyst.ask(name, ...params);
  }

  /**
   * Changes files, as one step of undo with this label, such as "Set cost of tiger". Edits of one `group` that follow
   * each other closely, as typing does, are one step.
   *
   * Give a function where the worker works the changes out. It is called after the edits before it are made, and again
   * if the files change while it runs. Gives false if it failed, which the author has been told.
   */
  async edit(label: string, changes: Changes | (() => Promise<Changes>), group?: string): Promise<boolean> {
    if (typeof changes !== 'function') return this.attempt(() => this.apply(label, changes, group));
    return this.attempt(() => this.make(label, async () => ({ changes: await changes() }), group));
  }

  /** As `edit` with a function, for a dialog: it gives all that the function gave, and throws what that throws. */
  make<Made extends { changes: Changes }>(label: string, work: () => Promise<Made>, group?: string): Promise<Made> {
    return this.inTurn(async () => {
      for (;;) {
        const { revision } = this.project;
        const made = await work();
        if (revision !== this.project.revision) continue;
        this.apply(label, made.changes, group);
        return made;
      }
    });
  }

  step(way: 'undo' | 'redo'): Promise<void> {
    return this.inTurn(async () => {
      const label = this.project.history.next(way);
      this.isStepping = true;
      this.project.step(way);
      this.isStepping = false;
      if (label) this.say({ message: `${way === 'undo' ? 'Undone' : 'Redone'}: ${label}` });
    });
  }

  /** Waits until the edits so far are made, and the views have their answers. */
  async settled(): Promise<void> {
    await this.edits;
    while (!this.analyst.isIdle) await new Promise((resolve) => setTimeout(resolve, 20));
  }

  /** Shows a subject, in the view of this id, or else in the first that can show it. */
  open(subject: Subject, view?: string): void {
    this.place = { subject, view };
    this.forgetFailure();
    this.announce();
  }

  /** Opens whatever is written at a place. */
  goTo({ file, line, column, endLine, endColumn }: Location, view?: string): Promise<boolean> {
    return this.attempt(async () =>
      this.open(await this.ask('subjectAt', { file, line, column, endLine, endColumn }), view),
    );
  }

  /** Shows a problem beside its control, where a form has one. An author who is at work in the text stays there. */
  showProblem({ file, line, column, endLine, endColumn }: Location): Promise<boolean> {
    return this.attempt(async () => {
      const subject = await this.ask('subjectAt', { file, line, column, endLine, endColumn });
      const isInText = this.place?.view === 'text' || this.place?.subject.is === 'file';
      const form = !isInText && IN_FORMS.includes(subject.is) && (await this.ask('form', subject));
      this.open(subject, form && form.target ? undefined : 'text');
    });
  }

  /** Opens what is in these new files, or else what the project is mostly about, and begins the game at `start`. */
  async showMade(files?: string[], start?: string): Promise<void> {
    if (start !== undefined) this.game.startAt(start);
    const { place } = this;
    await this.attempt(async () => {
      const subject = await this.ask('firstSubject', files);
      // The author may have opened something meanwhile.
      if (this.place !== place) return;
      // A new entry's numbers mean most beside those of the others.
      this.open(subject, subject.is === 'entry' ? 'table' : undefined);
    });
  }

  /** Opens the Add dialog: at a kind or a template by its id, or at `scene`, `ending` or `file`. */
  add(what?: string): void {
    this.showDialog({ is: 'add', what });
  }

  /** Asks for another id for a subject, or for the name at a place, and has the language server change it everywhere. */
  rename(what: Subject | Location): Promise<boolean> {
    return this.attempt(async () => {
      if ('is' in what && what.is === 'file') return this.showDialog({ is: 'renameFile', path: what.id! });
      const at = 'is' in what ? await this.ask('locate', what) : what;
      // A key may be written in quotes.
      if (at)
        this.showDialog({
          is: 'rename',
          ...(await this.language.nameAt('is' in what ? { ...at, column: at.column + 1 } : at)),
        });
    });
  }

  showDialog(dialog: ShellDialog | undefined): void {
    this.dialog = dialog;
    this.announce();
  }

  /** The project as it is in this tab, saved or not, as a zip. */
  downloadProject(): void {
    download(`${this.fileStem}-project.zip`, zipOf(this.project.ownFiles, `${this.fileStem}/`), 'application/zip');
    // A full store cannot note it, and says so already.
    this.saver.store.note?.({ downloaded: Date.now() }).catch(() => {});
    this.announce();
  }

  say(notice: Notice | undefined): void {
    this.notice = notice;
    this.announce();
  }

  /** Does the work, and tells the author if it fails. Gives whether it went well. */
  async attempt(work: () => unknown): Promise<boolean> {
    try {
      await work();
      return true;
    } catch (error) {
      if (!(error instanceof Cancelled)) this.say(noticeOf(error));
      return false;
    }
  }

  /** Once the author has gone on to something else, it would seem to speak of that. */
  private forgetFailure(): void {
    if (this.notice?.isError) this.notice = undefined;
  }

  private apply(label: string, changes: Changes, group?: string): void {
    this.forgetFailure();
    this.isEditing = true;
    try {
      this.project.edit(label, changes, group);
    } finally {
      this.isEditing = false;
    }
  }

  private inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    this.editsUnderWay++;
    const done = this.edits.then(work).finally(() => this.editsUnderWay--);
    this.edits = done.catch(() => {});
    return done;
  }

  private async refresh(): Promise<void> {
    const { revision } = this.project;
    await this.attempt(async () => {
      this.overview = await this.ask('overview');
      this.analysed = revision;
      const [{ title }, { store }] = [this.overview, this.saver];
      if (title && title !== store.summary.title) store.note?.({ title }).catch(() => {});
      this.announce();
    });
  }
}
