import type { Diagnostic } from '@turnwright/engine';
import { spanOf } from '@turnwright/engine/base/diagnostic';
import { DiagnosticSeverity, DiagnosticTag, type Connection, type Diagnostic as Shown } from 'vscode-languageserver';
import { pathOf } from '../paths';
import { rangeOfPlace } from '../positions';
import type { Workspace } from '../workspace';

export function shownDiagnostic(diagnostic: Diagnostic, workspace: Workspace): Shown {
  const { severity, code, message, help, related } = diagnostic;
  return {
    range: rangeOfPlace(diagnostic),
    severity: severity === 'error' ? DiagnosticSeverity.Error : DiagnosticSeverity.Warning,
    code,
    source: 'turnwright',
    message: `${message}\n${help}`,
    tags: /^(unused|unreachable)-/.test(code) ? [DiagnosticTag.Unnecessary] : undefined,
    relatedInformation: related?.map((place) => ({
      location: { uri: workspace.uriOf(pathOf(spanOf(place).file)), range: rangeOfPlace(place) },
      message: place.message,
    })),
  };
}

/** Keeps the editor's diagnostics those of every pack that has an open file. */
export class Publisher {
  /** By URI: the version and the diagnostics that were last sent. */
  private sent = new Map<string, string>();
  private timer: ReturnType<typeof setTimeout> | undefined;
  private round = 0;

  constructor(
    private readonly workspace: Workspace,
    private readonly connection: Connection,
    private readonly complain: (error: unknown) => void,
  ) {}

  /** Edits that have arrived together are analysed together. */
  schedule(): void {
    clearTimeout(this.timer);
    const round = ++this.round;
    this.timer = setTimeout(() => this.publish(round).catch(this.complain), 1);
  }

  stop(): void {
    clearTimeout(this.timer);
  }

  private async publish(round: number): Promise<void> {
    const { workspace, connection } = this;
    // A mod meets the problems of its base again.
    const byFile = new Map([...workspace.open.keys()].map((uri) => [uri, new Map<string, Shown>()]));
    for (const folder of workspace.openPacks) {
      const snapshot = await workspace.snapshot(folder).catch(this.complain);
      if (round !== this.round) return;
      if (!snapshot) continue;
      for (const diagnostic of snapshot.diagnostics) {
        const { line, column, severity, code, message } = diagnostic;
        const uri = workspace.uriOf(pathOf(spanOf(diagnostic).file));
        const found = byFile.get(uri) ?? new Map<string, Shown>();
        const key = JSON.stringify([line, column, severity, code, message]);
        if (!found.has(key)) byFile.set(uri, found.set(key, shownDiagnostic(diagnostic, workspace)));
      }
    }
    const before = this.sent;
    this.sent = new Map();
    for (const uri of new Set([...byFile.keys(), ...before.keys()])) {
      const report = {
        uri,
        version: workspace.open.get(uri)?.version,
        diagnostics: [...(byFile.get(uri)?.values() ?? [])],
      };
      const summary = JSON.stringify(report);
      if (byFile.has(uri)) this.sent.set(uri, summary);
      if (summary !== before.get(uri)) void connection.sendDiagnostics(report);
    }
  }
}
