import type { Diagnostic } from '@turnwright/engine';
import { Analyst, Cancelled, follow, type Arguments } from './analyst';
import { LiveGame } from './game/live-game';
import type { ProjectStore } from './homes/home';
import { Observable } from './observable';
import { bundledFiles } from './page-data';
import type { Changes } from './project/content';
import { Project } from './project/project';
import { guardUnsaved } from './project/recovery';
import { Saver } from './project/saver';
import type { Location, Subject } from './subject';
import type { RequestName, ResultOf } from './worker/protocol';
import type { Overview } from './worker/requests/outline';

/** A few words for the author, at the foot of the window. */
export interface Notice {
  message: string;
  help?: string;
  isError?: boolean;
}

export function noticeOf(error: unknown): Notice {
  const { message, help } = error as Error & { help?: string };
  return { message, help, isError: true };
}

/** One open project, and all that views share. A view gets it with `useStudio`, and is drawn again when it changes. */
export class Studio extends Observable {
  readonly analyst: Analyst;
  readonly game: LiveGame;
  overview: Overview = { id: '', title: '', diagnostics: [], plays: false, hasCode: false };
  /** The revision of the project that `overview` is of. */
  analysed = -1;
  /** What is open, and the id of the view that was asked for. Each `open` makes a new object. */
  place: { subject: Subject; view?: string } | undefined;
  /** While the Add dialog is open: the id of what it should make, if that is chosen. */
  adding: { what?: string } | undefined;
  notice: Notice | undefined;
  /** Grows when the text changes under the author's hands, by undo or from outside. A field then drops its draft. */
  upheavals = 0;
  private edits = Promise.resolve(true);
  private isEditing = false;
  private readonly stops: (() => void)[];

  private constructor(
    readonly project: Project,
    readonly saver: Saver,
  ) {
    super();
    this.analyst = new Analyst(project);
    this.game = new LiveGame(this);
    this.stops = [
      project.subscribe(() => {
        if (!this.isEditing) this.upheavals++;
        this.announce();
      }),
      saver.subscribe(() => this.announce()),
      this.game.subscribe(() => this.announce()),
      follow(project, () => this.refresh()),
      guardUnsaved(project, saver),
    ];
  }

  static async open(store: ProjectStore): Promise<Studio> {
    const project = new Project();
    project.put(bundledFiles);
    return new Studio(project, await Saver.start(project, store));
  }

  async close(): Promise<void> {
    await this.edits;
    await this.saver.stop();
    for (const stop of this.stops) stop();
    this.analyst.stop();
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
    const make = (found: Changes): void => {
      this.isEditing = true;
      try {
        this.project.edit(label, found, group);
      } finally {
        this.isEditing = false;
      }
    };
    if (typeof changes !== 'function') return this.attempt(() => make(changes));
    return this.inTurn(async () => {
      for (;;) {
        const { revision } = this.project;
        const found = await changes();
        if (revision === this.project.revision) return make(found);
      }
    });
  }

  step(way: 'undo' | 'redo'): Promise<boolean> {
    return this.inTurn(() => {
      const label = this.project.history.next(way);
      this.project.step(way);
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
    this.announce();
  }

  /** Opens whatever is written at a place. */
  goTo({ file, line, column, endLine, endColumn }: Location, view?: string): Promise<boolean> {
    return this.attempt(async () =>
      this.open(await this.ask('subjectAt', { file, line, column, endLine, endColumn }), view),
    );
  }

  /** Opens the Add dialog, at the kind or template of this id if one is given. */
  add(what?: string): void {
    this.adding = { what };
    this.announce();
  }

  stopAdding(): void {
    this.adding = undefined;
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

  private inTurn(work: () => unknown): Promise<boolean> {
    return (this.edits = this.edits.then(() => this.attempt(work)));
  }

  private async refresh(): Promise<void> {
    const { revision } = this.project;
    await this.attempt(async () => {
      this.overview = await this.ask('overview');
      this.analysed = revision;
      this.announce();
    });
  }
}
