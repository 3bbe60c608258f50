// The script of the game's frame: the real page, which takes its pack from the studio. The frame is sandboxed, so it
// cannot reach a player's saves.
import type { PlayBundle } from '@turnwright/engine/load/bundle';
import { openBundle } from '@turnwright/engine/pipeline';
import { memoryStore } from '@turnwright/player';
import { ELEMENTS } from '@turnwright/web';
import { mount } from '@turnwright/web/mount';
import { map } from '@turnwright/web/parts/map';
import { stage } from '@turnwright/web/parts/stage';
import { Player } from '@turnwright/web/player';
import type { FromFrame, ToFrame } from './protocol';

const PARTS = [map, stage];
const sheet = document.head.appendChild(document.createElement('style'));
const post = (message: FromFrame): void => parent.postMessage(message, '*');

let player: Player | undefined;
let revision = -1;

function report(): void {
  const { scene, session, misfit } = player!;
  const { variables = {}, ending } = session?.view ?? {};
  post({ is: 'state', state: { revision, scene, ending: ending?.id, variables, misfit: misfit?.message } });
}

async function receive(message: ToFrame): Promise<void> {
  if (message.is === 'start') return player?.start(message.game);
  if (message.is === 'set') return player?.setVariables(message.values);
  const optionalPlugins = PARTS.map(({ plugin }) => plugin);
  const pack = await openBundle(JSON.parse(message.playable.bundle) as PlayBundle, { optionalPlugins });
  revision = message.revision;
  if (sheet.textContent !== message.style) sheet.textContent = message.style;
  if (player) return player.setPack(pack);
  player = new Player(pack, { store: memoryStore(), practice: true, parts: PARTS });
  player.subscribe(report);
  player.start();
  mount(document.getElementById(ELEMENTS.root)!, player);
}

let queue = Promise.resolve();
addEventListener('message', ({ source, data }: MessageEvent<ToFrame>) => {
  if (source !== parent) return;
  queue = queue.then(() => receive(data)).catch((error: Error) => post({ is: 'failure', message: error.message }));
});
post({ is: 'ready' });
