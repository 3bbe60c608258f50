import { Fault } from '@turnwright/engine/base/fault';
import type { Pack } from '@turnwright/engine/model/pack';
import { Game } from '@turnwright/engine/runtime/game';
import type { Setup } from '@turnwright/engine/runtime/setup';
import type { Finding } from './solution';

/** How many turns are played in search of a seed. */
const SEARCH_TURNS = 20_000;
const MOST_SEEDS = 2_000;

/** Undefined if the search for a seed is to be given up. */
function leadsThere(finding: Finding, pack: Pack, setup: Setup, seed: number): boolean | undefined {
  const { diagnostic, steps, variables } = finding;
  let answered = -1;
  try {
    const game = Game.start(pack, { start: setup.start, set: setup.set, seed });
    const begun = game.view().variables;
    for (answered = 0; answered < steps.length; answered++) {
      const { scene, answer } = steps[answered]!;
      if (game.view().prompt?.scene !== scene || game.answer(answer).error) return false;
    }
    const { prompt, variables: now } = game.view();
    const wanted = { ...begun, ...variables };
    const isThere = diagnostic.code === 'trap' && prompt?.scene === finding.scene;
    return isThere && JSON.stringify(now) === JSON.stringify(wanted);
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    const { file, line, code } = error.diagnostic;
    // This seed runs into the limit of work, and so may all the others.
    if (code === 'limit') return undefined;
    return (
      answered === steps.length - 1 &&
      [file, line, code].join() === [diagnostic.file, diagnostic.line, diagnostic.code].join()
    );
  }
}

/** A seed with which the answers of the way lead there, if one is soon found. */
export function seedFor(finding: Finding, pack: Pack, setup: Setup): number | undefined {
  if (!finding.byChance) return 1;
  // Each try would take as long as the limit of work allows.
  if (finding.diagnostic.code === 'limit') return undefined;
  const seeds = Math.min(MOST_SEEDS, SEARCH_TURNS / (finding.steps.length + 1));
  for (let seed = 1; seed <= seeds; seed++) {
    const leads = leadsThere(finding, pack, setup, seed);
    if (leads !== false) return leads ? seed : undefined;
  }
  return undefined;
}
