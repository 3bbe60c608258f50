import { diffLines } from 'diff';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { isText, rawText } from '../project/content';
import { plainText } from '../project/text-edits';
import { sizeInWords } from './files';

interface Side {
  title: string;
  /** Undefined where there is no such file. */
  bytes: Uint8Array | undefined;
}

interface Row {
  left: string;
  right: string;
  differs: boolean;
}

const CONTEXT = 2;
/** Past so many changed lines, comparing would hold up the page, and the two are shown whole. */
const MOST_CHANGES = 1500;

const linesOf = (text: string): string[] => text.replace(/\n$/, '').split('\n');

function rowsOf(left: string, right: string): Row[] {
  const parts = diffLines(left, right, { maxEditLength: MOST_CHANGES });
  if (!parts) return [{ left, right, differs: true }];
  const rows: Row[] = [];
  for (const [index, { value, added, removed }] of parts.entries()) {
    if (added || removed) {
      if (!rows.at(-1)?.differs) rows.push({ left: '', right: '', differs: true });
      rows.at(-1)![added ? 'right' : 'left'] += value;
      continue;
    }
    const lines = linesOf(value);
    const [head, tail] = [index === 0 ? 0 : CONTEXT, index === parts.length - 1 ? 0 : CONTEXT];
    const isLong = lines.length > head + tail + 1 && parts.length > 1;
    const text = (isLong ? [...lines.slice(0, head), '⋯', ...lines.slice(lines.length - tail)] : lines).join('\n');
    rows.push({ left: text, right: text, differs: false });
  }
  return rows;
}

/** Two versions of a file side by side, with what differs marked. */
export function Comparison({ path, left, right }: { path: string; left: Side; right: Side }): VNode {
  const textOf = ({ bytes }: Side): string =>
    !bytes ? '' : isText(path) ? plainText(rawText(bytes)) : sizeInWords(bytes.length);
  const rows = useMemo(() => rowsOf(textOf(left), textOf(right)), [left.bytes, right.bytes]);
  return (
    <table class="comparison">
      <thead>
        <tr>
          {[left, right].map(({ title, bytes }) => (
            <th scope="col">
              {title} {!bytes && <span class="muted">(deleted)</span>}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr class={row.differs ? 'differs' : undefined}>
            <td>{row.left}</td>
            <td>{row.right}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
