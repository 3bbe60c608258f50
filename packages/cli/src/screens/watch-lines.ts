import { Fault, SaveError, type Pack, type View } from '@turnwright/engine';
import { carriedOver, type Session } from '@turnwright/player';
import { answering, playLines, print, type Loaded, type Presenter } from '@turnwright/terminal';
import type { PackFlags } from '../flags';
import { reportDiagnostics, reportNotice } from '../report/failure';
import { watchPack } from '../host/watch';

/** False if the game does not fit the pack. What it loses, or why, goes to standard error. */
function carryOver(session: Session, pack: Pack): boolean {
  try {
    session.replace(carriedOver(session.game, pack));
    for (const warning of session.game.warnings) reportNotice(warning);
    return true;
  } catch (error) {
    if (error instanceof Fault) reportDiagnostics([error.diagnostic]);
    else if (error instanceof SaveError) reportNotice(error, 'error');
    else throw error;
    return false;
  }
}

/** Plays by lines while the pack is being edited. Reloads are told on standard error, and a fault does not end play. */
export async function playWatching(
  session: Session,
  present: Presenter,
  reference: string,
  flags: PackFlags & { json?: boolean },
): Promise<void> {
  const reload = ({ pack, diagnostics, notices }: Loaded): void => {
    reportDiagnostics(diagnostics);
    for (const notice of notices) reportNotice(notice, 'error');
    const isCarried = pack && carryOver(session, pack);
    process.stderr.write(isCarried ? 'Reloaded.\n' : 'Not reloaded: the game goes on with the content as it was.\n');
    // A program that reads JSON counts on one object for each answer.
    if (isCarried && !flags.json) void print(present(session.view));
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
