import type { Scenario } from '@turnwright/engine';
import type { SweepOptions } from '@turnwright/playtest';
import { planSweep } from '@turnwright/playtest/sweep';
import type { PackFlags, ScenarioFlags } from '../flags';
import { requirePack } from '../host/load';
import { sweepOnThreads } from '../host/simulation/sweep';
import { scenarioOf } from '../options/scenario';
import { reportDiagnostics, reportNotice, Status } from '../report/failure';
import { jsonLine } from '../report/json';
import { ProgressBar } from '../report/progress';
import { commandLine, packWords, scenarioWords } from '../report/reproduce';
import { counted, painterFor } from '../report/style';
import { csvSweep, prettySweep } from '../report/sweep';

interface Flags extends PackFlags, ScenarioFlags, Omit<SweepOptions, keyof Scenario> {
  runs: number;
  jobs?: number;
  format: 'pretty' | 'json' | 'csv';
}

export async function run(reference: string, flags: Flags): Promise<number> {
  const { pack, warnings } = await requirePack(reference, flags);
  reportDiagnostics(warnings);
  const options = { ...flags, load: undefined, ...scenarioOf(pack, flags) };
  const plan = planSweep(pack, options);
  const bar = new ProgressBar(process.stderr, plan.length, 'settings');
  const job = { reference, flags: { with: flags.with, allowPlugins: flags.allowPlugins }, options, plan };
  const rows = await sweepOnThreads(pack, job, flags.jobs, (done) => bar.show(done)).finally(() => bar.clear());

  if (flags.format === 'json') process.stdout.write(jsonLine({ rows }));
  else if (flags.format === 'csv') process.stdout.write(csvSweep(rows));
  else process.stdout.write(prettySweep(rows, pack.title, flags, painterFor(process.stdout)));

  const flawed = rows.filter(({ faults, traps }) => faults ?? traps);
  if (flawed.length === 0) return Status.ok;
  const { exact, set } = flawed[0]!;
  const words = [
    ...packWords(exact ? 'solve' : 'simulate', { ...flags, reference }),
    ...scenarioWords({ ...flags, set: { ...flags.set, ...set } }),
  ];
  const message = `The game has a fault or a trap with ${counted(flawed.length, 'setting')}. A game that meets one is not won.`;
  reportNotice({ message, help: `To see the first: ${commandLine(words)}` }, 'error');
  return Status.problem;
}
