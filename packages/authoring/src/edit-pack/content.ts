// A pack's nodes as values that can be written elsewhere and mean the same.
import type { Node } from '@turnwright/engine/base/node';
import { joinContent } from '@turnwright/engine/load/join';
import { Patcher } from '@turnwright/engine/load/patch/patcher';
import type { AnalysedPack } from '@turnwright/engine/pipeline';
import { verbatim, type Path, type Value } from '../yaml/edit';

/** `007`, `0.20` and `no` keep their spelling, since whether they are text depends on where they stand. */
export function valueOf(node: Node): Value {
  if (node.kind === 'list') return node.items.map(valueOf);
  if (node.kind === 'map')
    return Object.fromEntries([...node.pairs].flatMap(([key, item]) => (item.usable ? [[key, valueOf(item)]] : [])));
  const isSpelt = node.style === 'plain' && (/^(yes|no)$/i.test(node.text) || String(node.value) !== node.text);
  return isSpelt && /^[\w.+-]+$/.test(node.text) ? verbatim(node.text) : node.value;
}

/** The node at a path below another. One item alone is a list of one. */
export function nodeAt(node: Node | undefined, path: Path): Node | undefined {
  for (const key of path) {
    if (typeof key === 'string') node = node?.pairs.get(key);
    else node = node?.kind === 'list' ? node.items[key] : key === 0 && !node?.isEmpty ? node : undefined;
  }
  return node?.kind === 'absent' ? undefined : node;
}

/** The node at a path that begins with a section. */
export const nodeIn = (sections: ReadonlyMap<string, Node> | undefined, [section, ...below]: Path): Node | undefined =>
  nodeAt(sections?.get(section as string), below);

const bases = new WeakMap<AnalysedPack, ReadonlyMap<string, Node>>();

/** The sections that a mod starts from: those of the packs before it, merged. None for a game. */
export function baseOf(analysis: AnalysedPack): ReadonlyMap<string, Node> {
  const { chain, vocabulary } = analysis;
  const packs = chain?.packs.slice(0, chain.packs.indexOf(chain.main)) ?? [];
  if (!chain || !vocabulary || packs.length === 0) return new Map();
  if (!bases.has(analysis))
    bases.set(
      analysis,
      joinContent({ ...chain, packs }, vocabulary, analysis.model.problems.fresh(), Patcher).sections,
    );
  return bases.get(analysis)!;
}
