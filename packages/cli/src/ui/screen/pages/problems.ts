import { Fault, SaveError, UsageError, type Diagnostic, type Notice } from '@turnwright/engine';
import type { Session } from '@turnwright/player';
import type { PlayRequest } from '../../../flags';
import { BrokenPack } from '../../../host/load';
import { prettyDiagnostic } from '../../../report/pretty';
import { commandToReplay, commandToReproduce } from '../../../report/reproduce';
import type { App } from '../app';
import type { Line } from '../canvas';
import { paragraph } from '../styled';
import { noticeContent, Reader, type Content } from './dialogs';

const MOST_SHOWN = 100;

function diagnosticContent(diagnostic: Diagnostic): Content {
  return (skin, width) =>
    prettyDiagnostic(diagnostic)
      .split('\n')
      .flatMap((line, index): Line[] => {
        // Wrapping a code frame would part the marks from what they mark.
        if (/^[ \d]+\|/.test(line)) return [[[skin.fit(line, width), line.includes('| ') ? skin.text : skin.muted]]];
        const heading = diagnostic.severity === 'error' ? skin.bad : skin.accent;
        return paragraph(skin, line, width, index === 0 ? heading : skin.text);
      });
}

export function problemsContent(diagnostics: readonly Diagnostic[], notices: readonly Notice[] = []): Content {
  const errorsFirst = diagnostics.toSorted((a, b) => a.severity.localeCompare(b.severity));
  const parts = [...notices.map(noticeContent), ...errorsFirst.slice(0, MOST_SHOWN).map(diagnosticContent)];
  return (skin, width) => parts.flatMap((part, index) => [...(index > 0 ? [[]] : []), ...part(skin, width)]);
}

/** Shows a problem with content or with a save, followed by `after`. Any other error is thrown on. */
export function explain(app: App, title: string, error: unknown, after?: string): void {
  const isNotice = error instanceof SaveError || error instanceof UsageError;
  const diagnostics = error instanceof BrokenPack ? error.diagnostics : error instanceof Fault && [error.diagnostic];
  if (!isNotice && !diagnostics) throw error;
  const problems = problemsContent(diagnostics || [], isNotice ? [error] : []);
  const content: Content = (skin, width) => [
    ...problems(skin, width),
    ...(after ? [[], ...paragraph(skin, after, width)] : []),
  ];
  app.open(new Reader(app, title, content));
}

/** A command that runs into the fault which the session has just met. */
export function howToReproduce(app: App, session: Session, source: PlayRequest): string {
  const { from, start, set, seed, answers } = session.recording();
  const typedOut = commandToReproduce({ ...source, start, set, load: undefined, seed, answers });
  // The items of a remembered list may hold commas, which `--set` would split.
  if (!from && typedOut.length <= 200 && !Object.values(set ?? {}).some(Array.isArray)) return typedOut;
  try {
    return commandToReplay(app.store.pathOf(session.recordFault()), source);
  } catch {
    return from ? commandToReproduce({ ...source, seed, answers }) : typedOut;
  }
}
