import { Game, type Pack, type Scenario } from '@turnwright/engine';
import { compileOption } from '@turnwright/engine/runtime/scenario';
import { lackingCounts } from '@turnwright/engine/runtime/stored/counts';
import type { ScenarioFlags } from '../flags';
import { reportNotice } from '../report/failure';
import { naming, readJson } from '../host/json-files';

/** The scenario that the flags ask for. It reads the save, and says what that has lost to changes in the content. */
export function scenarioOf(pack: Pack, flags: ScenarioFlags & { track?: string[] }): Scenario {
  const { start, set, goal, try: tries, sees, load, track = [] } = flags;
  if (load === undefined) return { start, set, goal, try: tries, sees };
  const game = naming(load, () => Game.restore(pack, readJson(load, 'save')));
  const save = game.save();
  const asked = [
    ...(goal === undefined ? [] : [compileOption(pack.program, '--goal', goal)]),
    ...track.map((expression) => compileOption(pack.program, '--track', expression, true)),
  ].flatMap(({ countReadings }) => countReadings);
  for (const warning of [...game.warnings, ...lackingCounts(save, asked)]) reportNotice(warning);
  return { start, set, goal, try: tries, sees, load: save };
}
