import { mergeSimulations, readSimulation } from '@turnwright/playtest';
import { UsageError } from '@turnwright/engine';
import type { BotName, Failure, RunRange, Simulation } from '@turnwright/playtest';
import type { Pack } from '@turnwright/engine';
import { join } from 'node:path';
import type { PackFlags, ScenarioFlags, Shard } from '../flags';
import { writeRecording } from '../host/game-files';
import { readText } from '../host/json-files';
import { launchOf } from '../host/launch';
import { requirePack } from '../host/load';
import { scenarioOf } from '../options/scenario';
import { simulateOnThreads } from '../host/simulation/threads';
import { inPlainWords } from '../host/system-errors';
import { reportDiagnostics, reportNotice, Status } from '../report/failure';
import { ProgressBar } from '../report/progress';
import { commandLine, commandToReplay, commandToReproduce, packWords, scenarioWords } from '../report/reproduce';
import { prettySimulation } from '../report/simulation';
import { counted, painterFor } from '../report/style';
import { print } from '@turnwright/terminal/lines';

interface Flags extends PackFlags, ScenarioFlags, RunRange {
  track?: string[];
  seed: number;
  bot: BotName;
  maxTurns: number;
  maxWork?: number;
  jobs?: number;
  shard?: Shard;
  merge?: string[];
  record?: string;
  format: 'pretty' | 'json';
}

/** What a shell reports for a command that Ctrl-C has ended. */
const INTERRUPTED = 130;

function rangeOf({ from, runs, shard: { part, of } = { part: 1, of: 1 } }: Flags): RunRange {
  if (!Number.isSafeInteger(from + runs))
    throw new UsageError('`--from` and `--runs` together are too large.', 'Keep their sum to 15 digits.');
  const edge = (parts: number): number => Number((BigInt(runs) * BigInt(parts)) / BigInt(of));
  return { from: from + edge(part - 1), runs: edge(part) - edge(part - 1) };
}

async function play(pack: Pack, reference: string, flags: Flags): Promise<Simulation> {
  const { seed, bot, maxTurns, maxWork, track, allowPlugins } = flags;
  const options = { seed, bot, maxTurns, maxWork, track, ...scenarioOf(pack, flags), ...rangeOf(flags) };
  const job = { reference, flags: { with: flags.with, allowPlugins }, options };
  const bar = new ProgressBar(process.stderr, options.runs);
  try {
    return await simulateOnThreads(pack, job, flags.jobs, (played) => bar.show(played));
  } finally {
    bar.clear();
  }
}

function readReport(path: string): Simulation {
  let data: unknown;
  try {
    data = JSON.parse(readText(path));
  } catch (error) {
    const reason = error instanceof SyntaxError ? 'it is not JSON' : inPlainWords(error);
    throw new UsageError(
      `The report ${path} cannot be read: ${reason}.`,
      'Write each part with `simulate --format json`.',
    );
  }
  return readSimulation(data, path);
}

/** Gives the path of the file. One that cannot be written is reported, and the report still has the recording. */
function record(pack: Pack, { code, run: index, recording }: Failure, folder: string): string | undefined {
  const path = join(folder, `${code.replace(/\W/g, '-')}-run-${index}.json`);
  try {
    writeRecording(path, pack, recording);
    return path;
  } catch (error) {
    const message = `A recording could not be written to ${path}: ${inPlainWords(error)}`;
    reportNotice({ message: message.replace(/\.?$/, '.'), help: 'Give `--record` another folder.' });
    return undefined;
  }
}

export async function run(reference: string, flags: Flags): Promise<number> {
  const { pack, warnings } = await requirePack(reference, flags);
  reportDiagnostics(warnings);
  const simulation = flags.merge
    ? mergeSimulations(pack, flags.merge.map(readReport))
    : await play(pack, reference, flags);
  const { failures } = simulation;
  const files = failures.map((failure) =>
    flags.record === undefined ? undefined : record(pack, failure, flags.record),
  );

  if (flags.format === 'json') {
    // With the way to its packs, a recording can be replayed as soon as it is saved in the working directory.
    const launch = launchOf(pack, 'recording.json');
    const replayable = failures.map((failure) => ({ ...failure, recording: { ...failure.recording, launch } }));
    await print(`${JSON.stringify({ ...simulation, failures: replayable })}\n`);
  } else {
    const howTo = ({ recording: { seed, start, set, from, answers } }: Failure, index: number): string => {
      const file = files[index];
      if (file !== undefined) return commandToReplay(file, flags);
      // The dice of the run are not those of the save, so only a recording has them.
      if (from) return 'Add `--record FOLDER` to this command, and replay the recording that it writes.';
      return commandToReproduce({ ...flags, reference, seed, start, set, answers });
    };
    const search = commandLine([...packWords('walkthrough', { ...flags, reference }), ...scenarioWords(flags)]);
    await print(prettySimulation(pack, simulation, howTo, search, painterFor(process.stdout)));
  }
  if (simulation.stopped === 'budget') {
    const message = `The budget of work ran out after ${counted(simulation.runs, 'run')}, so the rest were not played.`;
    const help = 'Look for a turn that takes very many steps, or games that never end. `--max-work` allows more.';
    reportNotice({ message, help }, 'error');
  }
  if (simulation.stopped === 'interrupt' && !flags.merge) return INTERRUPTED;
  if (failures.length > 0) return Status.problem;
  return simulation.stopped ? Status.inexact : Status.ok;
}
