import type { Node } from '../base/node';
import { quote } from '../base/words';
import { choicesOf } from '../model/flow';
import type { Renames } from '../model/program';
import { coreSections } from '../model/sections';
import { keyOf } from '../model/semantics';
import { check } from '../schema/check';
import type { Declarations } from './declarations';
import type { Story } from './story';

/** Joins every `renamed`, and checks that each chain of new ids ends at something that is there. */
export function readRenames(
  written: readonly Node[],
  { kinds, groups, variables, problems, model }: Declarations,
  story: Story,
): Renames {
  const spaces = new Map<string, ReadonlyMap<string, object>>([
    ['scenes', story.playable()],
    ['triggers', story.triggers],
    ['choices', choicesOf(story.sites)],
    ['endings', story.endings],
    ['variables', variables],
    ['groups', groups],
    ['kinds', kinds],
    ...[...kinds.values()].map((kind) => [kind.id, kind.byId] as const),
  ]);
  const renames: Renames = new Map();
  const pending: (() => void)[] = [];
  for (const space of written.flatMap((node) => check(node, coreSections.renamed, problems).values())) {
    const name = space.name === 'events' || space.name === 'hooks' ? 'scenes' : space.name;
    const known = spaces.get(name);
    if (!known) {
      problems.error(
        'unknown-key',
        space.head,
        `${quote(name)} is nothing that can be renamed.`,
        problems.advise(name, spaces.keys(), 'Take it out.'),
      );
      continue;
    }
    if (kinds.has(name)) model.lookUp(kinds, keyOf(space));
    const map = renames.get(name) ?? new Map<string, string>();
    renames.set(name, map);
    for (const node of space.values()) {
      const id = node.string;
      if (id === undefined) continue;
      if (name === 'choices' && !kinds.has(name) && !node.name.includes('/')) {
        const help = `Write ${quote(`${id.includes('/') ? id.split('/')[0] : 'my_scene'}/${node.name}`)}.`;
        problems.error('bad-id', node.head, 'A choice goes by its scene, a `/` and its own id.', help);
        continue;
      }
      map.set(node.name, id);
      pending.push(() => {
        if (model.lookUp(known, node) || (map.has(id) && id !== node.name) || problems.mayBeUnread(id)) return;
        const help = known.has(node.name)
          ? `The old id comes first: ${quote(`${id}: ${node.name}`)}.`
          : problems.advise(id, known.keys(), 'Write the id that it has now.');
        // A mod may remove what its base once renamed something to, and that must not stop the game.
        problems.warning('unknown-rename', node, `There is no ${quote(id)} in \`${name}\` for saves to find.`, help);
      });
    }
  }
  for (const verify of pending) verify();
  return renames;
}
