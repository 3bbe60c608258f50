import type { InlayHint, Range } from 'vscode-languageserver';
import { offsetIn, rangeOf } from '../positions';
import type { Snapshot } from '../snapshot';
import type { Located, Workspace } from '../workspace';
import { excuseFor, type Hints } from './chances';

/** Milliseconds without an edit before solving begins, and those after which it is given up. */
const PAUSE = 300;
const PATIENCE = 20_000;

interface Job {
  snapshot: Snapshot;
  /** Undefined once it is cancelled. */
  hints: Promise<Hints | undefined>;
  cancel(): void;
}

/** Solves packs in other threads, when an editor asks for hints. */
export class Odds {
  private readonly jobs = new Map<string, Job>();

  constructor(
    private readonly workspace: Workspace,
    private readonly complain: (error: unknown) => void,
  ) {}

  /** Stops what an edit in this pack outdates, or all. */
  cancel(folder?: string): void {
    const outdated = [...this.jobs].filter(([, { snapshot }]) => folder === undefined || snapshot.dependsOn(folder));
    for (const [pack, job] of outdated) {
      job.cancel();
      this.jobs.delete(pack);
    }
  }

  /** Undefined if an edit came first. */
  async hintsIn({ snapshot, file }: Located, range: Range): Promise<InlayHint[] | undefined> {
    if (!snapshot.analysis.pack || !this.workspace.host.solve) return [];
    const job = this.jobs.get(snapshot.folder) ?? this.start(snapshot);
    const hints = await job.hints;
    if (!hints) return undefined;
    const [from, to] = [offsetIn(file.text, range.start), offsetIn(file.text, range.end)];
    return snapshot.occurrences.in(file).flatMap(({ definition, defines, start, end }) => {
      const hint = defines && from <= end && start <= to ? hints.get(`${definition.is} ${definition.id}`) : undefined;
      const afterColon = end + (/^["']?\s*:/.exec(file.text.slice(end, end + 20))?.[0].length ?? 0);
      return hint ? { ...hint, position: rangeOf({ file, start, end: afterColon }).end, paddingLeft: true } : [];
    });
  }

  private start(snapshot: Snapshot): Job {
    const { host, texts } = this.workspace;
    const thread = new AbortController();
    let timer: ReturnType<typeof setTimeout>;
    let finish!: (hints?: Hints) => void;
    const hints = new Promise<Hints | undefined>((resolve) => {
      finish = (found) => {
        clearTimeout(timer);
        thread.abort();
        resolve(found);
      };
      timer = setTimeout(() => {
        const details = `It was given up after ${PATIENCE / 1000} seconds. \`turnwright solve\` waits longer.`;
        timer = setTimeout(
          () => finish(excuseFor(snapshot.analysis.pack!, 'solving takes too long', details)),
          PATIENCE,
        );
        host.solve!({ folder: snapshot.folder, texts }, thread.signal).then(finish, (error: unknown) => {
          if (!thread.signal.aborted) this.complain(error);
          finish(new Map());
        });
      }, PAUSE);
    });
    const job = { snapshot, hints, cancel: () => finish() };
    this.jobs.set(snapshot.folder, job);
    return job;
  }
}
