import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { createMessageConnection } from 'vscode-languageserver/node';
import { CLI, folderWith, turnwright } from '../../support/cli';
import { DONE, HEADER } from '../../support/packs';

test('it talks on its standard streams, where a plugin cannot garble it, and ends when told', async () => {
  const text = `${HEADER}${DONE}plugins: [./own.js]\nscenes: { hall: { text: '\${"##[" 1}', end: done } }\n`;
  const folder = folderWith({ 'pack.yaml': text, 'own.js': "console.log('chatter');\nexport default { id: 'own' };" });
  const env = { ...process.env, XDG_CACHE_HOME: folderWith() };
  const server = spawn(process.execPath, [CLI, 'lsp', '--stdio', '--allow-plugins'], { env });
  onTestFinished(() => void server.kill());
  let [output, errors] = ['', ''];
  server.stdout.on('data', (chunk) => (output += chunk));
  server.stderr.on('data', (chunk) => (errors += chunk));
  const connection = createMessageConnection(server.stdout, server.stdin);
  const published = new Promise<any>((resolve) =>
    connection.onNotification('textDocument/publishDiagnostics', resolve),
  );
  connection.listen();

  await connection.sendRequest('initialize', { capabilities: {}, rootUri: null });
  const uri = pathToFileURL(join(folder, 'pack.yaml')).href;
  await connection.sendNotification('textDocument/didOpen', {
    textDocument: { uri, languageId: 'yaml', version: 1, text },
  });
  expect((await published).diagnostics).toMatchObject([{ code: 'expression-syntax' }]);
  await connection.sendRequest('shutdown');
  await connection.sendNotification('exit');
  expect(await once(server, 'close')).toEqual([0, null]);
  expect({ errors, isClean: !output.includes('chatter') }).toEqual({ errors: 'chatter\n', isClean: true });
});

test('a mod that is not there is a wrong call', () => {
  expect(turnwright(['lsp', '--with', 'nowhere'])).toMatchObject({ status: 2, stdout: '' });
});
