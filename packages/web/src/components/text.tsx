import type { TextRun } from '@turnwright/engine/play-api';
import type { ComponentChild, JSX } from 'preact';
import type { Player } from '../player';

/** A blank line within a text is as high as the space between two texts. */
function spaced(text: string): ComponentChild {
  return text.split(/(\n\n)/).map((part, index) => (index % 2 ? <span class="gap">{part}</span> : part));
}

/** Text from a pack or a player. It only ever becomes text nodes. */
export function styled(text: string, runs: readonly TextRun[] | undefined, { palette }: Player): ComponentChild {
  return (
    runs?.map(({ text: run, bold, italic, color }) => {
      const part = spaced(run);
      const inked = color ? <span style={{ color: palette.ink(color) }}>{part}</span> : part;
      const slanted = italic ? <em>{inked}</em> : inked;
      return bold ? <strong>{slanted}</strong> : slanted;
    }) ?? spaced(text)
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
