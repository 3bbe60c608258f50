import { loadDraft, takenPath, type Destination, type Draft } from '@turnwright/authoring/scaffold/draft';
import { SCHEMA_FILE, withSchema } from '@turnwright/authoring/scaffold/schema-file';
import { UsageError, type LoadResult, type Pack } from '@turnwright/engine';
import { join } from 'node:path';
import type { PackFlags } from '../flags';
import { diskSource, displayPath } from '../host/disk-source';
import { pluginImporter } from '../host/load';
import { reportDiagnostics, reportNotice, Status } from '../report/failure';
import { printable } from '../report/style';
import type { FieldFlags } from './arguments';
import { writeDraft } from './disk';
import type { Interview } from './interview';
import { asArgument } from './names';

export interface NewFlags extends PackFlags {
  id?: string;
  extends?: string;
  set?: string[];
}

/** One call of `new`. */
export interface Job {
  what: string;
  /** Its real path. */
  folder: string;
  flags: NewFlags;
  fields: FieldFlags;
  interview: Interview;
}

export function destinationOf({ folder, flags }: Job): Destination {
  return { folder, source: diskSource, with: flags.with, importPlugin: pluginImporter(diskSource, flags) };
}

/** How a command names the job's pack. */
export function packArguments({ folder, flags }: Job): string {
  return `${asArgument(displayPath(folder))}${flags.allowPlugins ? ' --allow-plugins' : ''}`;
}

/** A command to suggest. */
export const commandFor = (job: Job, command: string): string => `turnwright ${command} ${packArguments(job)}`;

export function refuseIfTaken(job: Job, draft: Draft, help: string): void {
  const taken = takenPath(destinationOf(job), draft);
  if (taken) throw new UsageError(`${taken} is there already, and \`new\` never overwrites a file.`, help);
}

export function write({ folder, interview }: Job, draft: Draft, advice: string[]): number {
  writeDraft(folder, draft);
  if (interview.hasAnswered) process.stderr.write('\n');
  const written = [...draft.keys()].map((path) => `Wrote ${displayPath(join(folder, path))}`);
  process.stdout.write(printable(`${[...written, '', ...advice].join('\n')}\n`));
  return Status.ok;
}

function filesToWrite(job: Job, draft: Draft, pack: Pack): Draft {
  const { files, added = SCHEMA_FILE } = withSchema(destinationOf(job), draft, pack);
  if (added !== SCHEMA_FILE) {
    const output = asArgument(displayPath(join(job.folder, SCHEMA_FILE)));
    reportNotice({
      message: `${SCHEMA_FILE} no longer fits the pack, so what is new names ${added}.`,
      help: `To bring it up to date for the older files, run: ${commandFor(job, 'schema')} --out ${output}`,
    });
  }
  return files;
}

/** Writes a draft if the pack loads with it. `loaded` is that result, where the caller has it already. */
export async function finish(job: Job, draft: Draft, advice: string[], loaded?: LoadResult): Promise<number> {
  const { pack, diagnostics } = loaded ?? (await loadDraft(destinationOf(job), draft));
  reportDiagnostics(diagnostics);
  if (pack) return write(job, filesToWrite(job, draft, pack), advice);
  const paths = new Set([...draft.keys()].map((path) => displayPath(join(job.folder, path))));
  const help = diagnostics.some(({ file }) => paths.has(file))
    ? 'Give other answers; or, if a template wrote what is wrong, mend the template.'
    : 'Every YAML file in the folder is part of the pack. Mend or move these, or choose an empty folder.';
  reportNotice({ message: 'The pack would have these errors, so nothing was written.', help }, 'error');
  return Status.problem;
}
