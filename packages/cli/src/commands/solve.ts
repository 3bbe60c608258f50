import { solve, Unsolvable, type Finding, type Solution } from '@turnwright/playtest';
import { seedFor } from '@turnwright/playtest/solve/seed-for';
import type { Pack } from '@turnwright/engine';
import type { PackFlags, ScenarioFlags } from '../flags';
import { requirePack } from '../host/load';
import { scenarioOf } from '../options/scenario';
import { reportDiagnostics, reportNotice, Status } from '../report/failure';
import { prettyFinding } from '../report/findings';
import { ProgressBar } from '../report/progress';
import { commandLine, commandToReproduce, packWords, scenarioWords } from '../report/reproduce';
import { prettySolution } from '../report/solution';
import { counted, painterFor } from '../report/style';

interface Flags extends PackFlags, ScenarioFlags {
  maxStates?: number;
  format: 'pretty' | 'json';
}

/** Each takes a search for a seed, and a screenful. */
const MOST_FINDINGS = 10;

function reportFindings(findings: Finding[], pack: Pack, reference: string, flags: Flags): void {
  for (const finding of findings.slice(0, MOST_FINDINGS)) {
    // A save has its own dice, and `play` cannot change its values.
    const isPlayable = flags.load === undefined || (!finding.byChance && !flags.set);
    const seed = isPlayable ? seedFor(finding, pack, flags) : undefined;
    const answers = finding.steps.map(({ answer }) => answer);
    const command = seed === undefined ? undefined : commandToReproduce({ ...flags, reference, seed, answers });
    process.stderr.write(prettyFinding(finding, command, painterFor(process.stderr)));
  }
  if (findings.length > MOST_FINDINGS)
    process.stderr.write(`\nAnd ${findings.length - MOST_FINDINGS} more, which \`--format json\` lists.\n`);
}

function reportRefusal({ reason, message, help, place, faults }: Unsolvable, reference: string, flags: Flags): void {
  const simulate = commandLine([...packWords('simulate', { ...flags, reference }), ...scenarioWords(flags)]);
  const flagAdvice = reason === 'too-large' && !place ? ' See `--start`, `--set` and `--max-states`.' : '';
  const tryAdvice = reason === 'open-question' ? ' See `--try SCENE=TEXT`.' : '';
  const advice = `${help}${flagAdvice}${tryAdvice} For an estimate, run \`${simulate}\`.`;
  const where = place ? `${place.file}:${place.line}: ` : '';
  reportNotice({ message: where + message, help: advice }, 'error');
  if (flags.format === 'json')
    process.stdout.write(`${JSON.stringify({ unsolved: { reason, message, help: advice, place }, faults })}\n`);
}

function solveWithBar(pack: Pack, flags: Flags): Solution {
  const bar = new ProgressBar(process.stderr, 1);
  const progress = (states: number, share: number): void =>
    bar.showShare(share, `of the limit, ${counted(states, 'state')}`);
  try {
    return solve(pack, { ...scenarioOf(pack, flags), maxStates: flags.maxStates, progress });
  } finally {
    bar.clear();
  }
}

export async function run(reference: string, flags: Flags): Promise<number> {
  const { pack, warnings } = await requirePack(reference, flags);
  reportDiagnostics(warnings);
  try {
    const solution = solveWithBar(pack, flags);
    process.stdout.write(
      flags.format === 'json'
        ? `${JSON.stringify(solution)}\n`
        : prettySolution(solution, pack, flags, painterFor(process.stdout)),
    );
    const findings = [...(solution.trap ? [solution.trap] : []), ...solution.faults];
    reportFindings(findings, pack, reference, flags);
    return findings.length > 0 ? Status.problem : Status.ok;
  } catch (error) {
    if (!(error instanceof Unsolvable)) throw error;
    reportRefusal(error, reference, flags);
    reportFindings(error.faults, pack, reference, flags);
    return error.faults.length > 0 ? Status.problem : Status.inexact;
  }
}
