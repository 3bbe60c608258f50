import { FILE_TYPES } from '@turnwright/engine/base/pack-files';
import { CodeActionKind, DidChangeWatchedFilesNotification } from 'vscode-languageserver';
import { TextDocuments, TextDocumentSyncKind } from 'vscode-languageserver';
import type { Connection, RenameParams, ServerCapabilities, TextDocumentPositionParams } from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { outdated } from './failures';
import { complete } from './features/completion';
import { Publisher } from './features/diagnostics';
import { fileLinks } from './features/files';
import { quickFixes } from './features/fixes';
import { hover } from './features/hover';
import { definitions, highlights, references } from './features/navigation';
import { findSymbols, outline } from './features/symbols';
import { LEGEND, semanticTokens } from './features/tokens';
import type { Host } from './host';
import { Odds } from './odds/hints';
import { pathOfUri } from './paths';
import { offsetIn } from './positions';
import { prepareRename, rename } from './rename/rename';
import { keysAround } from './tree';
import { isTranslation, Workspace, type Located } from './workspace';

const CAPABILITIES: ServerCapabilities = {
  textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental, save: true },
  completionProvider: { triggerCharacters: ['.', '{', "'", '/'] },
  hoverProvider: true,
  definitionProvider: true,
  referencesProvider: true,
  documentHighlightProvider: true,
  documentLinkProvider: {},
  documentSymbolProvider: true,
  workspaceSymbolProvider: true,
  codeActionProvider: { codeActionKinds: [CodeActionKind.QuickFix] },
  renameProvider: { prepareProvider: true },
  semanticTokensProvider: { legend: LEGEND, full: true },
  inlayHintProvider: true,
  workspace: { workspaceFolders: { supported: true, changeNotifications: true } },
};

/** Milliseconds without an edit before the editor is told that its other files look different. */
const REFRESH_PAUSE = 500;

/** What a host needs to answer requests of its own, on the same connection and from the same analyses. */
export interface Server {
  readonly workspace: Workspace;
  /** Calls back after an edit in a pack's folder, or with none when any file may have changed. Gives the way to stop. */
  subscribe(listener: (folder?: string) => void): () => void;
  /** Says that the host's files have changed. */
  filesChanged(): void;
}

