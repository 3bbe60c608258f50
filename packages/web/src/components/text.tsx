import type { TextRun } from '@turnwright/engine/play-api';
import type { ComponentChild, JSX } from 'preact';
import type { Player } from '../player';

/** A blank line within a text is as high as the space between two texts. */
function spaced(text: string): ComponentChild {
  return text.split(/(\n\n)/).map((part, index) => (index % 2 ? <span class="gap">{part}</span> : part));
}

/** What becomes of the links in a text: all work, only those to addresses do, or none does, as within a button. */
export type Links = 'live' | 'spent' | 'none';

function linked(content: ComponentChild, { choice, url }: TextRun, player: Player, links: Links): ComponentChild {
  if (links === 'none' || (choice === undefined && url === undefined)) return content;
  if (url !== undefined)
    return (
      <a href={url} target="_blank" rel="noopener noreferrer">
        {content}
      </a>
    );
  const choices = (links === 'live' && !player.isPaused && player.session?.view.prompt?.choices) || [];
  const index = choices.findIndex(({ id, enabled }) => enabled && id === choice);
  // The element stays, or a screen reader would take the words for new ones.
  if (index < 0) return <a>{content}</a>;
  const take = (event: Event): void => {
    event.preventDefault();
    player.choose(index + 1);
  };
  return (
    <a href="#" data-choice={choice} onClick={take}>
      {content}
    </a>
  );
}

function inStyle({ text, bold, italic, color }: TextRun, { palette }: Player): ComponentChild {
  const part = spaced(text);
  const inked = color ? <span style={{ color: palette.ink(color) }}>{part}</span> : part;
  const slanted = italic ? <em>{inked}</em> : inked;
  return bold ? <strong>{slanted}</strong> : slanted;
}

/** Text from a pack or a player. It only ever becomes text nodes. */
export function styled(
  text: string,
  runs: readonly TextRun[] | undefined,
  player: Player,
  links: Links = 'none',
): ComponentChild {
  if (!runs) return spaced(text);
  // A link with two styles in it is still one link.
  const stretches: TextRun[][] = [];
  runs.forEach((run, at) => {
    if (at > 0 && runs[at - 1]!.choice === run.choice && runs[at - 1]!.url === run.url) stretches.at(-1)!.push(run);
    else stretches.push([run]);
  });
  return stretches.map((stretch) =>
    linked(
      stretch.map((run) => inStyle(run, player)),
      stretch[0]!,
      player,
      links,
    ),
  );
}

/** Lines that were lined up with spaces need letters of one width. */
export const isLaidOut = (text: string): boolean => text.includes('\n') && /\S {3,}\S|^ {2,}[^\s\p{L}"'-]/mu.test(text);

/** In columns, of which an emoji or a Chinese letter takes two. */
const widthOf = (line: string): number => line.replace(/[\u2e80-\ud7ff\uff00-\uff60]/g, '..').length;

/** The style by which such lines shrink to fit. */
export function fitted(lines: readonly string[]): { '--columns': number } {
  return { '--columns': lines.reduce((most, line) => Math.max(most, widthOf(line)), 1) };
}

/** A drawing made of text, in bands of colour from top to bottom. */
export function Art({
  lines,
  colors,
}: {
  lines?: readonly string[];
  colors: readonly (string | undefined)[];
}): JSX.Element | null {
  if (!lines) return null;
  return (
    <div class="art" aria-hidden="true">
      <pre class="drawn" dir="ltr" style={fitted(lines)}>
        {lines.map((line, row) => (
          <span style={{ color: colors[Math.floor((row * colors.length) / lines.length)] }}>{`${line}\n`}</span>
        ))}
      </pre>
    </div>
  );
}
