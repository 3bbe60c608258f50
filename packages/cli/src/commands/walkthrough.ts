import { testText, walkthrough, type Walkthrough } from '@turnwright/playtest';
import { UsageError, type Pack } from '@turnwright/engine';
import type { PackFlags, ScenarioFlags } from '../flags';
import { earlierGames, writeRecording } from '../host/game-files';
import { requirePack } from '../host/load';
import { scenarioOf } from '../options/scenario';
import { reportDiagnostics, Status } from '../report/failure';
import { jsonLine } from '../report/json';
import { ProgressBar } from '../report/progress';
import { commandToReplay, commandToReproduce } from '../report/reproduce';
import { painterFor } from '../report/style';
import { prettyShortfall, prettyWalkthrough } from '../report/walkthrough';
import { print } from '@turnwright/terminal/lines';

interface Flags extends PackFlags, ScenarioFlags {
  to?: string;
  seed?: number;
  maxWork?: number;
  record?: string;
  format: 'pretty' | 'json' | 'test';
}

function search(pack: Pack, flags: Flags): Walkthrough {
  const { to, seed, maxWork } = flags;
  const bar = new ProgressBar(process.stderr, 1);
  try {
    const progress = (share: number): void => bar.showShare(share, 'of the budget searched');
    return walkthrough(pack, { ...scenarioOf(pack, flags), to, seed, maxWork, progress });
  } finally {
    bar.clear();
  }
}

export async function run(reference: string, flags: Flags): Promise<number> {
  const { format, record, load, set, goal } = flags;
  if (format === 'test' && load !== undefined)
    throw new UsageError('A test cannot begin at a save.', 'Use `--start` and `--set`, or another format.');
  const { pack, warnings } = await requirePack(reference, flags);
  reportDiagnostics(warnings);
  // A file that must not be written is refused before the search.
  earlierGames(pack, { load, record });
  const result = search(pack, flags);
  const paint = painterFor(process.stdout);
  if (!result.found) {
    if (format === 'json') await print(jsonLine(result));
    else if (format === 'pretty') await print(prettyShortfall(pack.title, result, flags, paint));
    else process.stderr.write(prettyShortfall(pack.title, result, flags, painterFor(process.stderr)));
    return Status.inexact;
  }

  const { recording, ...report } = result;
  if (record !== undefined) writeRecording(record, pack, recording);
  if (format === 'json') await print(jsonLine(report));
  else if (format === 'test') await print(testText(pack, recording, { goal }));
  else {
    // `play` cannot change the values of a save.
    const played =
      load !== undefined && set
        ? undefined
        : commandToReproduce({ ...flags, reference, seed: recording.seed, answers: result.answers });
    await print(
      prettyWalkthrough(
        pack.title,
        result,
        flags,
        record === undefined ? played : commandToReplay(record, flags),
        paint,
      ),
    );
  }
  return Status.ok;
}
