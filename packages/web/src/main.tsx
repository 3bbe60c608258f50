import type { openBundle } from '@turnwright/engine/pipeline';
import * as pluginApi from '@turnwright/engine/plugin-api';
import { closeDialogsOnBack } from './back-button';
import { mayLoseStorage } from './frame';
import { ELEMENTS, PLUGINS, type PageData } from './index';
import { mount } from './mount';
import { Player, type PagePart } from './player';
import { browserStore } from './store';
import { TabLocks } from './tab-locks';

type BuiltPlugin = (host: object) => Promise<void>;

const root = document.getElementById(ELEMENTS.root)!;

async function runPlugin(built: BuiltPlugin): Promise<{ plugin: unknown }> {
  const require = (name: string): never => {
    throw new Error(`\`${name}\` cannot be found.`);
  };
  const host = { engine: pluginApi, require, node: {}, entry: {} as { default?: { default?: unknown } } };
  await built(host);
  return { plugin: host.entry.default?.default ?? host.entry.default };
}

function followAddress(player: Player): void {
  const seed = /^#seed=(-?\d{1,15})$/.exec(location.hash)?.[1];
  if (seed !== undefined) player.start({ seed: Number(seed) });
}

async function openPage(open: typeof openBundle, parts: readonly PagePart[]): Promise<void> {
  const { key, start, lang, files, bundle } = JSON.parse(
    document.getElementById(ELEMENTS.data)!.textContent,
  ) as PageData;
  const plugins = (Reflect.get(window, PLUGINS) ?? []) as BuiltPlugin[];
  const optionalPlugins = parts.map(({ plugin }) => plugin);
  const pack = await open(bundle, { optionalPlugins, importPlugin: () => runPlugin(plugins.shift()!) });
  const locks = new TabLocks();
  await locks.look();
  const store = browserStore(start === undefined ? key : `${key}@${start}`, () => player.words, locks);
  const player: Player = new Player(pack, {
    store,
    parts,
    opening: start,
    onGame: ({ notices, words }) => mayLoseStorage() && notices.push(words('mayNotLast')),
    files,
    languages: [...(lang ? [lang] : []), ...navigator.languages],
  });
  followAddress(player);
  mount(root, player);
  closeDialogsOnBack(player);
  addEventListener('hashchange', () => followAddress(player));
  player.subscribe(() => {
    // Left in the address, the seed would make a reload begin again.
    if (location.hash && player.cause !== 'start') history.replaceState(null, '', location.href.split('#')[0]);
  });
  // Another tab has saved or scored, perhaps while this one was asleep.
  const recheck = (): void => void locks.look().then(() => player.recheck());
  for (const event of ['storage', 'focus', 'pageshow']) addEventListener(event, recheck);
}

export function startPage(open: typeof openBundle, parts: readonly PagePart[]): void {
  openPage(open, parts).catch((error: unknown) => {
    root.role = 'alert';
    root.textContent = String(error);
  });
}
