import { diff, type Diff, type DiffOptions } from '@turnwright/playtest';
import { UsageError, type Diagnostic, type Pack, type Source } from '@turnwright/engine';
import { quote } from '@turnwright/engine/base/words';
import { dirname } from 'node:path';
import type { PackFlags } from '../flags';
import { diskSource, displayPath } from '../host/disk-source';
import { gitSource } from '../host/git-source';
import { contentFolder } from '../host/installation';
import { BrokenPack, loadPack, requirePack } from '../host/load';
import { prettyDiff, UNCERTAIN } from '../report/diff';
import { markdownDiff } from '../report/diff-markdown';
import { reportDiagnostics, reportNotice, Status } from '../report/failure';
import { annotation } from '../report/github';
import { jsonLine } from '../report/json';
import { writeWorkflowCommands } from '../report/standard-streams';
import { painterFor, printable } from '../report/style';

interface Flags extends PackFlags, DiffOptions {
  since?: string;
  format: 'pretty' | 'json' | 'markdown' | 'github';
}

async function load(
  reference: string,
  source: Source,
  { with: mods, allowPlugins }: PackFlags,
  which: string,
): Promise<Pack> {
  const { pack, diagnostics } = await loadPack(reference, { source, with: mods, allowPlugins });
  if (pack) return pack;
  reportNotice({ message: `There is nothing to compare: ${which} has the errors below.`, help: '' }, 'error');
  throw new BrokenPack(diagnostics);
}

/** A mod of `--with` names one of the two versions as its base, and is to be played on each. */
function standingIn(own: string, other: string, { with: mods = [] }: PackFlags): Source {
  const [folder, replaced, ...askers] = [own, other, ...mods].map((name) => diskSource.find(name));
  return {
    ...diskSource,
    find(reference, from) {
      const found = diskSource.find(reference, from);
      return from && found === replaced && askers.includes(from) ? folder : found;
    },
  };
}

async function twoFolders(old: string, now: string, flags: Flags): Promise<[Pack, Pack]> {
  return [
    await load(old, standingIn(old, now, flags), flags, 'the old pack'),
    await load(now, standingIn(now, old, flags), flags, 'the new pack'),
  ];
}

/** There is no old pack if this one has been added since. */
async function twoRevisions(reference: string, revision: string, flags: Flags): Promise<[Pack | undefined, Pack]> {
  const { pack, warnings } = await requirePack(reference, flags);
  reportDiagnostics(warnings);
  // The pack that was named may be a bundled one, to which `--with` adds the author's own.
  const source = gitSource(pack.packs.at(-1)!.folder, revision);
  const isBundled = (folder: string): boolean => dirname(folder) === contentFolder;
  const asItWas = (folder: string): string | undefined =>
    source.has(folder) || isBundled(folder) || !source.covers(folder)
      ? folder
      : source.formerFolderOf(pack.packs.find((each) => each.folder === folder)!);
  const former = asItWas(pack.folder);
  if (!former) return [undefined, pack];
  const mods = flags.with?.flatMap((mod) => asItWas(diskSource.find(mod)!) ?? []);
  const old = await load(former, source, { ...flags, with: mods }, `the pack as it was at ${quote(revision)}`);
  for (const { folder } of old.packs.filter((each) => !source.has(each.folder) && !isBundled(each.folder))) {
    const message = `${quote(revision)} does not have ${displayPath(folder)}, so changes to that pack are not seen.`;
    reportNotice({ message, help: 'Keep it in this repository or in a submodule, or compare two folders.' });
  }
  return [old, pack];
}

function reportNew(pack: Pack, flags: Flags): number {
  const words = `This pack is new since ${quote(flags.since!)}, so there is nothing to compare and no save to break.`;
  const asJson = (): string => jsonLine({ ...diff(pack, pack, flags), isNew: true });
  process.stdout.write(flags.format === 'json' ? asJson() : `${printable(words)}\n`);
  return Status.ok;
}

function annotationsOf({ saves, unreached }: Diff): Diagnostic[] {
  const lost = unreached.map(({ kind, id, file, line, certain }): Diagnostic => ({
    ...{
      severity: 'warning',
      code: kind === 'ending' ? 'unreachable-ending' : 'unreachable-scene',
      file,
      line,
      column: 1,
      endLine: line,
      endColumn: 1,
      excerpt: '',
    },
    message: `The ${kind} ${quote(id)} is no longer reached${certain ? '' : ` ${UNCERTAIN}`}.`,
    help: 'If that is not meant, look at the conditions on the way to it.',
  }));
  return [...saves, ...lost];
}

export async function run(first: string, second: string | undefined, flags: Flags): Promise<number> {
  const { since, format } = flags;
  if ((second === undefined) === (since === undefined)) {
    const message =
      since === undefined ? '`diff` needs something to compare the pack with.' : '`--since` takes one pack, not two.';
    throw new UsageError(message, 'Run `turnwright diff OLD NEW`, or `turnwright diff PACK --since HEAD`.');
  }
  const [old, now] = await (since === undefined
    ? twoFolders(first, second!, flags)
    : twoRevisions(first, since, flags));
  if (!old) return reportNew(now, flags);
  const result = diff(old, now, flags);
  if (format === 'github') writeWorkflowCommands(annotationsOf(result).map(annotation).join(''));
  if (format === 'json') process.stdout.write(jsonLine(result));
  else if (format === 'markdown') process.stdout.write(markdownDiff(result, now.title));
  else process.stdout.write(prettyDiff(result, now.title, painterFor(process.stdout), format === 'pretty'));
  return result.saves.some(({ severity }) => severity === 'error') ? Status.problem : Status.ok;
}
