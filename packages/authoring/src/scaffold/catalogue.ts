import { blueprintsOf, loadPack, type Blueprint, type Pack, type Source } from '@turnwright/engine';
import { isPlural } from './names';

/** What a word means in a pack. The very id wins, then a template, then a kind. */
export function blueprintFor(what: string, pack: Pack): Blueprint | undefined {
  const word = what.toLowerCase().replaceAll('-', '_');
  const all = blueprintsOf(pack);
  return all.find(({ id }) => id === word) ?? all.find(({ id }) => isPlural(id, word) || isPlural(word, id));
}

/** The bundled packs, games before mods. */
export async function bundledPacks(source: Source): Promise<Pack[]> {
  const loaded = await Promise.all(source.bundled().map((id) => loadPack(id, { source })));
  return loaded.flatMap(({ pack }) => pack ?? []).sort((a, b) => a.packs.length - b.packs.length);
}

/** The bundled packs that know a word, without the mods that only inherit it. */
export function packsWith(what: string, bundled: Pack[]): Pack[] {
  const able = bundled.filter((pack) => blueprintFor(what, pack));
  return able.filter(({ packs }) => !able.some(({ folder }) => folder === packs.at(-2)?.folder));
}
