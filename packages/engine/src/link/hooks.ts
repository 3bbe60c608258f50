import { limits } from '../base/limits';
import type { Node } from '../base/node';
import { withCommas } from '../base/numbers';
import { quote } from '../base/words';
import { branchesOn } from '../model/flow';
import { compareHooks, type Evaluate, type Exit, type HookName, type Scene, type Step } from '../model/scene';
import type { PackCompiler } from './compiler';

interface Hook extends HookName {
  scene: Scene;
  once: boolean;
  when: Evaluate<boolean> | undefined;
}

/** Each hook is left for with the rest of the entry waiting: the scene once more, behind the hooks that are left. */
function attach(scene: Scene, hooks: Hook[]): void {
  const exits: Exit[] = [];
  const gateFrom =
    (first: number): Step =>
    (play) => {
      for (let index = first; index < hooks.length; index++) {
        const { id, once, when } = hooks[index]!;
        play.work--;
        if ((once && play.marks.has(id)) || (when && !when(play))) continue;
        if (once) play.mark([id]);
        return exits[index];
      }
      return undefined;
    };
  scene.gate = gateFrom(0);
  scene.afterHooks = hooks.sort(compareHooks).map(({ id, order, scene: hook }, index) => {
    const rest: Scene = { ...scene, gate: gateFrom(index + 1), lastHook: { id, order } };
    exits.push({ scene: hook, later: [rest], clear: false, ending: undefined, at: hook.at });
    return rest;
  });
}

function hookedBy(name: Node, { story, model, problems }: PackCompiler): Scene | undefined {
  const scene = story.sceneNamed(name, '');
  if (model.definitionOf(scene)?.is !== 'hook') return scene;
  const help = 'Put both before the same scene, and give this one a lower `order`.';
  problems.error('bad-value', name, `${quote(name.text)} is a hook, and a hook cannot be hooked.`, help);
  return undefined;
}

/** Reports the hook with which the scenes that all of them name pass the limit. */
function isWithinLimit(hooks: readonly Node[], { problems }: PackCompiler): boolean {
  let copies = 0;
  const culprit = hooks.find((node) => (copies += node.get('before').items.length) > limits.hookCopies);
  if (!culprit) return true;
  const message = `With this hook, the scenes that hooks stand before pass the limit of ${withCommas(limits.hookCopies)}, counted for each hook.`;
  const help = 'Join the hooks that stand before the same scenes into one, with an `if` step for each.';
  problems.error('limit', culprit.head, message, help);
  return false;
}

/** Puts the hooks before their scenes, which must be complete. */
export function attachHooks(compiler: PackCompiler): void {
  const { story, model } = compiler;
  const byScene = new Map<Scene, Hook[]>();
  const written = new Map([...story.sceneNodes].filter(([scene]) => model.definitionOf(scene)!.is === 'hook'));
  if (!isWithinLimit([...written.values()], compiler)) return;
  for (const [scene, node] of written) {
    const when = compiler.inScene(scene, () => compiler.query(node.get('when'), 'boolean'));
    const once = node.get('once').boolean ?? false;
    const hook = { id: scene.id, order: node.get('order').number ?? 0, scene, once, when };
    const guards = [
      ...(when ? [branchesOn(node.get('when').text)[0]] : []),
      ...(once ? [{ is: 'condition', label: 'once' } as const] : []),
    ];
    const edge = { kind: 'hook', scenes: [scene], answer: undefined, guards, clear: false, returns: true } as const;
    for (const hooked of new Set(node.get('before').items.flatMap((name) => hookedBy(name, compiler) ?? []))) {
      (byScene.get(hooked) ?? byScene.set(hooked, []).get(hooked)!).push(hook);
      story.edges.push({ ...edge, scene: hooked, at: node.get('before') });
    }
  }
  for (const [scene, hooks] of byScene) attach(scene, hooks);
}
