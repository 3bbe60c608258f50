// The script of the game's frame: the real page, which takes its pack from the studio. The frame is sandboxed, so it
// cannot reach a player's saves.
import type { Node } from '@turnwright/engine/base/node';
import type { PlayBundle } from '@turnwright/engine/load/bundle';
import { openBundle } from '@turnwright/engine/pipeline';
import { Fault, type Span } from '@turnwright/engine/play-api';
import { latestOf, listSaves, memoryStore, type NewGame } from '@turnwright/player';
import { ELEMENTS } from '@turnwright/web';
import { mount } from '@turnwright/web/mount';
import { map } from '@turnwright/web/parts/map';
import { stage } from '@turnwright/web/parts/stage';
import { Player } from '@turnwright/web/player';
import type { Location } from '../subject';
import { stoppingAtDeadEnds, takeEdit } from './drafting';
import { LineSources } from './line-sources';
import { FILE_MARK, type FromFrame, type Playable, type ToFrame } from './protocol';

const PARTS = [map, stage];
const SOURCE_STYLE =
  '[data-line]:hover{cursor:pointer;text-decoration:underline dotted 1px;text-underline-offset:.25em}';

const root = document.getElementById(ELEMENTS.root)!;
const sheet = document.head.appendChild(document.createElement('style'));
const sources = new LineSources();
/** Of the project's files, by path. */
const addresses = new Map<string, string>();
let player: Player;
let begun: NewGame = {};
let taken: { revision: number; prefixes: Playable['prefixes']; scenes: ReadonlyMap<string, unknown> } | undefined;

/** The page's own “Play again” begins where the studio's game does. */
class LivePlayer extends Player {
  override start(game: NewGame = {}): void {
    super.start({ start: begun.start, ...game });
  }
}

const post = (message: FromFrame): void => parent.postMessage(message, '*');

function report(): void {
  const { scene, session, misfit } = player;
  const { variables = {}, ending } = session?.view ?? {};
  const [error = misfit] = player.dialogs.flatMap((dialog) => (dialog.is === 'problem' ? [dialog.error] : []));
  const fault = error instanceof Fault ? locationOf(error.problem.at) : undefined;
  post({
    is: 'state',
    state: {
      revision: taken!.revision,
      turns: session?.game.turns ?? 0,
      scene,
      ending: ending?.id,
      variables,
      misfit: misfit?.message,
      fault,
    },
  });
}

function locationOf({ file, start }: Span): Location {
  return { file: taken!.prefixes[file.folder] + file.path.slice(file.folder.length + 1), ...file.position(start) };
}

function showSource(node: Node | undefined): void {
  if (node) post({ is: 'source', at: locationOf(node.spanOf(0, 1)) });
}

function takeFiles(files: Playable['files'], contents: ReadonlyMap<string, Uint8Array>): Record<string, string> {
  const types = new Map(files.map(({ path, type }) => [path, type]));
  for (const [path, address] of addresses) {
    if (types.has(path) && !contents.has(path)) continue;
    URL.revokeObjectURL(address);
    addresses.delete(path);
  }
  for (const [path, bytes] of contents)
    addresses.set(path, URL.createObjectURL(new Blob([bytes as BlobPart], { type: types.get(path) })));
  return Object.fromEntries(files.map(({ key, path }) => [key, addresses.get(path) ?? '']));
}

async function takePack({ playable, contents, pageStyle, revision }: Extract<ToFrame, { is: 'pack' }>): Promise<void> {
  const files = takeFiles(playable.files, contents);
  const optionalPlugins = PARTS.map(({ plugin }) => plugin);
  const pack = stoppingAtDeadEnds(await openBundle(JSON.parse(playable.bundle) as PlayBundle, { optionalPlugins }));
  const ownStyle = playable.style.replace(
    new RegExp(`${FILE_MARK}(\\d+)`, 'g'),
    (_, index) => files[playable.files[index]!.key]!,
  );
  const style = pageStyle + SOURCE_STYLE + ownStyle;
  if (sheet.textContent !== style) sheet.textContent = style;
  sources.listenTo(pack);
  const isFirst = !taken;
  taken = { revision, prefixes: playable.prefixes, scenes: pack.program.scenes };
  if (isFirst) {
    player = new LivePlayer(pack, { store: memoryStore(), practice: true, parts: PARTS, files });
    player.subscribe(report);
    mount(root, player);
  } else {
    player.files = files;
    const hasFailedToStart = !player.session && player.dialogs.some(({ is }) => is === 'problem');
    takeEdit(player, pack);
    if (hasFailedToStart) start(begun);
  }
}

function start(game: NewGame): void {
  const isLost = game.start !== undefined && !taken!.scenes.has(game.start);
  if (isLost) post({ is: 'startLost' });
  begun = isLost ? {} : game;
  player.update(() => {
    // Leaving first spares the author the question whether to.
    player.enter(undefined);
    player.start(begun);
  });
}

function showTitle({ isShown, game }: Extract<ToFrame, { is: 'title' }>): void {
  if (isShown) return player.leave();
  const latest = player.session ? undefined : latestOf(listSaves(player.store, player.pack));
  if (latest) player.resume(latest);
  if (!player.session) start(game);
}

async function receive(message: ToFrame): Promise<void> {
  if (message.is === 'pack') await takePack(message).finally(() => post({ is: 'taken' }));
  else if (message.is === 'start') start(message.game);
  else if (message.is === 'title') showTitle(message);
  else if (message.is === 'set') player.setVariables(message.values);
  else {
    const newest = [...root.querySelectorAll('.newest [data-line], [data-line].newest')].map((line) =>
      sources.find(line),
    );
    showSource(newest.findLast(Boolean) ?? sources.last);
  }
}

/** A choice is played by a click, so going to its source takes the Alt key. */
function onClick(event: MouseEvent): void {
  const target = event.target as Element;
  const line = target.closest('a, button') ? null : target.closest('[data-line]');
  const element = event.altKey ? (target.closest('button, [data-line]') ?? target) : line;
  if (!element || !getSelection()!.isCollapsed) return;
  if (event.altKey) event.stopImmediatePropagation();
  event.preventDefault();
  showSource(sources.find(element));
}

function onKey(event: KeyboardEvent): void {
  const { key, code, ctrlKey, metaKey, shiftKey } = event;
  if (key !== 'F6' && !((ctrlKey || metaKey) && code === 'KeyK')) return;
  event.preventDefault();
  post({ is: 'key', key: { key, code, ctrlKey, metaKey, shiftKey } });
}

// The page moves the focus to each new prompt. Here that would take it from the author in the middle of a word.
const { focus } = HTMLElement.prototype;
HTMLElement.prototype.focus = function (options) {
  if (document.hasFocus()) focus.call(this, options);
};

let queue = Promise.resolve();
addEventListener('message', ({ source, data }: MessageEvent<ToFrame>) => {
  if (source !== parent) return;
  queue = queue.then(() => receive(data)).catch((error: Error) => post({ is: 'failure', message: error.message }));
});
addEventListener('click', onClick, { capture: true });
addEventListener('keydown', onKey, { capture: true });
post({ is: 'ready' });
