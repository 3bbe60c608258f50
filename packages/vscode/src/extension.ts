import { basename, dirname, join } from 'node:path';
import * as vscode from 'vscode';
import { LanguageClient } from 'vscode-languageclient/node';
import { findCommand, packAround, type Command } from './command';

let client: LanguageClient | undefined;

/** Both settings have the scope `machine`, and only the user's own value is read, so no workspace can set them. */
function turnwright(...args: string[]): Command | undefined {
  const setting = <Value>(key: string): Value | undefined =>
    vscode.workspace.getConfiguration('turnwright').inspect<Value>(key)?.globalValue;
  const found = findCommand(setting<string>('path') ?? '');
  if (found)
    return {
      ...found,
      args: [...found.args, ...args, ...(setting('allowPlugins') === true ? ['--allow-plugins'] : [])],
    };
  void vscode.window.showErrorMessage('The `turnwright` command was not found. Install it, or set `turnwright.path`.');
  return undefined;
}

async function restart(): Promise<void> {
  await client?.dispose();
  const server = turnwright('lsp', '--stdio');
  const documentSelector = [{ scheme: 'file', pattern: '**/*.{yaml,yml,po}' }];
  client = server && new LanguageClient('turnwright', 'Turnwright', server, { documentSelector });
  await client?.start();
}

/** Runs a command on the pack of the open file, in a terminal. `flagsFor` gives none if the user has thought better of it. */
async function run(name: string, flagsFor: (pack: string) => Promise<string[] | undefined>): Promise<void> {
  const file = vscode.window.activeTextEditor?.document.uri.fsPath;
  const pack = file && packAround(file);
  if (!pack)
    return void vscode.window.showErrorMessage('Open a file of a game first: one beside or below a pack.yaml.');
  const flags = await flagsFor(pack);
  const found = flags && turnwright(name, pack, ...flags);
  if (!found) return;
  await vscode.workspace.saveAll(false);
  const execution = new vscode.ProcessExecution(found.command, found.args, { cwd: pack });
  const task = new vscode.Task(
    { type: 'process' },
    vscode.TaskScope.Workspace,
    `${name} ${basename(pack)}`,
    'turnwright',
    execution,
  );
  task.presentationOptions = { focus: true, clear: true };
  await vscode.tasks.executeTask(task);
}

async function askForPage(pack: string): Promise<string[] | undefined> {
  const page = await vscode.window.showSaveDialog({
    defaultUri: vscode.Uri.file(join(dirname(pack), `${basename(pack)}.html`)),
    filters: { 'Web page': ['html'], 'Zip, for itch.io': ['zip'] },
  });
  return page && ['--out', page.fsPath];
}

export async function activate({ subscriptions }: vscode.ExtensionContext): Promise<void> {
  let started: Promise<void> | undefined;
  // Someone who only edits other YAML never gets a server, or a complaint that there is none.
  const startFor = ({ uri }: vscode.TextDocument): void => {
    if (!started && uri.scheme === 'file' && packAround(uri.fsPath)) started = restart();
  };
  subscriptions.push(
    vscode.commands.registerCommand('turnwright.play', () => run('play', async () => ['--watch'])),
    vscode.commands.registerCommand('turnwright.export', () => run('export', askForPage)),
    vscode.workspace.onDidOpenTextDocument(startFor),
    vscode.workspace.onDidChangeConfiguration((change) => {
      if (started && change.affectsConfiguration('turnwright')) started = started.then(restart, restart);
    }),
  );
  vscode.workspace.textDocuments.forEach(startFor);
  await started;
}

export const deactivate = (): Promise<void> | undefined => client?.dispose();
