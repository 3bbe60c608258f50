import type { Walkthrough } from '@turnwright/playtest';
import { clipped, listValues, LONGEST_COMMAND, wayLines } from './findings';
import { counted, printable, type Paint } from './style';

interface Aim {
  to?: string;
  goal?: string;
}

const MOST_UNSEEN = 12;

const paragraphs = (parts: string[][]): string =>
  `${parts.flatMap((lines) => (lines.length > 0 ? lines.join('\n') : [])).join('\n\n')}\n`;

/** `command` plays the game. */
export function prettyWalkthrough(
  title: string,
  { answers, ending, seed, steps }: Extract<Walkthrough, { found: true }>,
  { goal }: Aim,
  command: string | undefined,
  paint: Paint,
): string {
  const aim = goal === undefined ? `comes to the ending ${ending}` : `meets the goal ${clipped(goal, 80)}`;
  const dice = seed === undefined ? 'from the save' : `with the seed ${seed}`;
  return paragraphs([
    [`${paint('bold', clipped(title, 80))}: this game ${aim} in ${counted(answers.length, 'answer')}, ${dice}`],
    wayLines(steps, paint, Infinity),
    command && command.length <= LONGEST_COMMAND
      ? ['To play it:', `  ${printable(command)}`]
      : ['To watch it, add `--record FILE`, and replay that.'],
  ]);
}

export function prettyShortfall(
  title: string,
  { impossible, endings, furthest, unseen, searched }: Extract<Walkthrough, { found: false }>,
  { to, goal }: Aim,
  paint: Paint,
): string {
  const aim =
    goal === undefined
      ? to === undefined
        ? 'wins'
        : `comes to the ending ${to}`
      : `meets the goal ${clipped(goal, 80)}`;
  const name = paint('bold', clipped(title, 80));
  if (searched.turns === 0 && impossible && !furthest && endings.length === 0 && to === undefined && goal === undefined)
    return `${name}: no ending is a win. Name another with --to, or give a --goal.\n`;
  const more = unseen.length - MOST_UNSEEN;
  return paragraphs([
    [
      impossible
        ? `${name}: no game ${aim}. Every possible game was looked through.`
        : `${name}: no game that ${aim} was found in ${counted(searched.turns, 'turn')}.`,
      `Endings that games came to: ${endings.join(', ') || 'none'}`,
    ],
    furthest
      ? [
          `${paint('bold', 'The furthest game')} came to ${furthest.scene} after ${counted(furthest.answers.length, 'answer')}, which --format json lists.`,
          ...[listValues(furthest.variables)].filter(Boolean).map((values) => `By then: ${values}`),
        ]
      : [],
    unseen.length > 0
      ? [
          paint('bold', 'Never seen'),
          ...unseen
            .slice(0, MOST_UNSEEN)
            .map(({ kind, id, file, line }) => `  ${kind} ${id}  ${paint('dim', `${printable(file)}:${line}`)}`),
          ...(more > 0 ? [`  and ${more} more, which --format json lists`] : []),
        ]
      : [],
    impossible
      ? []
      : [
          'That proves nothing. --max-work searches for longer, --try gives it a password, and --load or --start begins later.',
        ],
  ]);
}
