import type { Span } from '@turnwright/engine';
import { keyOfSpan } from '@turnwright/engine/base/span';
import { DocumentHighlightKind, type DocumentHighlight, type Location } from 'vscode-languageserver';
import type { Occurrence } from '../occurrences';
import { pathOf } from '../paths';
import { rangeOf } from '../positions';
import type { Snapshot } from '../snapshot';
import type { Located, Workspace } from '../workspace';

function locationsOf(spans: readonly Span[], workspace: Workspace): Location[] {
  const distinct = new Map(spans.map((span) => [keyOfSpan(span), span]));
  return [...distinct.values()].map((span) => ({
    uri: workspace.uriOf(pathOf(span.file)),
    range: rangeOf(span),
  }));
}

/** Where a name is first written, which for what a mod patches is in its base. */
export function definitions({ snapshot, file }: Located, offset: number, workspace: Workspace): Location[] {
  const { occurrences } = snapshot;
  const firsts = occurrences.at(file, offset).flatMap(({ definition }) => occurrences.of(definition).slice(0, 1));
  return locationsOf(
    firsts.filter(({ defines }) => defines),
    workspace,
  );
}

/** The analyses of all packs in the workspace that have this file: its own, and those of its mods. */
export async function snapshotsWith(
  { folder }: Span['file'],
  workspace: Workspace,
  analyse = (pack: string) => workspace.snapshot(pack),
): Promise<Snapshot[]> {
  const snapshots = await Promise.all([...new Set([folder, ...workspace.allPacks])].map(analyse));
  return snapshots.filter((each) => each.folder === folder || (each.analysis.chain && each.dependsOn(folder)));
}

export async function references(
  { snapshot, file }: Located,
  offset: number,
  withDefinition: boolean,
  workspace: Workspace,
): Promise<Location[]> {
  const found: Occurrence[] = [];
  for (const { definition } of snapshot.occurrences.at(file, offset)) {
    const own = snapshot.everyOccurrence.of(definition);
    const first = own[0]!;
    for (const each of own) found.push(each);
    for (const other of first.defines ? await snapshotsWith(first.file, workspace) : []) {
      if (other.folder === snapshot.folder) continue;
      const same = other.everyOccurrence.startingAt(first);
      for (const each of same.flatMap((twin) => other.everyOccurrence.of(twin.definition))) found.push(each);
    }
  }
  return locationsOf(
    found.filter(({ defines }) => withDefinition || !defines),
    workspace,
  );
}

export function highlights({ snapshot, file }: Located, offset: number): DocumentHighlight[] {
  const [here] = snapshot.occurrences.at(file, offset);
  return (here ? snapshot.occurrences.of(here.definition) : [])
    .filter((each) => each.file.path === file.path)
    .map((each) => ({
      range: rangeOf(each),
      kind: each.defines ? DocumentHighlightKind.Write : DocumentHighlightKind.Read,
    }));
}
