import type { PlainValue } from '@turnwright/engine';
import type { Finding, WayStep } from '@turnwright/playtest';
import { prettyDiagnostic } from './pretty';
import { counted, printable, type Paint } from './style';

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
