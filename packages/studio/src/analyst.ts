import { UsageError } from '@turnwright/engine/base/usage-error';
import { bundledIds, pageData } from './page-data';
import { isText } from './project/content';
import type { Project } from './project/project';
import type { FromWorker, JobName, ParamsOf, Progress, RequestName, ResultOf, ToWorker } from './worker/protocol';

interface Call {
  resolve(result: never): void;
  reject(error: Error): void;
  onProgress?(progress: Progress): void;
}

const script = URL.createObjectURL(new Blob([pageData.worker], { type: 'text/javascript' }));

const MOST_RESTING = 2;

const textsOf = <Content>(files: ReadonlyMap<string, Content>): Map<string, Content> =>
  new Map([...files].filter(([path]) => isText(path)));

/** What a call that was ended by an edit, or by its caller, is rejected with. */
export class Cancelled extends Error {}

/** One worker, which starts with the project's files. */
class Thread {
  readonly calls = new Map<number, Call>();
  private readonly worker = new Worker(script);
  private count = 0;

  constructor({ files, bases }: Pick<Project, 'files' | 'bases'>, onOther?: (message: FromWorker) => void) {
    this.worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      if (data.is === 'progress') return this.calls.get(data.id)?.onProgress?.(data.progress);
      if (data.is !== 'result' && data.is !== 'failure') return onOther?.(data);
      const call = this.calls.get(data.id);
      this.calls.delete(data.id);
      if (data.is === 'result') call?.resolve(data.result as never);
      else call?.reject(data.help === undefined ? new Error(data.message) : new UsageError(data.message, data.help));
    };
    this.worker.onerror = ({ message }) => this.rejectAll(new Error(message || 'A worker could not be started.'));
    this.post({ is: 'setup', setup: { version: pageData.version, bundled: bundledIds } });
    this.post({ is: 'files', changes: files, bases });
  }

  post(message: ToWorker): void {
    this.worker.postMessage(message);
  }

  call<Result>(name: RequestName | JobName, params: unknown, onProgress?: Call['onProgress']): Promise<Result> {
    const id = ++this.count;
    this.post({ is: 'call', id, name, params });
    return new Promise((resolve, reject) => this.calls.set(id, { resolve, reject, onProgress }));
  }

  end(): void {
    this.worker.terminate();
    this.rejectAll(new Cancelled());
  }

  private rejectAll(error: Error): void {
    for (const { reject } of this.calls.values()) reject(error);
    this.calls.clear();
  }
}

/** A request that takes no argument can be asked without one. */
export type Arguments<Name extends RequestName | JobName> =
  undefined extends ParamsOf<Name> ? [params?: ParamsOf<Name>] : [params: ParamsOf<Name>];

/** The page's side of the workers: one that knows the project and answers quickly, and one more for each job that runs. */
export class Analyst {
  /** Gets the language server's messages. */
  onLsp: ((json: string) => void) | undefined;
  private readonly thread: Thread;
  private readonly jobs = new Set<Thread>();
  /** A thread without the project, which has nothing to do. */
  private spare: Thread | undefined;
  /** Threads whose jobs are done. A new one would have to compile the engine and parse every file again. */
  private readonly resting: Thread[] = [];
  private solving: AbortController | undefined;

  constructor(private readonly project: Project) {
    this.thread = new Thread(project, (message) => this.receive(message));
    project.subscribe((changes) => {
      for (const job of this.jobs) job.end();
      this.thread.post({ is: 'files', changes, bases: project.bases });
      for (const thread of this.resting) thread.post({ is: 'files', changes: textsOf(changes), bases: project.bases });
    });
  }

  get isIdle(): boolean {
    return this.thread.calls.size === 0;
  }

  /** The answer is for the files as they are at this call. */
  ask<Name extends RequestName>(name: Name, ...[params]: Arguments<Name>): Promise<ResultOf<Name>> {
    return this.thread.call(name, params);
  }

  /** Rejects with `Cancelled` at the next edit, or at the signal. Pictures, sounds and fonts are copied only `withMedia`. */
  async run<Name extends JobName>(
    name: Name,
    params: ParamsOf<Name>,
    {
      signal,
      onProgress,
      withMedia,
    }: { signal?: AbortSignal; onProgress?: Call['onProgress']; withMedia?: boolean } = {},
  ): Promise<ResultOf<Name>> {
    if (signal?.aborted) throw new Cancelled();
    const { files, bases } = this.project;
    const job = withMedia
      ? new Thread({ files, bases })
      : (this.resting.pop() ?? new Thread({ files: textsOf(files), bases }));
    const end = (): void => job.end();
    this.jobs.add(job);
    signal?.addEventListener('abort', end);
    try {
      const result = await job.call<ResultOf<Name>>(name, params, onProgress);
      if (!withMedia && this.resting.length < MOST_RESTING) this.resting.push(job);
      return result;
    } finally {
      signal?.removeEventListener('abort', end);
      this.jobs.delete(job);
      if (!this.resting.includes(job)) end();
    }
  }

  /** Runs a job that needs nothing of the project, and so starts at once. Only the signal ends it. */
  async compute<Name extends JobName>(
    name: Name,
    params: ParamsOf<Name>,
    signal: AbortSignal,
  ): Promise<ResultOf<Name>> {
    const thread = this.spare ?? new Thread({ files: new Map(), bases: {} });
    const end = (): void => thread.end();
    this.spare = undefined;
    signal.addEventListener('abort', end);
    try {
      return await thread.call(name, params);
    } finally {
      signal.removeEventListener('abort', end);
      if (signal.aborted || this.spare) end();
      else this.spare = thread;
    }
  }

  sendLsp(json: string): void {
    this.thread.post({ is: 'lsp', json });
  }

  stop(): void {
    for (const thread of [this.thread, this.spare, ...this.jobs, ...this.resting]) thread?.end();
  }

  private receive(message: FromWorker): void {
    if (message.is === 'lsp') return this.onLsp?.(message.json);
    this.solving?.abort();
    if (message.is !== 'solve') return;
    this.solving = new AbortController();
    void this.run('hints', undefined, this.solving)
      .catch(() => new Map())
      .then((hints) => this.thread.post({ is: 'solved', id: message.id, hints }));
  }
}

/**
 * Calls `refresh` now and after each change to the project, one call at a time: changes that come during a call lead to
 * one more. Gives the way to stop.
 */
export function follow(project: Project, refresh: () => Promise<void>): () => void {
  let [isRunning, isStopped] = [false, false];
  const run = async (): Promise<void> => {
    if (isRunning) return;
    isRunning = true;
    try {
      for (let seen = -1; seen !== project.revision && !isStopped;) {
        seen = project.revision;
        await refresh();
      }
    } finally {
      isRunning = false;
    }
  };
  const unsubscribe = project.subscribe(() => void run());
  void run();
  return () => {
    isStopped = true;
    unsubscribe();
  };
}