/** Answers an editor on this connection. All that it knows of a pack comes from the engine's analysis. */
export function serve(connection: Connection, host: Host): Server {
  const complain = (error: unknown): void => connection.console.error(String((error as Error).stack ?? error));
  const workspace = new Workspace(host);
  const publisher = new Publisher(workspace, connection, complain);
  const odds = new Odds(workspace, complain);
  const documents = new TextDocuments(TextDocument);
  const listeners = new Set<(folder?: string) => void>();
  let refresh: ReturnType<typeof setTimeout> | undefined;

  const changed = (folder?: string): void => {
    workspace.forget(folder);
    odds.cancel(folder);
    publisher.schedule();
    for (const listener of listeners) listener(folder);
    clearTimeout(refresh);
    refresh = setTimeout(() => {
      if (workspace.client.workspace?.inlayHint?.refreshSupport)
        connection.languages.inlayHint.refresh().catch(complain);
      if (workspace.client.workspace?.semanticTokens?.refreshSupport)
        Promise.resolve(connection.languages.semanticTokens.refresh()).catch(complain);
    }, REFRESH_PAUSE);
  };
  const pathsOf = (folders: readonly { uri: string }[]): string[] => folders.flatMap(({ uri }) => pathOfUri(uri) ?? []);

  connection.onInitialize(({ capabilities, workspaceFolders, rootUri }) => {
    workspace.client = capabilities;
    for (const root of pathsOf(workspaceFolders ?? (rootUri ? [{ uri: rootUri }] : []))) workspace.roots.add(root);
    return { capabilities: CAPABILITIES, serverInfo: { name: 'turnwright', version: host.version } };
  });
  connection.onInitialized(() => {
    // A plugin may import JSON.
    const endings = [...Object.values(FILE_TYPES).flatMap(Object.keys), 'json'];
    const watchers = [{ globPattern: `**/*.{${endings.join()}}` }];
    if (workspace.client.workspace?.didChangeWatchedFiles?.dynamicRegistration)
      connection.client.register(DidChangeWatchedFilesNotification.type, { watchers }).catch(complain);
    if (!workspace.client.workspace?.workspaceFolders) return;
    connection.workspace.onDidChangeWorkspaceFolders(({ added, removed }) => {
      for (const root of pathsOf(removed)) workspace.roots.delete(root);
      for (const root of pathsOf(added)) workspace.roots.add(root);
    });
  });
  connection.onShutdown(() => {
    odds.cancel();
    publisher.stop();
    clearTimeout(refresh);
  });

  documents.onDidChangeContent(({ document }) => {
    const file = workspace.put(document.uri, document.getText(), document.version);
    if (file) changed(file.folder);
  });
  documents.onDidClose(({ document }) => {
    const file = workspace.open.get(document.uri);
    if (workspace.open.delete(document.uri)) changed(file!.folder);
  });
  const filesChanged = (): void => {
    // A pack.yaml that has come or gone moves files from one pack to another.
    workspace.open.clear();
    for (const each of documents.all()) workspace.put(each.uri, each.getText(), each.version);
    changed();
  };
  documents.onDidSave(filesChanged);
  connection.onDidChangeWatchedFiles(filesChanged);

  const inFile = async <Result>(uri: string, answer: (located: Located) => Result): Promise<Awaited<Result> | null> => {
    const located = await workspace.view(uri);
    return (located && (await answer(located))) ?? null;
  };
  const atCursor =
    <Params extends TextDocumentPositionParams, Result>(
      answer: (located: Located, offset: number, params: Params) => Result,
    ) =>
    (params: Params) =>
      inFile(params.textDocument.uri, (located) => {
        const offset = offsetIn(located.file.text, params.position);
        if (keysAround(located, offset)[0]?.name === 'tests') located.snapshot.recordRest();
        return answer(located, offset, params);
      });

  connection.onHover(
    atCursor((located, offset) => hover(located, offset, workspace.client.textDocument?.hover?.contentFormat)),
  );
  connection.onDocumentHighlight(atCursor(highlights));
  connection.onDefinition(atCursor((located, offset) => definitions(located, offset, workspace)));
  connection.onReferences(
    atCursor((located, offset, { context }) => references(located, offset, context.includeDeclaration, workspace)),
  );
  connection.onPrepareRename(atCursor((located, offset) => prepareRename(located, offset, workspace)));
  const renaming = atCursor(async (located, offset, { newName }: RenameParams) => {
    const { edit, notice } = await rename(located, offset, newName.trim(), workspace);
    if (notice) void connection.sendNotification('window/showMessage', { type: 2, message: notice });
    return edit;
  });
  connection.onRenameRequest((params) => {
    // Not every editor tells of changes on the disk, and an edit to an outdated text would spoil a file.
    workspace.forget();
    return renaming(params);
  });
  connection.onDocumentLinks(({ textDocument }) =>
    inFile(textDocument.uri, (located) => fileLinks(located, workspace)),
  );
  connection.onDocumentSymbol(({ textDocument }) => inFile(textDocument.uri, outline));
  connection.onWorkspaceSymbol(({ query }) => findSymbols(query, workspace));
  connection.languages.semanticTokens.on(
    async ({ textDocument }) => (await inFile(textDocument.uri, semanticTokens)) ?? { data: [] },
  );
  connection.onCompletion(({ textDocument, position }) => {
    const open = workspace.open.get(textDocument.uri);
    return open && !isTranslation(open) ? complete(open, position, workspace) : null;
  });
  connection.onCodeAction(({ textDocument, range, context }) => {
    const open = workspace.open.get(textDocument.uri);
    const isWanted = context.only?.some((kind) => kind === CodeActionKind.QuickFix || kind === CodeActionKind.Empty);
    return open && isWanted !== false ? quickFixes(open, range, workspace, () => changed()) : null;
  });
  connection.languages.inlayHint.on(({ textDocument, range }) =>
    inFile(textDocument.uri, async (located) => (await odds.hintsIn(located, range)) ?? outdated()),
  );

  documents.listen(connection);
  connection.listen();
  return {
    workspace,
    filesChanged,
    subscribe(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
  };
}
