import { Fault, type Diagnostic, type Notice } from '@turnwright/engine/play-api';
import type { Dialog } from '@turnwright/player';
import type { JSX } from 'preact';
import { dialogActions } from '../actions';
import { Choices } from '../components/controls';
import type { Player } from '../player';

function Frame({ file, line, column, endLine, endColumn, excerpt, excerptColumn = 1 }: Diagnostic): JSX.Element {
  const [from, to] = [column - excerptColumn, endLine > line ? Infinity : endColumn - excerptColumn];
  return (
    <pre class="frame">
      <small>{`${file}:${line}:${column}\n`}</small>
      {excerpt.slice(0, from).trimStart()}
      <mark>{excerpt.slice(from, to)}</mark>
      {excerpt.slice(to)}
    </pre>
  );
}

/** Messages for authors are in English, and mark code with backticks. */
const withCode = (text = ''): JSX.Element => (
  <p>{text.split('`').map((part, index) => (index % 2 ? <code>{part}</code> : part))}</p>
);

export function Problem({ player, dialog }: { player: Player; dialog: Dialog & { is: 'problem' } }): JSX.Element {
  const { words } = player;
  const { error, advice, isInPlay } = dialog;
  const diagnostic = error instanceof Fault ? error.diagnostic : undefined;
  const { message, help } = diagnostic ?? (error as Notice | undefined) ?? {};
  return (
    <>
      <div lang="en" dir="ltr">
        {message && withCode(message)}
        {diagnostic && <Frame {...diagnostic} />}
        {help && !advice && withCode(help)}
      </div>
      {advice && <p>{advice}</p>}
      {isInPlay && <p>{words('gameAsItWas')}</p>}
      <Choices actions={dialogActions(player, dialog)} />
    </>
  );
}
