import { Fault, UsageError, type Pack, type Setup } from '@turnwright/engine/play';
import { randomSeed, Session } from '@turnwright/session';
import { resolve } from 'node:path';
import type { PackFlags } from '../flags';
import { DiskStore } from '../host/disk-store';
import { checkOverwrites, followWithFiles, type GameFiles } from '../host/game-files';
import { naming, readJson } from '../host/json-files';
import { requirePack } from '../host/load';
import { reportDiagnostics, reportNotice, Status } from '../report/failure';
import { commandToReproduce, shellWord } from '../report/reproduce';
import { hasFullScreen } from '../ui/display';
import { reportFaults } from '../ui/faults';
import { jsonPresenter, playLines } from '../ui/lines';
import { plainPresenter } from '../ui/plain';

export interface PlayFlags extends PackFlags, Setup, GameFiles {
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

function openSession(pack: Pack, flags: PlayFlags, seed: number, store?: DiskStore): Session {
  const { load, start, set, watch } = flags;
  const options = { store, start, set, practice: watch };
  if (load === undefined) return Session.start(pack, { ...options, seed });
  const session = naming(load, () => Session.resume(pack, readJson(load, 'save'), options));
  for (const warning of session.game.warnings) reportNotice(warning);
  // Without a screen, that has told them.
  if (!store) session.notices = [];
  return session;
}

function howToReproduce(reference: string, flags: PlayFlags, seed: number, session: Session | undefined): string {
  if (session && flags.record !== undefined)
    return `turnwright replay ${shellWord(flags.record)}${flags.allowPlugins ? ' --allow-plugins' : ''}`;
  const answers = session?.recording().answers ?? [];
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
  const { pack, warnings } = await requirePack(reference, flags);
  reportDiagnostics(warnings);
  const seed = flags.seed ?? randomSeed();
  let session: Session | undefined;
  try {
    const isOnScreen = !flags.plain && !flags.json && hasFullScreen();
    session = openSession(pack, flags, seed, isOnScreen ? new DiskStore() : undefined);
    checkOverwrites(pack, flags);
    followWithFiles(session, flags);
    if (isOnScreen) {
      const { playOnScreen } = await import('../ui/screen');
      return reportFaults(await playOnScreen(session, { ...flags, reference }, warnings));
    }
    const present = flags.json ? jsonPresenter : plainPresenter(process.stdin.isTTY ? '> ' : '');
    if (!flags.watch) await playLines(session, present);
    else await (await import('../ui/watch-lines')).playWatching(session, present, reference, flags);
    return Status.ok;
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    return reportFaults([{ diagnostic: error.diagnostic, command: howToReproduce(reference, flags, seed, session) }]);
  }
}
