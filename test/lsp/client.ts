import { readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { PassThrough } from 'node:stream';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { expect, onTestFinished } from 'vitest';
import { createConnection, createMessageConnection, type Range } from 'vscode-languageserver/node';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { lspHost } from '../../packages/cli/src/host/lsp/host';
import { serve, type Host } from '../../packages/lsp/src';
import { folderWith } from '../support/cli';

/** Marks the cursor in a text. */
export const CURSOR = '‸';

/** A folder with these files, whose name has a space and an accent. It goes when the test ends. */
export function folderOf(files: Record<string, string>): string {
  const inner = Object.entries({ '.keep': '', ...files }).map(([path, text]) => [`my gämes/${path}`, text]);
  return join(folderWith(Object.fromEntries(inner)), 'my gämes');
}

const CAPABILITIES = {
  workspace: { workspaceEdit: { documentChanges: true } },
  textDocument: {
    hover: { contentFormat: ['markdown', 'plaintext'] },
    completion: { completionItem: { documentationFormat: ['markdown'] } },
  },
};

/** An editor with a folder open, which talks the protocol to a server in this process. */
export async function editorIn(root: string, flags = {}, capabilities: object = CAPABILITIES, host?: Host) {
  const [up, down] = [new PassThrough(), new PassThrough()];
  serve(createConnection(up, down), host ?? lspHost(flags));
  const connection = createMessageConnection(down, up);
  const documents = new Map<string, TextDocument>();
  const published = new Map<string, any>();
  const notices: string[] = [];
  const complaints: string[] = [];
  connection.onNotification('textDocument/publishDiagnostics', (report: any) => void published.set(report.uri, report));
  connection.onNotification('window/showMessage', ({ message }: any) => void notices.push(message));
  connection.onNotification('window/logMessage', ({ message }: any) => void complaints.push(message));
  connection.listen();
  await connection.sendRequest('initialize', { capabilities, rootUri: pathToFileURL(root).href });
  await connection.sendNotification('initialized', {});
  onTestFinished(async () => {
    await connection.sendRequest('shutdown');
    expect(complaints).toEqual([]);
  });

  const uriOf = (path: string) => pathToFileURL(join(root, path)).href;
  const pathOf = (uri: string) => relative(root, fileURLToPath(uri)).replaceAll('\\', '/');
  const documentOf = (uri: string) =>
    documents.get(uri) ?? TextDocument.create(uri, 'yaml', 0, readFileSync(fileURLToPath(uri), 'utf8'));
  const textOf = (path: string) => documentOf(uriOf(path)).getText();

  /** Opens a file, or replaces its unsaved text. Gives the place of any cursor in the text. */
  function type(path: string, marked = textOf(path)) {
    const [uri, text] = [uriOf(path), marked.replace(CURSOR, '')];
    const version = (documents.get(uri)?.version ?? 0) + 1;
    documents.set(uri, TextDocument.create(uri, 'yaml', version, text));
    if (version === 1)
      connection.sendNotification('textDocument/didOpen', { textDocument: { uri, languageId: 'yaml', version, text } });
    else
      connection.sendNotification('textDocument/didChange', {
        textDocument: { uri, version },
        contentChanges: [{ text }],
      });
    return { textDocument: { uri }, position: documents.get(uri)!.positionAt(marked.indexOf(CURSOR)) };
  }

  /** Changes a part of an open file, as a keystroke does. */
  function splice(path: string, start: number, end: number, text: string) {
    const old = documents.get(uriOf(path))!;
    const contentChanges = [{ range: { start: old.positionAt(start), end: old.positionAt(end) }, text }];
    const { uri, version } = TextDocument.update(old, contentChanges, old.version + 1);
    connection.sendNotification('textDocument/didChange', { textDocument: { uri, version }, contentChanges });
    return { textDocument: { uri }, position: old.positionAt(start + text.length) };
  }

  return {
    root,
    notices,
    uriOf,
    textOf,
    type,
    splice,
    notify: (method: string, params: object) => connection.sendNotification(method, params),
    ask: (method: string, params: object): Promise<any> =>
      connection.sendRequest(
        method.includes('/') && !method.startsWith('semantic') ? method : `textDocument/${method}`,
        params,
      ),
    /** Opens a file with the cursor at its mark in `around`, a stretch of its text. */
    at(path: string, around: string) {
      expect(textOf(path)).toContain(around.replace(CURSOR, ''));
      return type(
        path,
        textOf(path).replace(around.replace(CURSOR, ''), () => around),
      );
    },
    close(path: string) {
      documents.delete(uriOf(path));
      connection.sendNotification('textDocument/didClose', { textDocument: { uri: uriOf(path) } });
    },
    /** By path, once those for this file's latest text have come. */
    async diagnostics(path: string): Promise<Record<string, any[]>> {
      const { uri, version } = documents.get(uriOf(path))!;
      await expect.poll(() => published.get(uri)?.version, { timeout: 60_000, interval: 2 }).toBe(version);
      await connection.sendRequest('textDocument/documentSymbol', { textDocument: { uri: 'untitled:' } });
      return this.published();
    },
    published: () =>
      Object.fromEntries(
        [...published].flatMap(([uri, { diagnostics }]) =>
          diagnostics.length > 0 ? [[pathOf(uri), diagnostics]] : [],
        ),
      ),
    textAt: (path: string, range: Range) => documentOf(uriOf(path)).getText(range),
    /** "day.yaml:4 gold". */
    show: ({ uri, range }: { uri: string; range: Range }) =>
      `${pathOf(uri)}:${range.start.line + 1} ${documentOf(uri).getText(range)}`,
    /** The texts that an edit leaves, by path. */
    result: ({ documentChanges = [] }: any): Record<string, string> =>
      Object.fromEntries(
        documentChanges.map(({ textDocument: { uri, version }, edits }: any) => {
          expect(version).toBe(documents.get(uri)?.version ?? null);
          return [pathOf(uri), TextDocument.applyEdits(documentOf(uri), edits)];
        }),
      ),
  };
}

export const editorWith = (files: Record<string, string>, flags = {}) => editorIn(folderOf(files), flags);
