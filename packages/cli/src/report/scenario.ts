import type { Pack, Scenario } from '@turnwright/engine';
import { rememberedIds } from '@turnwright/engine/runtime/stored/remembered';
import { clipped } from './findings';

/** What a report must say for its figures to be read rightly. */
export function scenarioLines({ goal, try: tries = {}, sees }: Pick<Scenario, 'goal' | 'try' | 'sees'>): string[] {
  return [
    ...(sees === 'all' ? ['The player sees every variable, even a secret one.'] : []),
    ...(goal === undefined ? [] : [`A win is the goal: ${clipped(goal, 200)}`]),
    ...Object.entries(tries).map(([scene, texts]) => {
      const answers = texts.map((text) => JSON.stringify(clipped(text, 40))).join(', ');
      return `The odds are for these answers at ${clipped(scene, 80)}: ${answers}`;
    }),
  ];
}

/** Goes below a list of what no game came to, some of which may be there for a player who comes back. */
export function laterGameLines(pack: Pack): string[] {
  const ids = rememberedIds(pack);
  if (ids.length === 0) return [];
  return [`  A later game may differ. To try one, give --set what it remembers: ${clipped(ids.join(', '), 200)}`];
}
