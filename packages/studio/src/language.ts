import { LSPClient } from '@codemirror/lsp-client';
import { UsageError } from '@turnwright/engine/base/usage-error';
import type * as lsp from 'vscode-languageserver';
import { Cancelled, type Analyst } from './analyst';
import { pathOfUri, uriOf } from './project/addresses';
import type { Changes } from './project/content';
import type { Project } from './project/project';
import { editedText } from './project/text-edits';
import type { Location } from './subject';

/** The protocol's code for a request that an edit has overtaken. */
const CONTENT_MODIFIED = -32801;
const PATIENCE = 120_000;
const SAFE_TAGS = new Set(['P', 'PRE', 'CODE', 'SPAN', 'BR', 'EM', 'STRONG', 'UL', 'OL', 'LI']);

/** Hovers hold words of the pack, which must not become links, pictures or scripts. */
function sanitizeHTML(html: string): string {
  const { body } = new DOMParser().parseFromString(html, 'text/html');
  for (const element of body.querySelectorAll('*')) {
    if (!SAFE_TAGS.has(element.tagName)) element.replaceWith(element.textContent);
    for (const name of element.getAttributeNames()) if (name !== 'class') element.removeAttribute(name);
  }
  return body.innerHTML;
}

const rangeOf = ({ line, column, endLine = line, endColumn = column }: Location): lsp.Range => ({
  start: { line: line - 1, character: column - 1 },
  end: { line: endLine - 1, character: endColumn - 1 },
});

const locationOf = ({ uri, range: { start, end } }: lsp.Location): Location => ({
  file: pathOfUri(uri),
  line: start.line + 1,
  column: start.character + 1,
  endLine: end.line + 1,
  endColumn: end.character + 1,
});

/** The language server, in the project's terms: `studio.language`. A refusal is thrown as a UsageError. */
export class Language {
  readonly client: LSPClient;

  constructor(
    analyst: Analyst,
    private readonly project: Project,
    onMessage: (message: string) => void,
  ) {
    const notificationHandlers = {
      'window/showMessage': (_: LSPClient, { message }: { message: string }): boolean => (onMessage(message), true),
      // The studio has those of the whole project already.
      'textDocument/publishDiagnostics': (): boolean => true,
    };
    this.client = new LSPClient({ sanitizeHTML, notificationHandlers, timeout: PATIENCE }).connect({
      // The worker has every file from the project itself, so the editor's copies would only be analysed twice.
      send: (json) => void (/^\{[^{]*"method":"textDocument\/did/.test(json) || analyst.sendLsp(json)),
      subscribe: (handler) => (analyst.onLsp = handler),
      unsubscribe: () => (analyst.onLsp = undefined),
    });
  }

  /** A request about a file, such as `hover`. Rejects with `Cancelled` if an edit overtakes it. */
  async request<Result>(method: string, file: string, params: object = {}): Promise<Result | null> {
    try {
      return await this.client.request(`textDocument/${method}`, { textDocument: { uri: uriOf(file) }, ...params });
    } catch (error) {
      const { code, message } = error as { code?: number; message: string };
      throw code === CONTENT_MODIFIED ? new Cancelled() : new UsageError(message, '');
    }
  }

  async places(which: 'definition' | 'references', at: Location): Promise<Location[]> {
    const params = { position: rangeOf(at).start, context: { includeDeclaration: true } };
    return [(await this.request<lsp.Location | lsp.Location[]>(which, at.file, params)) ?? []].flat().map(locationOf);
  }

  /** The name that is written at a place, if it can be renamed. */
  async nameAt(at: Location): Promise<{ at: Location; name: string }> {
    const found = await this.request<{ placeholder: string }>('prepareRename', at.file, {
      position: rangeOf(at).start,
    });
    if (!found) throw new UsageError('There is no name here that can be renamed.', '');
    return { at, name: found.placeholder };
  }

  async renaming(at: Location, newName: string): Promise<Changes> {
    return this.changesOf(await this.request('rename', at.file, { position: rangeOf(at).start, newName }));
  }

  /** The quick fixes for a diagnostic. Their changes hold only until the next edit. */
  async fixes(problem: Location): Promise<{ title: string; changes: Changes }[]> {
    const range = rangeOf(problem);
    const actions = await this.request<lsp.CodeAction[]>('codeAction', problem.file, {
      range,
      context: { diagnostics: [] },
    });
    const isForIt = ({ diagnostics = [] }: lsp.CodeAction): boolean =>
      diagnostics.some(
        ({ range: { start } }) => start.line === range.start.line && start.character === range.start.character,
      );
    return (actions ?? []).filter(isForIt).map(({ title, edit }) => ({ title, changes: this.changesOf(edit) }));
  }

  private changesOf(edit: lsp.WorkspaceEdit | null | undefined): Changes {
    const files = Object.entries(edit?.changes ?? {}).map(([uri, edits]) => [pathOfUri(uri), edits] as const);
    return Object.fromEntries(files.map(([path, edits]) => [path, editedText(this.project.text(path) ?? '', edits)]));
  }
}
