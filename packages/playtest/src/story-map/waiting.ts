import type { Edge } from '@turnwright/engine/model/flow';
import type { Scene } from '@turnwright/engine/model/scene';

/** With more scenes that may come next, the chart no longer names them. */
export const MOST_NEXT = 8;

/** For each scene, those that may be next in waiting while it is played. One more than `MOST_NEXT` stands for many. */
export function nextInWaiting(edges: readonly Edge[]): Map<Scene, Set<Scene>> {
  const next = new Map<Scene, Set<Scene>>();
  /** The scenes that take over what is waiting from a scene. */
  const heirs = new Map<Scene, Scene[]>();
  const found: [Scene, Scene][] = [];
  for (const { scenes, scene: from, returns, clear } of edges) {
    scenes.forEach((scene, index) => {
      const after = scenes[index + 1] ?? (returns ? from : undefined);
      if (after) found.push([scene, after]);
      else if (from && !clear) (heirs.get(from) ?? heirs.set(from, []).get(from)!).push(scene);
    });
  }
  for (const [scene, after] of found) {
    const known = next.get(scene) ?? next.set(scene, new Set()).get(scene)!;
    if (known.has(after) || known.size > MOST_NEXT) continue;
    known.add(after);
    for (const heir of heirs.get(scene) ?? []) found.push([heir, after]);
  }
  return next;
}
