import { blueprintsOf, type Blueprint, type Pack } from '@turnwright/engine';
import { bundledIds } from '../host/installation';
import { loadPack } from '../host/load';
import { isPlural } from './names';

/** What a word means in a pack. The very id wins, then a template, then a kind. */
export function blueprintFor(what: string, pack: Pack): Blueprint | undefined {
  const word = what.toLowerCase().replaceAll('-', '_');
  const all = blueprintsOf(pack);
  return all.find(({ id }) => id === word) ?? all.find(({ id }) => isPlural(id, word) || isPlural(word, id));
}

export function catalogueLine(id: string, description = ''): string {
  return `  ${id.padEnd(10)}  ${description.replace(/\s+/g, ' ').replace(/\.$/, '')}`.trimEnd();
}

/** A line for each thing that `new` can add to the pack. */
export function catalogue(pack: Pack): string[] {
  return blueprintsOf(pack).map(({ id, description }) => catalogueLine(id, description));
}

/** The bundled packs, games before mods. */
export async function bundledPacks(): Promise<Pack[]> {
  const loaded = await Promise.all(bundledIds().map((id) => loadPack(id)));
  return loaded.flatMap(({ pack }) => pack ?? []).sort((a, b) => a.packs.length - b.packs.length);
}

/** The bundled packs that know a word, without the mods that only inherit it. */
export function packsWith(what: string, bundled: Pack[]): Pack[] {
  const able = bundled.filter((pack) => blueprintFor(what, pack));
  return able.filter(({ packs }) => !able.some(({ folder }) => folder === packs.at(-2)?.folder));
}
