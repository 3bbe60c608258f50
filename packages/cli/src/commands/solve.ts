import { solve, Unsolvable, type Finding, type Pack, type SolveOptions } from '@turnwright/engine';
import type { PackFlags } from '../flags';
import { requirePack } from '../host/load';
import { reportDiagnostics, reportNotice, Status } from '../report/failure';
import { prettyFinding, seedFor } from '../report/findings';
import { commandLine, commandToReproduce, packWords, setupWords } from '../report/reproduce';
import { prettySolution } from '../report/solution';
import { painterFor } from '../report/style';

interface Flags extends PackFlags, SolveOptions {
  format: 'pretty' | 'json';
}

/** Each takes a search for a seed, and a screenful. */
const MOST_FINDINGS = 10;

function reportFindings(findings: Finding[], pack: Pack, reference: string, flags: Flags): void {
  for (const finding of findings.slice(0, MOST_FINDINGS)) {
    const seed = seedFor(finding, pack, flags);
    const answers = finding.steps.map(({ answer }) => answer);
    const command = seed === undefined ? undefined : commandToReproduce({ ...flags, reference, seed, answers });
    process.stderr.write(prettyFinding(finding, command, painterFor(process.stderr)));
  }
  if (findings.length > MOST_FINDINGS)
    process.stderr.write(`\nAnd ${findings.length - MOST_FINDINGS} more, which \`--format json\` lists.\n`);
}

function reportRefusal({ reason, message, help, place, faults }: Unsolvable, reference: string, flags: Flags): void {
  const simulate = commandLine([...packWords('simulate', { ...flags, reference }), ...setupWords(flags)]);
  const flagAdvice = reason === 'too-large' && !place ? ' See `--start`, `--set` and `--max-states`.' : '';
  const advice = `${help}${flagAdvice} For an estimate, run \`${simulate}\`.`;
  const where = place ? `${place.file}:${place.line}: ` : '';
  reportNotice({ message: where + message, help: advice }, 'error');
  if (flags.format === 'json')
    process.stdout.write(`${JSON.stringify({ unsolved: { reason, message, help: advice, place }, faults })}\n`);
}

export async function run(reference: string, flags: Flags): Promise<number> {
  const { pack, warnings } = await requirePack(reference, flags);
  reportDiagnostics(warnings);
  try {
    const solution = solve(pack, flags);
    process.stdout.write(
      flags.format === 'json'
        ? `${JSON.stringify(solution)}\n`
        : prettySolution(solution, pack.title, flags, painterFor(process.stdout)),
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
