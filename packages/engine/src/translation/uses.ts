import type { Node } from '../base/node';
import { Problems } from '../base/problems';
import { keyOfSpan } from '../base/span';
import { keyOfEntry, readPo } from '../load/po';
import type { Pack } from '../model/pack';
import type { Definition } from '../model/semantics';
import { gatherMessages } from './gather';
import { readWording } from './teller';

/** Records in the model the names in a pack's .po files: in each original, its translation and its context. */
export function recordTranslations({ translations: { packs }, program }: Pack): void {
  const { model, content } = program;
  const problems = new Problems();
  const entries = packs.flatMap((pack) =>
    pack.locales().flatMap(({ tag, read }) => {
      const file = tag && read(problems);
      return file ? readPo(file, problems).entries.flatMap((entry) => (entry.isObsolete ? [] : { tag, entry })) : [];
    }),
  );
  if (entries.length === 0) return;
  const messages = gatherMessages(packs, program);
  const known = new Map(messages.flatMap((each) => [[each.source, each] as const, [keyOfEntry(each), each] as const]));
  const defined = new Map<string, Definition>();
  for (const definition of model.definitions) if (definition.at) defined.set(keyOfSpan(definition.at), definition);

  for (const { tag, entry } of entries) {
    for (const phrase of (known.get(keyOfEntry(entry)) ?? known.get(entry.source))?.phrases ?? []) {
      for (const node of [entry.sourceNode!, entry.node]) {
        for (const use of readWording(phrase, node, tag, problems).context.model.uses)
          model.lookUp(use.names, node, use);
      }
    }
    let pairs: ReadonlyMap<string, Node> | undefined = content;
    for (const { 0: name, index: start } of entry.context.matchAll(/\w+/g)) {
      const node: Node | undefined = pairs?.get(name);
      const definition = node && defined.get(keyOfSpan(node.head));
      if (definition)
        model.uses.push({
          node: entry.contextNode!,
          name,
          start,
          end: start + name.length,
          names: new Map(),
          definition,
        });
      // A context leaves out places in lists.
      pairs = node?.pairs;
    }
  }
}
