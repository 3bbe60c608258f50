import { openBundle } from '@turnwright/engine/pipeline';
import * as pluginApi from '@turnwright/engine/plugin-api';
import { render } from 'preact';
import { App } from './components/app';
import { ELEMENTS, PLUGINS, type PageData } from './index';
import type { PagePart } from './parts/part';
import { Player } from './player';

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

async function mount(parts: readonly PagePart[]): Promise<void> {
  const { key, lang, bundle } = JSON.parse(document.getElementById(ELEMENTS.data)!.textContent) as PageData;
  const plugins = (Reflect.get(window, PLUGINS) ?? []) as BuiltPlugin[];
  const optionalPlugins = parts.map(({ plugin }) => plugin);
  const pack = await openBundle(bundle, { optionalPlugins, importPlugin: () => runPlugin(plugins.shift()!) });
  const player = new Player(pack, key, lang);
  player.components = Object.assign({}, ...parts.map(({ components }) => components));
  const followAddress = (): void => {
    const seed = /^#seed=(-?\d{1,15})$/.exec(location.hash)?.[1];
    if (seed !== undefined) player.start(Number(seed));
  };
  followAddress();
  root.textContent = '';
  player.onChange = () => render(<App player={player} />, root);
  player.onChange();
  addEventListener('hashchange', followAddress);
  // Another tab has saved or scored.
  addEventListener('storage', player.onChange);
  matchMedia('(prefers-color-scheme: dark)').addEventListener('change', player.onChange);
}

export function startPage(parts: readonly PagePart[]): void {
  mount(parts).catch((error: unknown) => {
    root.role = 'alert';
    root.textContent = String(error);
  });
}
