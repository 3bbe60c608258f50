import { spawn } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { createMessageConnection } from 'vscode-languageserver/node';
import { CLI, folderWith, here, interleaved, runNode } from './measure.mjs';
import { ladderYaml } from './stories.mjs';

export function ladderInFiles(scenes, files) {
  const [header, ...parts] = ladderYaml(scenes).split(/^(?= {2}s\d+:|endings:)/m);
  const folder = folderWith(header.replace('scenes:\n', '') + parts.pop());
  const each = scenes / files;
  for (let file = 0; file < files; file++)
    writeFileSync(join(folder, `${file}.yaml`), `scenes:\n${parts.slice(file * each, (file + 1) * each).join('')}`);
  return folder;
}

/** Times a letter typed into a text of an open file, until that version's diagnostics have come. */
async function row(name, folder, path) {
  const server = spawn(process.execPath, [CLI, 'lsp'], { stdio: ['pipe', 'pipe', 'inherit'] });
  const connection = createMessageConnection(server.stdout, server.stdin);
  const uri = pathToFileURL(join(folder, path)).href;
  let version = 0;
  let arrived;
  connection.onNotification(
    'textDocument/publishDiagnostics',
    (report) => report.version === version && arrived(report),
  );
  connection.listen();
  const send = async (method, params) => {
    const start = performance.now();
    const report = new Promise((resolve) => (arrived = resolve));
    await connection.sendNotification(method, params);
    if ((await report).diagnostics.length > 0) throw new Error(`${name} has diagnostics, so not all was analysed.`);
    return performance.now() - start;
  };

  await connection.sendRequest('initialize', { capabilities: {}, rootUri: null });
  const text = readFileSync(join(folder, path), 'utf8');
  await send('textDocument/didOpen', { textDocument: { uri, languageId: 'yaml', version, text } });
  const lines = text.split('\n');
  const line = lines.findIndex((each) => /^ +label: [A-Z]/.test(each));
  const at = { line, character: lines[line].indexOf(':') + 3 };
  const contentChanges = [{ range: { start: at, end: at }, text: 'a' }];
  const { typing, validating } = await interleaved(
    {
      typing: () => send('textDocument/didChange', { textDocument: { uri, version: ++version }, contentChanges }),
      validating: () => runNode([CLI, 'validate', folder]).seconds * 1000,
    },
    15,
  );
  server.kill();
  return {
    work: `\`lsp\`: a keystroke to fresh diagnostics, over a cold \`validate\`, on ${name}`,
    value: typing / validating,
    most: 0.25,
    from: [
      [typing, 'ms'],
      [validating, 'ms'],
    ],
  };
}

export async function rows() {
  return [
    await row('`boss`', here('../../content/boss'), 'bosses/magician.yaml'),
    await row('1,000 scenes in 20 files', ladderInFiles(1000, 20), '10.yaml'),
  ];
}
