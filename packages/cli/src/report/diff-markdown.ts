import type { Diff } from '@turnwright/playtest';
import { MEND, more, MOST_SHOWN, oddsNotes, oddsRows, renamedLines, savesVerdict, sidesOf, UNCERTAIN } from './diff';
import { clipped } from './findings';
import { counted } from './style';

/** With these, and values cut short, the report fits the 65,536 characters of a comment on GitHub. */
const MOST_PROBLEMS = 20;
const LONGEST_TEXT = 300;
const LONGEST_NAME = 100;

/** Nothing in a span of code is read as markup, a link or a mention. */
function code(text: string): string {
  const line = clipped(text, LONGEST_NAME);
  const fence = '`'.repeat(Math.max(0, ...(line.match(/`+/g) ?? []).map(({ length }) => length)) + 1);
  return line.trim() && (fence === '`' ? `\`${line}\`` : `${fence} ${line} ${fence}`);
}

/** A message of the engine, in which all that came from content stands between backticks. */
function prose(message: string): string {
  const parts = clipped(message, LONGEST_TEXT).split('`');
  return parts
    .map((part, index) => (index % 2 === 1 ? code(part) : part.replace(/[\\*_[\]<>&~$#@|!]|:(?=\S)/g, '\\$&')))
    .join('');
}

function table(heading: string[], sides: string, rows: string[][]): string[] {
  const line = (cells: string[]): string => `| ${cells.map((cell) => cell.replace(/\\*\|/g, '\\|')).join(' | ')} |`;
  return [line(heading), line([...sides].map((side) => (side === 'r' ? '--:' : ':--'))), ...rows.map(line)];
}

/** A comment for a pull request, or a job's summary. What needs doing comes first. */
export function markdownDiff(result: Diff, title: string): string {
  const { changes, unreached, saves } = result;
  const placeOf = ({ file, line }: { file: string; line: number }): string => code(`${file}:${line}`);
  const mend = renamedLines(result);
  const problems = saves
    .slice(0, MOST_PROBLEMS)
    .map(
      (each) =>
        `- **${each.severity === 'error' ? 'Breaks' : 'Loses'}** (${placeOf(each)}): ${prose(each.message)} ${prose(each.help)}`,
    );
  const lost = unreached
    .slice(0, MOST_SHOWN)
    .map((each) => `- ${each.kind} ${code(each.id)} (${placeOf(each)})${each.certain ? '' : `, ${UNCERTAIN}`}`);
  const chances = oddsRows(result).map(({ label, ending, cells }) => [
    ending ? `${label} ${code(ending)}` : label,
    ...cells,
  ]);
  const rows = changes.slice(0, MOST_SHOWN).map((change) => {
    const [before, after] = sidesOf(change).map(code);
    const now = change.likely ? `now ${code(change.likely)}?` : after!;
    return [
      change.via ? `${change.change} (${change.via})` : change.change,
      code(change.path),
      before!,
      now,
      placeOf(change),
    ];
  });
  const blocks = [
    [`## What changed in ${code(title)}`],
    [
      `${changes.length > 0 ? counted(changes.length, 'change') : 'No changes'} to the content. ${savesVerdict(result)}`,
    ],
    ...(problems.length > 0 ? [['### Saves'], problems, more(saves, MOST_PROBLEMS)] : []),
    ...(mend.length > 0 ? [[MEND], ['```yaml', ...mend.slice(0, MOST_SHOWN), '```'], more(mend)] : []),
    [`### ${result.odds.exact ? 'Exact' : 'Estimated'} odds`],
    table(['', 'Before', 'After', 'Points'], 'lrrr', chances),
    oddsNotes(result).map(prose),
    ...(lost.length > 0 ? [['### No longer reached'], lost, more(unreached)] : []),
    ...(rows.length > 0
      ? [['### Content'], table(['Change', 'What', 'Before', 'After', 'Where'], 'lllll', rows), more(changes)]
      : []),
  ];
  return `${blocks.flatMap((lines) => (lines.length > 0 ? lines.join('\n') : [])).join('\n\n')}\n`;
}
