import { Fault, Game, type Pack, type PlainValue, type Setup } from '@turnwright/engine';
import type { Finding, WayStep } from '@turnwright/playtest';
import { prettyDiagnostic } from './pretty';
import { counted, printable, type Paint } from './style';

/** How many turns are played in search of a seed. */
const SEARCH_TURNS = 20_000;
const MOST_SEEDS = 2_000;
/** Of a longer way, the first and the last lines are shown. */
const MOST_LINES = 30;
export const LONGEST_COMMAND = 2_000;

/** Text from content on one line of at most `width` characters. */
export function clipped(text: string, width: number): string {
  const characters = [...printable(text.slice(0, 4 * width)).replace(/\s+/g, ' ')];
  return characters.length > width ? `${characters.slice(0, width - 3).join('')}...` : characters.join('');
}

export function listValues(values: Readonly<Record<string, PlainValue>>): string {
  const pairs = Object.entries(values).map(([id, value]) => `${id} = ${clipped(JSON.stringify(value), 40)}`);
  return clipped(pairs.join(', '), 300);
}

/** Undefined if the search for a seed is to be given up. */
function leadsThere(finding: Finding, pack: Pack, setup: Setup, seed: number): boolean | undefined {
  const { diagnostic, steps, variables } = finding;
  let answered = -1;
  try {
    const game = Game.start(pack, { start: setup.start, set: setup.set, seed });
    const begun = game.view().variables;
    for (answered = 0; answered < steps.length; answered++) {
      const { scene, answer } = steps[answered]!;
      if (game.view().prompt?.scene !== scene || game.answer(answer).error) return false;
    }
    const { prompt, variables: now } = game.view();
    const wanted = { ...begun, ...variables };
    const isThere = diagnostic.code === 'trap' && prompt?.scene === finding.scene;
    return isThere && JSON.stringify(now) === JSON.stringify(wanted);
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    const { file, line, code } = error.diagnostic;
    // This seed runs into the limit of work, and so may all the others.
    if (code === 'limit') return undefined;
    return (
      answered === steps.length - 1 &&
      [file, line, code].join() === [diagnostic.file, diagnostic.line, diagnostic.code].join()
    );
  }
}

/** A seed with which the answers of the way lead there, if one is soon found. */
export function seedFor(finding: Finding, pack: Pack, setup: Setup): number | undefined {
  if (!finding.byChance) return 1;
  // Each try would take as long as the limit of work allows.
  if (finding.diagnostic.code === 'limit') return undefined;
  const seeds = Math.min(MOST_SEEDS, SEARCH_TURNS / (finding.steps.length + 1));
  for (let seed = 1; seed <= seeds; seed++) {
    const leads = leadsThere(finding, pack, setup, seed);
    if (leads !== false) return leads ? seed : undefined;
  }
  return undefined;
}

/** One line for each answer, or for each run of the same answer. */
export function wayLines(steps: readonly WayStep[], paint: Paint, most = MOST_LINES): string[] {
  const lines: string[] = [];
  const width = String(steps.length).length;
  for (let begin = 0, end = 0; begin < steps.length; begin = end) {
    const { scene, answer, label } = steps[begin]!;
    while (steps[end]?.scene === scene && steps[end]?.answer === answer) end++;
    const said = label === answer ? '' : paint('dim', ` (${clipped(label, 50)})`);
    const times = end - begin > 1 ? `, ${counted(end - begin, 'time')}` : '';
    lines.push(`  ${String(begin + 1).padStart(width)}. ${scene}: ${paint('bold', printable(answer))}${said}${times}`);
  }
  if (lines.length > most) lines.splice(most / 2, lines.length - most, '  ... (all in --format json)');
  return lines;
}

/** A trap or a fault, the shortest way there, and the command that plays it. */
export function prettyFinding(finding: Finding, command: string | undefined, paint: Paint): string {
  const { diagnostic, steps, byChance, variables } = finding;
  const luck = byChance ? ', if the dice fall that way' : '';
  const values = listValues(variables);
  return [
    '',
    prettyDiagnostic(diagnostic, paint),
    steps.length === 0
      ? `It comes before the first answer${luck}.`
      : `The shortest way there takes ${counted(steps.length, 'turn')}${luck}:`,
    ...wayLines(steps, paint),
    ...(values ? [`By then: ${values}`] : []),
    ...(command && command.length <= LONGEST_COMMAND ? ['To reproduce it:', `  ${printable(command)}`] : []),
    '',
  ].join('\n');
}
