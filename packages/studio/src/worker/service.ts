import { UsageError, type Source } from '@turnwright/engine';
import { serve, type Hints, type Server, type Snapshot } from '@turnwright/lsp';
import { BrowserMessageReader, BrowserMessageWriter, createConnection } from 'vscode-languageserver/browser';
import { pathOfUri, PROJECT_FOLDER } from '../project/addresses';
import { isOwn, rawText } from '../project/content';
import type { Context } from './context';
import { JOBS } from './jobs';
import type { FromWorker, Setup, ToWorker } from './protocol';
import { REQUESTS } from './requests';
import { projectSource } from './source';

/** The least milliseconds between two reports of a job's progress. */
const PROGRESS_INTERVAL = 100;

/** One thread's copy of the project, with the language server on it. Requests use that server's analysis. */
export class Service {
  private readonly files = new Map<string, Uint8Array>();
  private source: Source;
  private readonly server: Server;
  private readonly toServer: MessagePort;
  private readonly solving = new Map<number, (hints: Hints) => void>();
  private solves = 0;

  constructor(
    private readonly setup: Setup,
    private readonly post: (message: FromWorker) => void,
  ) {
    this.source = projectSource(this.files, {}, setup.bundled);
    const { port1, port2 } = new MessageChannel();
    this.toServer = port1;
    port1.onmessage = ({ data }) => post({ is: 'lsp', json: JSON.stringify(data) });
    this.server = serve(createConnection(new BrowserMessageReader(port2), new BrowserMessageWriter(port2)), {
      version: setup.version,
      packsIn: () => [PROJECT_FOLDER],
      solve: (_, signal) => this.solve(signal),
      source: {
        find: (reference, from) => this.source.find(reference, from),
        bundled: () => this.source.bundled(),
        list: (folder, path) => this.source.list(folder, path),
        read: (folder, path) => this.source.read(folder, path),
        display: (folder, path) => this.source.display(folder, path),
      },
    });
    this.server.workspace.roots.add(PROJECT_FOLDER);
  }

  receive(message: ToWorker): void {
    if (message.is === 'files') {
      for (const [path, bytes] of message.changes) {
        if (bytes) this.files.set(path, bytes);
        else this.files.delete(path);
      }
      this.source = projectSource(this.files, message.bases, this.setup.bundled);
      this.server.filesChanged();
    } else if (message.is === 'call') void this.call(message);
    else if (message.is === 'lsp') this.forward(message.json);
    else if (message.is === 'solved') this.solving.get(message.id)?.(message.hints);
  }

  private text(path: string): string | undefined {
    const bytes = this.files.get(path);
    return bytes && rawText(bytes);
  }

  /** The project is the one truth, so the editor sends no texts of its own: a file is opened when it is asked about. */
  private forward(json: string): void {
    const message = JSON.parse(json) as { params?: { textDocument?: { uri: string } } };
    const uri = message.params?.textDocument?.uri;
    const text = uri && this.text(pathOfUri(uri));
    if (uri && text !== undefined) this.server.workspace.put(uri, text.replace(/^\ufeff/, ''), 0);
    this.toServer.postMessage(message);
  }

  private solve(signal: AbortSignal): Promise<Hints> {
    const id = ++this.solves;
    signal.addEventListener('abort', () => this.solving.delete(id) && this.post({ is: 'unsolve', id }));
    this.post({ is: 'solve', id });
    return new Promise((resolve) => this.solving.set(id, resolve));
  }

  private async context(id: number): Promise<Context> {
    const { workspace } = this.server;
    const taken = this.files.has('pack.yaml') ? await workspace.snapshot(PROJECT_FOLDER) : undefined;
    // Start asks for scaffolds before there is a project.
    const snapshot = (): Snapshot => {
      if (taken) return taken;
      throw new UsageError('This project has no pack.yaml.', 'Undo, or bring it back from the earlier versions.');
    };
    let reported = 0;
    return {
      get snapshot() {
        return snapshot();
      },
      get analysis() {
        return snapshot().analysis;
      },
      workspace,
      source: this.source,
      folder: PROJECT_FOLDER,
      paths: [...this.files.keys()].filter(isOwn).sort(),
      text: (path) => this.text(path),
      bytes: (path) => this.files.get(path),
      isOwn,
      report: (progress) => {
        if (Date.now() - reported < PROGRESS_INTERVAL) return;
        reported = Date.now();
        this.post({ is: 'progress', id, progress });
      },
    };
  }

  private async call({ id, name, params }: Extract<ToWorker, { is: 'call' }>): Promise<void> {
    try {
      const work = { ...REQUESTS, ...JOBS }[name] as (context: Context, params: unknown) => unknown;
      this.post({ is: 'result', id, result: await work(await this.context(id), params) });
    } catch (error) {
      const help = error instanceof UsageError ? error.help : undefined;
      if (help === undefined) console.error(error);
      this.post({ is: 'failure', id, message: (error as Error).message, help });
    }
  }
}
