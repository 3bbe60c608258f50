import { Fault, Game, UsageError, type Pack, type Setup } from '@turnwright/engine/play';
import { resolve } from 'node:path';
import type { PackFlags } from '../flags';
import { naming, readJson } from '../host/json-files';
import { requirePack } from '../host/load';
import { checkOverwrites, randomSeed, Session, type SessionFiles } from '../host/session';
import { withoutWarmUp } from '../host/warm-up';
import { reportDiagnostics, reportNotice, Status } from '../report/failure';
import { commandToReproduce, shellWord } from '../report/reproduce';
import { hasFullScreen } from '../ui/display';
import { reportFaults } from '../ui/faults';
import { jsonPresenter, playLines } from '../ui/lines';
import { plainPresenter } from '../ui/plain';

export interface PlayFlags extends PackFlags, Setup, SessionFiles {
  seed?: number;
  plain?: boolean;
  json?: boolean;
  load?: string;
  watch?: boolean;
}

function checkFlags(flags: PlayFlags): void {
  if (flags.plain && flags.json)
    throw new UsageError('`--plain` and `--json` do not go together.', 'Choose one of the two.');
  const beginning = (['start', 'set'] as const).find((name) => flags[name] !== undefined);
  if (flags.load !== undefined && beginning) {
    throw new UsageError(
      `\`--${beginning}\` is for a new game, so it does not go with \`--load\`.`,
      'Leave one of the two out.',
    );
  }
  if (
    flags.record !== undefined &&
    [flags.save, flags.load].some((path) => path !== undefined && resolve(path) === resolve(flags.record!))
  ) {
    throw new UsageError('The recording and the save cannot be the same file.', 'Give `--record` a file of its own.');
  }
}

function openGame(pack: Pack, flags: PlayFlags, seed: number): Game {
  const { load } = flags;
  if (load === undefined) return Game.start(pack, { ...flags, seed });
  const game = naming(load, () => Game.restore(pack, readJson(load, 'save')));
  for (const warning of game.warnings) reportNotice(warning);
  return game;
}

function howToReproduce(reference: string, flags: PlayFlags, seed: number, session: Session | undefined): string {
  if (session && flags.record !== undefined)
    return `turnwright replay ${shellWord(flags.record)}${flags.allowPlugins ? ' --allow-plugins' : ''}`;
  const answers = session?.answers() ?? [];
  // The save has followed the game, so it is one answer from the fault, and the file that was loaded may be gone.
  const fromSave = session && flags.save !== undefined && flags.load !== undefined;
  return commandToReproduce({
    ...flags,
    reference,
    seed,
    ...(fromSave ? { load: flags.save, answers: answers.slice(-1) } : { answers }),
  });
}

export async function run(reference: string, flags: PlayFlags): Promise<number> {
  checkFlags(flags);
  const { pack, warnings } = await withoutWarmUp(() => requirePack(reference, flags));
  reportDiagnostics(warnings);
  const seed = flags.seed ?? randomSeed();
  let session: Session | undefined;
  try {
    const game = openGame(pack, flags, seed);
    checkOverwrites(pack, flags);
    if (!flags.plain && !flags.json && hasFullScreen()) {
      const { playOnScreen } = await import('../ui/screen');
      return reportFaults(await playOnScreen(game, { ...flags, reference }, warnings));
    }
    session = new Session(game, flags);
    const present = flags.json ? jsonPresenter : plainPresenter(process.stdin.isTTY ? '> ' : '');
    if (!flags.watch) await playLines(session, present);
    else await (await import('../ui/watch-lines')).playWatching(session, present, reference, flags);
    return Status.ok;
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    return reportFaults([{ diagnostic: error.diagnostic, command: howToReproduce(reference, flags, seed, session) }]);
  }
}
