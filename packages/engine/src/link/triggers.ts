import type { Node } from '../base/node';
import { quote } from '../base/words';
import type { Site } from '../model/flow';
import { markOfTrigger } from '../model/marks';
import type { Step } from '../model/scene';
import type { PackCompiler } from './compiler';
import { withExits } from './recorded-exits';
import { NOTHING, sequence } from './steps';

function compileTrigger(node: Node, site: Site, compiler: PackCompiler): Step {
  const { story } = compiler;
  const index = story.addSite(site);
  const written = node.get('when');
  const when = compiler.query(written, 'boolean');
  const once = node.get('once').boolean ?? false;
  const label = `trigger ${node.name}; if ${written.text}${once ? '; once' : ''}`;
  const { run, exits } = withExits(story, () => compiler.block(node, { guard: { is: 'condition', label } }));
  for (const { at } of exits.filter(({ ending }) => !ending)) {
    const help = 'To play a scene first, make it a hook with the same `when`. To skip steps, put them in an `if`.';
    compiler.error('misplaced-key', at, `The trigger ${quote(node.name)} can take no exit but \`end\`.`, help, [
      { at: node.head, message: 'this trigger comes to it' },
    ]);
  }
  return (play) => {
    if ((once && play.marks.has(site.id)) || !when!(play)) return undefined;
    play.visit(index);
    if (once) play.mark([site.id]);
    return run(play);
  };
}

/** Makes the triggers the last steps before every prompt. The scenes must have their own steps by now. */
export function attachTriggers(section: Node, compiler: PackCompiler): void {
  const { story, model } = compiler;
  const inOrder = section.values().sort((a, b) => (a.name < b.name ? -1 : 1));
  if (inOrder.length === 0) return;
  const pass = sequence(
    inOrder.map((node) => {
      const site: Site = { kind: 'event', id: markOfTrigger(node.name), at: node.head };
      story.triggers.set(node.name, site);
      model.define({ is: 'trigger', id: node.name, at: node.head, node }, site);
      return compiler.inScene(undefined, () => compileTrigger(node, site, compiler));
    }),
  );
  for (const scene of story.playable().values()) {
    if (!scene.prompt) continue;
    scene.loaded = { ...scene.resume };
    for (const way of new Set([scene, scene.resume])) way.enter = sequence([way.enter ?? NOTHING, pass]);
  }
}
