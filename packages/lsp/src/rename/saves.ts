import { quote } from '@turnwright/engine/base/words';
import { keyOfSpan } from '@turnwright/engine/base/span';
import type { Definition } from '@turnwright/engine/model/semantics';
import { setInSection, type Edit } from '../edits';
import { refusal } from '../failures';
import { nameOf } from '../occurrences';
import type { Snapshot } from '../snapshot';
import type { Renaming } from './gather';

const SPACES: Partial<Record<Definition['is'], string>> = {
  scene: 'scenes',
  event: 'scenes',
  hook: 'scenes',
  choice: 'choices',
  ending: 'endings',
  variable: 'variables',
  group: 'groups',
};

/** The key of `renamed` that it goes under, if saves hold its id. */
function spaceOf({ is, id, type }: Definition): string | undefined {
  return is === 'entry' && type?.is === 'entry' && type.kind.byId.has(id) ? type.kind.id : SPACES[is];
}

const idWith = (definition: Definition, name: string): string =>
  definition.id.slice(0, -nameOf(definition).length) + name;

/** Each definition once, as the pack that defines it sees it. */
function atHome({ definitions }: Renaming): [Definition, Snapshot][] {
  return [...definitions].filter(
    ([definition, snapshot]) => snapshot.occurrences.of(definition)[0]?.file.folder === snapshot.folder,
  );
}

/** The edits that let older saves find what is renamed. */
export function renamedEntries(renaming: Renaming, name: string): Edit[] {
  for (const [definition, snapshot] of renaming.definitions) {
    const renames = snapshot.analysis.pack!.program.renames.get(spaceOf(definition) ?? '');
    for (const id of [definition.id, idWith(definition, name)]) {
      let today = renames?.get(id);
      for (let left = renames?.size ?? 0; left > 0 && today !== definition.id; left--)
        today = renames!.get(today!) ?? today;
      if (today !== undefined && today !== definition.id)
        throw refusal(
          `Older saves use ${quote(id)} for what is now ${quote(today)}, as \`renamed\` says, so the two would be mixed up.`,
        );
    }
  }
  return atHome(renaming).flatMap(([definition, { analysis }]): Edit | [] => {
    const [space, id] = [spaceOf(definition), idWith(definition, name)];
    if (!space) return [];
    // A rename that is taken back turns its entry round. The value is a use, and changes with the others.
    const undone = analysis
      .content!.renamed.flatMap((each) => each.get(space).pairs.get(id) ?? [])
      .find(({ text }) => text === definition.id);
    if (undone) return { at: undone.head, text: definition.id };
    return setInSection(analysis.chain!.main.files, ['renamed', space, definition.id], id);
  });
}

/** A deck is in order of id, so an event that would move in it is told to keep its place. */
export function deckPlaces(renaming: Renaming, name: string): Edit[] {
  const edits = new Map<string, Edit>();
  for (const [event, snapshot] of renaming.definitions) {
    const { is, id, node } = event;
    if (is !== 'event' || !node || node.has('sorts_as')) continue;
    const moves = [...snapshot.analysis.model.definitions].some((other) => {
      if (other === event || other.is !== 'event' || other.node?.get('deck').text !== node.get('deck').text)
        return false;
      const rank = other.node.get('sorts_as').string ?? other.id;
      return rank < id !== rank < name;
    });
    const [first] = snapshot.occurrences.of(event);
    const { file, documents } = snapshot.parsed(first!.file);
    if (moves && documents!.some((each) => each.get('events').has(id)))
      edits.set(keyOfSpan(first!), { file, yaml: { op: 'set', path: ['events', name, 'sorts_as'], value: id } });
  }
  return [...edits.values()];
}
