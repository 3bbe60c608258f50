import { Game, type Pack, type Scenario } from '@turnwright/engine';
import type { ScenarioFlags } from '../flags';
import { reportNotice } from '../report/failure';
import { naming, readJson } from '../host/json-files';

/** The scenario that the flags ask for. It reads the save, and says what that has lost to changes in the content. */
export function scenarioOf(pack: Pack, { start, set, goal, try: tries, sees, load }: ScenarioFlags): Scenario {
  if (load === undefined) return { start, set, goal, try: tries, sees };
  const game = naming(load, () => Game.restore(pack, readJson(load, 'save')));
  for (const warning of game.warnings) reportNotice(warning);
  return { start, set, goal, try: tries, sees, load: game.save() };
}
