import { Fault, type View } from '@turnwright/engine';
import type { Session } from '@turnwright/player';
import type { PackFlags } from '../flags';
import { carryOver, watchPack, type Reload } from '../host/watch';
import { reportDiagnostics, reportNotice } from '../report/failure';
import { answering, playLines, print, type Presenter } from './lines';

/** Plays by lines while the pack is being edited. Reloads are told on standard error, and a fault does not end play. */
export async function playWatching(
  session: Session,
  present: Presenter,
  reference: string,
  flags: PackFlags & { json?: boolean },
): Promise<void> {
  const reload = (result: Reload): void => {
    const { game, diagnostics, notices } = carryOver(session.game, result);
    reportDiagnostics(diagnostics);
    for (const notice of notices) reportNotice(notice, game ? 'warning' : 'error');
    if (game) session.replace(game);
    process.stderr.write(game ? 'Reloaded.\n' : 'Not reloaded: the game goes on with the content as it was.\n');
    // A program that reads JSON counts on one object for each answer.
    if (game && !flags.json) void print(present(game.view()));
  };
  const answer = (line: string): View => {
    try {
      return answering(session, flags.json)(line);
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      reportDiagnostics([error.diagnostic]);
      return { ...session.view, text: [], error: 'That answer met a fault. Mend the file, and answer again.' };
    }
  };
  const stopWatching = watchPack(session.pack, reference, flags, reload);
  await playLines(session, present, answer).finally(stopWatching);
}
