// Bundled for a browser, and run in a worker there: with neither Node nor the DOM.
import {
  BrowserMessageReader,
  BrowserMessageWriter,
  createConnection,
  createMessageConnection,
} from 'vscode-languageserver/browser';
import { blueprintFor, gameDraft, pageOf, STARTERS, suggestedId, tryAddition } from '../../packages/authoring/src';
import { loadPack, memorySource, type Source } from '../../packages/engine/src';
import { serve } from '../../packages/lsp/src';
import { solve } from '../../packages/playtest/src';

async function scaffold(): Promise<Source> {
  const starter = STARTERS.find(({ id }) => id === 'numbers')!;
  const sourceOf = (files: [string, string][]) =>
    memorySource(Object.fromEntries(files.map(([path, text]) => [`stall/${path}`, text])));
  const game = [...gameDraft(starter, { id: 'stall', title: 'Stall' })];
  const source = sourceOf(game);
  const blueprint = blueprintFor('good', (await loadPack('stall', { source })).pack!)!;
  const answers = new Map(Object.entries({ name: 'Gold bars', cost: 0, in_sun: 99, in_rain: 99 }));
  const addition = { blueprint, answers, id: suggestedId(blueprint, answers)! };
  const tried = await tryAddition({ source, folder: 'stall' }, addition);
  return sourceOf([...game, ...('draft' in tried ? tried.draft : [])]);
}

async function edit(source: Source) {
  const { port1, port2 } = new MessageChannel();
  const streams = (port: any) => [new BrowserMessageReader(port), new BrowserMessageWriter(port)] as const;
  serve(createConnection(...streams(port1)), { source, version: '', packsIn: () => ['stall'] });
  const editor = createMessageConnection(...streams(port2));
  const published = new Promise<any>((resolve) => editor.onNotification('textDocument/publishDiagnostics', resolve));
  editor.listen();
  await editor.sendRequest('initialize', { capabilities: {}, rootUri: 'file:///' });
  const text = 'formulas:\n  price: goods.soap\n';
  const textDocument = { uri: 'file:///stall/new/more.yaml', languageId: 'yaml', version: 1, text };
  await editor.sendNotification('textDocument/didOpen', { textDocument });
  const position = { line: 1, character: 15 };
  const items = await editor.sendRequest<any[]>('textDocument/completion', { textDocument, position });
  return { problem: (await published).diagnostics[0].code, completions: items.map(({ label }) => label) };
}

onmessage = async ({ data: built }) => {
  try {
    const source = await scaffold();
    const pack = (await loadPack('stall', { source })).pack!;
    const { page } = await pageOf(pack, { source, built: (name) => built[name] });
    postMessage({ ...(await edit(source)), win: solve(pack, { set: { days: 1 } }).best.win, html: page!.html });
  } catch (error) {
    postMessage({ error: (error as Error).stack });
  }
};
