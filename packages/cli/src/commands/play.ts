import {
  Fault,
  languageOf,
  SaveError,
  UsageError,
  type Diagnostic,
  type Pack,
  type Recording,
  type Setup,
} from '@turnwright/engine/play-api';
import { Controller, playedBack, randomSeed, Session, type SessionOptions } from '@turnwright/player';
import {
  answering,
  hasFullScreen,
  isTerminal,
  jsonPresenter,
  offerToContinue,
  plainPresenter,
  playLines,
  type FaultReport,
} from '@turnwright/terminal';
import type { PackFlags } from '../flags';
import { DiskStore } from '../host/disk-store';
import { FileFollower } from '../host/file-follower';
import { backUpGames, earlierGames, type GameFiles } from '../host/game-files';
import { naming, readJson } from '../host/json-files';
import { preferredTags } from '../host/language';
import { loadPack, loadToPlay, requirePack } from '../host/load';
import { isSameFile } from '../host/write-file';
import { languageAsked } from '../options/language';
import { reportDiagnostics, reportNotice, Status } from '../report/failure';
import { reportFaults } from '../report/faults';
import { commandToReplay, commandToReproduce } from '../report/reproduce';
import { printable } from '../report/style';

export interface PlayFlags extends PackFlags, Setup, GameFiles {
  seed?: number;
  plain?: boolean;
  json?: boolean;
  watch?: boolean;
  lang?: string;
  /** Whether `load` is a save that a player has picked in the menu. */
  isPicked?: boolean;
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
}

/** The help for a save that the content has outgrown is for an author, so one who has only picked it from an offer gets none. */
function loadSession(pack: Pack, path: string, options: SessionOptions, isPicked = false): Session {
  const session = naming(path, () => {
    try {
      return Session.resume(pack, readJson(path, 'save'), options);
    } catch (error) {
      if (!(isPicked && error instanceof SaveError && error.isOutdated)) throw error;
      throw new SaveError(error.message, options.language!.words('saveOutdated'));
    }
  });
  if (isPicked) return session;
  for (const warning of session.game.warnings) reportNotice(warning);
  // Without a screen, that has told them.
  if (!options.store) session.notices = [];
  return session;
}

/** The game to play, once any other in its files is safe. Undefined if the player would rather leave. */
async function openSession(
  pack: Pack,
  flags: PlayFlags,
  seed: number,
  store?: DiskStore,
): Promise<Session | undefined> {
  const { load, start, set, watch, lang } = flags;
  // Only the full screen follows the system, so that a script reads the same lines wherever it runs.
  const language =
    lang === undefined ? languageOf(pack, store ? preferredTags(process.env) : []) : languageAsked(pack, lang);
  const options = { store, start, set, practice: watch, language };
  let earlier = earlierGames(pack, flags);
  let session: Session | undefined;
  if (load === undefined && !flags.json && isTerminal()) {
    const [saved, recorded] = ['save', 'recording'].map((kind) => earlier.find(({ what }) => what === kind));
    // Going on from the recording keeps it whole, where the save is of the same moment.
    const isSame = !saved || (saved.seed === recorded?.seed && saved.turns === recorded.turns);
    const played = recorded && isSame ? playedBack(pack, recorded.data as Recording) : undefined;
    const game = played?.view().prompt && played;
    const offered = saved ?? (game && recorded);
    const isWanted = offered ? await offerToContinue(offered, language.words) : false;
    if (isWanted === undefined) return undefined;
    if (isWanted) session = game ? Session.adopt(game, options) : loadSession(pack, saved!.path, options, true);
    if (isWanted) earlier = game || !recorded ? [] : [recorded];
  }
  session ??=
    load === undefined
      ? Session.start(pack, { ...options, seed, remembers: flags.seed === undefined })
      : loadSession(pack, load, options, flags.isPicked);
  for (const message of backUpGames(earlier)) {
    process.stderr.write(`${printable(message)}\n`);
    if (store) session.notices.push(message);
  }
  return session;
}

/** Without `--load`, a game that has been loaded was offered from the file of `--save`. */
function isFromSaveFile(session: Session, { load, save }: PlayFlags): boolean {
  const { from, answers } = session.recording();
  return save !== undefined && from !== undefined && answers.length === 0 && isSameFile(load ?? save, save);
}

function howToReproduce(reference: string, flags: PlayFlags, seed: number, session: Session | undefined): string {
  if (session && flags.record !== undefined) return commandToReplay(flags.record, flags);
  const answers = session?.recording().answers ?? [];
  // The save has followed the game, so it is one answer from the fault, and the file that was loaded may be gone.
  const fromSave = session && flags.save !== undefined && session.recording().from !== undefined;
  return commandToReproduce({
    ...flags,
    reference,
    seed: session?.game.seed ?? seed,
    ...(fromSave ? { load: flags.save, answers: answers.slice(-1) } : { answers }),
  });
}

async function playOnFullScreen(
  session: Session,
  store: DiskStore,
  files: FileFollower,
  flags: PlayFlags & { reference: string },
  warnings: Diagnostic[],
): Promise<FaultReport[]> {
  const [{ playOnScreen }, { screenHost }, { watchPack }] = await Promise.all([
    import('@turnwright/terminal/screen/index'),
    import('../screens/screen-host'),
    import('../host/watch'),
  ]);
  const { pack, game } = session;
  const { start, set, watch, reference } = flags;
  const languages = [game.language.tag];
  const onGame = (each: Session): void => files.follow(each);
  const controller = new Controller(pack, { store, languages, start, set, practice: watch, onGame });
  controller.enter(session);
  return playOnScreen(
    controller,
    screenHost(store, languages, flags),
    watch ? { warnings, start: (onReload) => watchPack(pack, reference, flags, onReload) } : undefined,
  );
}

export async function run(reference: string, flags: PlayFlags): Promise<number> {
  checkFlags(flags);
  // A setting is content that has not been checked yet.
  const { pack, warnings } = await requirePack(reference, flags, flags.set ? loadPack : loadToPlay);
  reportDiagnostics(warnings);
  const seed = flags.seed ?? randomSeed();
  let session: Session | undefined;
  let files: FileFollower | undefined;
  try {
    const store = !flags.plain && !flags.json && hasFullScreen() ? new DiskStore() : undefined;
    session = await openSession(pack, flags, seed, store);
    if (!session) return Status.ok;
    files = new FileFollower(flags, isFromSaveFile(session, flags) ? session : undefined);
    if (store) return reportFaults(await playOnFullScreen(session, store, files, { ...flags, reference }, warnings));
    files.follow(session);
    const present = flags.json
      ? jsonPresenter
      : plainPresenter(session, { cue: process.stdin.isTTY ? '> ' : '', isLive: true });
    if (!flags.watch) await playLines(session, present, answering(session, flags.json));
    else await (await import('../screens/watch-lines')).playWatching(session, present, reference, flags);
    return Status.ok;
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    const paths = { save: files?.save?.path, record: files?.recording?.path };
    const command = howToReproduce(reference, { ...flags, ...paths }, seed, session);
    return reportFaults([{ diagnostic: error.diagnostic, command }]);
  } finally {
    for (const notice of files?.close() ?? []) process.stderr.write(`${printable(notice)}\n`);
  }
}
