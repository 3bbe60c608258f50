// What the mods of a pack did to the things that its tests name.
import { placeOf, type Place } from '@turnwright/engine/base/diagnostic';
import { closure } from '@turnwright/engine/base/graphs';
import type { Node } from '@turnwright/engine/base/node';
import type { Pack, WrittenPack } from '@turnwright/engine/model/pack';
import { writtenTests } from '@turnwright/engine/test-section/section';

const sectionsCalled = ({ sections }: WrittenPack, key: string): Node[] => sections.filter(({ name }) => name === key);
const below = (nodes: readonly Node[]): Node[] => [...closure(nodes, (node) => [...node.values(), ...node.items])];
const patchesOf = (pack: WrittenPack): Node[] => sectionsCalled(pack, 'patch');

/** The tests that a pack wrote, in a section or in a patch. They have not been checked. */
function testsOf(pack: WrittenPack): Node[] {
  const lists = [...sectionsCalled(pack, 'tests'), ...patchesOf(pack).map((patch) => patch.get('tests'))];
  const itemsOf = (node: Node): Node[] =>
    node.has('name') ? [node] : [...node.items, ...node.values()].flatMap(itemsOf);
  return lists.flatMap(itemsOf);
}

/** The tests that a later patch replaced, each with the id of the mod that did it. */
export function droppedTests({ program, written }: Pack): Map<Node, string> {
  const keyOf = ({ file, start }: Node): string => `${file.folder} ${file.path} ${start}`;
  const kept = new Set(writtenTests(program).map(keyOf));
  const replaces = (mod: WrittenPack): boolean =>
    patchesOf(mod).some(
      (patch) => patch.has('tests') && !['append', 'prepend'].some((key) => patch.get('tests').has(key)),
    );
  return new Map(
    written.flatMap((pack, index) => {
      const mod = written.slice(index + 1).find(replaces);
      return mod ? testsOf(pack).flatMap((test) => (kept.has(keyOf(test)) ? [] : [[test, mod.info.id] as const])) : [];
    }),
  );
}

/** The ids that a patch took away. A test may well ask that one of them is not offered. */
export function removedIds({ written }: Pack): Set<string> {
  const removals = below(written.flatMap(patchesOf)).filter(({ kind, value }) => kind === 'scalar' && value === null);
  return new Set(removals.map(({ name }) => name));
}

/**
 * Where to mark the failure of an inherited test, since its own file may be in no repository of the mod's author. That
 * is a place of the failure if a mod wrote one; or else what a mod patched that the failure speaks of; or else the mod.
 */
export function placeInMod(pack: Pack, test: Node, places: readonly Place[], message: string): Place {
  const owner = pack.written.findIndex(({ info }) => info.folder === test.file.folder);
  const mods = pack.written.slice(owner + 1).reverse();
  const files = new Set(mods.flatMap(({ sections }) => sections.map(({ file }) => file.path)));
  const own = places.find(({ file }) => files.has(file));
  if (own) return own;
  const named = new Set(
    message
      .match(/`[^`]*`/g)
      ?.join()
      .match(/\w+/g),
  );
  const patched = below(mods.flatMap(patchesOf).flatMap((patch) => patch.values().flatMap((part) => part.values())));
  const mentions = ({ name, text }: Node): boolean =>
    [name, ...(text.match(/[a-z]\w*/g) ?? [])].some((word) => named.has(word));
  const [last] = mods as [WrittenPack];
  return placeOf((patched.find(mentions) ?? patchesOf(last)[0] ?? last.header.get('extends')).head);
}
