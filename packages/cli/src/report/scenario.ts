import type { Scenario } from '@turnwright/engine';
import { clipped } from './findings';

/** What a report must say for its figures to be read rightly. */
export function scenarioLines({ goal, try: tries = {} }: Pick<Scenario, 'goal' | 'try'>): string[] {
  return [
    ...(goal === undefined ? [] : [`A win is the goal: ${clipped(goal, 200)}`]),
    ...Object.entries(tries).map(([scene, texts]) => {
      const answers = texts.map((text) => JSON.stringify(clipped(text, 40))).join(', ');
      return `The odds are for these answers at ${clipped(scene, 80)}: ${answers}`;
    }),
  ];
}
